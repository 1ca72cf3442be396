import { hasPeg, type Direction, type Goal, type Position } from '@peg/core';
import type { ReactElement, ReactNode, SVGAttributes } from 'react';
import { boxOf, centreOf, PITCH, sizeOf } from '../drawing/geometry.js';
import { HoleNames, Holes, type RenderHole } from '../drawing/Holes.js';
import { checkMarks } from '../drawing/markRules.js';
import { describeMark } from '../drawing/markWords.js';
import { Marks, type Inks } from '../drawing/Marks.js';
import { shadingFor, Pegs, standingPegs, type RenderPeg } from '../drawing/Pegs.js';
import { Surface } from '../drawing/Surface.js';
import { diagramMessages } from '../messages/diagram.js';
import { markMessages } from '../messages/marks.js';
import type { Messages } from '../messages/Messages.js';
import { withRules } from '../messages/rules.js';
import { withOverrides } from '../messages/withOverrides.js';
import { propError } from '../provider/gameProps.js';
import { checkChoice, checkHandlers } from '../provider/propChecks.js';
import type { Mark } from '../store/Mark.js';

/** What a diagram shows. */
export interface DiagramOptions {
  position: Position;
  /** Arrows, rings, labels and regions to draw over the pegs. */
  marks?: readonly Mark[];
  /** The holes to mark as the goal. */
  goal?: Goal;
  /** `reverse` shows that the position is from reverse play. */
  direction?: Direction;
  showHoleNames?: boolean;
  /** False leaves out the slab, and the lines on it. */
  surface?: boolean;
  /** Draws each peg in place of the theme's. */
  renderPeg?: RenderPeg;
  /** Draws each hole in place of the theme's. */
  renderHole?: RenderHole;
  /** Replaces any of the words for screen readers. */
  messages?: Partial<Messages>;
  /** The host's own SVG, drawn last, in the coordinates of `pointOf`: neighbours are 1 apart. */
  children?: ReactNode;
}

/** Checks a diagram's options, and says what it shows. */
export function describeDiagram(options: DiagramOptions): string {
  const { position, marks = [], goal = [], renderPeg, renderHole, messages } = options;
  if (!Array.isArray(position?.board?.holes)) {
    throw propError('"position" must come from createPosition() or positionOf(game).');
  }
  const { board, pegs } = position;
  checkHandlers({ renderPeg, renderHole });
  checkChoice('direction', options.direction, ['forward', 'reverse']);
  checkMarks(board, marks);
  for (const hole of goal) centreOf(board, hole);
  const words = withOverrides({ ...diagramMessages, ...markMessages }, messages);
  const label = words.diagramLabel({
    pegs,
    empty: board.holes.map(({ id }) => id).filter((hole) => !hasPeg(position, hole)),
    goal,
    marks: marks.map((mark) => describeMark(mark, words)).filter(Boolean),
  });
  return withRules(label, board, options, messages);
}

interface Props extends SVGAttributes<SVGSVGElement> {
  options: DiagramOptions;
  inks?: Inks;
}

/** A position as one SVG. It has no ids, so any number of them can share a page. */
export function Diagram({ options, inks, children: first, ...attributes }: Props): ReactElement {
  const {
    position,
    marks = [],
    goal,
    direction,
    showHoleNames,
    surface = true,
    renderPeg,
    renderHole,
    children,
  } = options;
  const { board, pegs } = position;
  return (
    <svg {...sizeOf(boxOf(board))} data-direction={direction} {...attributes}>
      {first}
      {surface && <Surface board={board} />}
      <Holes position={position} goal={goal} direction={direction} renderHole={renderHole} />
      <Pegs
        board={board}
        places={standingPegs(pegs)}
        look={{ ...shadingFor(board.holes.length), renderPeg }}
      />
      {showHoleNames && <HoleNames position={position} />}
      <Marks board={board} marks={marks} inks={inks} />
      {children && <g transform={`scale(${PITCH})`}>{children}</g>}
    </svg>
  );
}
