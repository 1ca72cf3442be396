import { hasPeg, type Direction, type HoleId, type Point, type Position } from '@peg/core';
import { memo, type ReactElement, type ReactNode } from 'react';
import { boxOf, centreOf, translateTo } from './geometry.js';
import { inBatches } from './inBatches.js';
import type { Notes } from './markWords.js';

/** What `renderHole` is told. */
export interface HoleFacts {
  readonly hole: HoleId;
  readonly filled: boolean;
  /** The selected peg can land here. */
  readonly target: boolean;
  /** The game's goal wants a peg here. */
  readonly goal: boolean;
}

/** Draws a hole as SVG, under its peg, centred on (0, 0), with neighbouring holes 100 apart. */
export type RenderHole = (hole: HoleFacts) => ReactNode;

interface HoleLook {
  paintId?: string;
  renderHole?: RenderHole;
}

interface HoleProps extends HoleFacts, HoleLook, Point {
  label?: string;
  tabIndex?: number;
  movable: boolean;
  selected: boolean;
  /** It has the goal's sign, which is dashed on a hole that is to stay empty. */
  signed: boolean;
  /** Its socket is under a peg that cannot move, so need not be drawn. */
  covered?: boolean;
}

/** A data attribute that is present only while true. */
const flag = (on: boolean): '' | undefined => (on ? '' : undefined);

/** One hole. Its props are all plain values, so it renders again only when it has changed. */
const Hole = /* @__PURE__ */ memo(function Hole(props: HoleProps): ReactElement {
  const { hole, label, paintId, renderHole, tabIndex, filled, movable, selected, target, goal } =
    props;
  // A transform on every hole would be tidier, but a large board would paint far more slowly.
  const centre = { cx: props.x, cy: props.y };
  return (
    <g
      className="peg-hole"
      role={tabIndex !== undefined ? 'button' : label && 'img'}
      tabIndex={tabIndex}
      aria-label={label}
      aria-pressed={movable ? selected : undefined}
      data-part="hole"
      data-hole={hole}
      data-filled={flag(filled)}
      data-movable={flag(movable)}
      data-selected={flag(selected)}
      data-target={flag(target)}
    >
      {props.signed && (
        <path
          className="peg-hole-goal"
          strokeDasharray={goal ? undefined : 11}
          d={`M${props.x} ${props.y}m0 -47l47 47l-47 47l-47 -47z`}
        />
      )}
      {renderHole ? (
        <g transform={translateTo(props)}>{renderHole({ hole, filled, target, goal })}</g>
      ) : (
        !props.covered && <circle {...centre} className="peg-hole-socket" r="24" />
      )}
      {paintId && !renderHole && (
        <circle {...centre} className="peg-shading" r="27" fill={`url(#${paintId}-socket)`} />
      )}
      {(movable || target) && <circle {...centre} className="peg-hole-ring" r="42" />}
      {/* Unseen until it has the focus, it is also the area that takes a click. */}
      {label && <circle {...centre} className="peg-hole-focus" r="50" />}
    </g>
  );
});

interface Props extends HoleLook {
  position: Position;
  goal?: readonly HoleId[];
  direction?: Direction;
  /** Where each movable peg can land. */
  landings?: ReadonlyMap<HoleId, HoleId[]>;
  selected?: HoleId | null;
  /** The id that Tab stops at. Without it the holes are pictures, not buttons. */
  tabStop?: string;
  /** Without it the holes are not spoken. */
  labelOf?: (hole: HoleFacts & { landings: HoleId[] }) => string;
  notes?: Notes;
  /** Draws each batch as an SVG of its own, which makes a change to a huge board cheap. */
  split?: boolean;
}

/** Every hole of a board, with what it holds and offers. */
export function Holes(props: Props): ReactNode {
  const { position, goal, landings, selected, tabStop, labelOf, notes, paintId, renderHole } =
    props;
  const { board } = position;
  const targets = new Set(selected ? landings?.get(selected) : []);
  const goals = new Set(goal);
  // One sign on the hole that a goal leaves out says more than a sign on each of the others.
  const signsGap = props.direction === 'reverse' && goal?.length === board.holes.length - 1;

  function draw(hole: HoleId): ReactElement {
    const own = landings?.get(hole) ?? [];
    const facts = {
      hole,
      filled: hasPeg(position, hole),
      target: targets.has(hole),
      goal: goals.has(hole),
    };
    const label = labelOf?.({ ...facts, landings: own });
    const marks = notes?.byHole.get(hole);
    return (
      <Hole
        key={hole}
        {...facts}
        {...centreOf(board, hole)}
        label={marks ? notes?.addTo({ label: label ?? '', marks }) : label}
        paintId={paintId}
        renderHole={renderHole}
        tabIndex={tabStop === undefined ? undefined : hole === tabStop ? 0 : -1}
        movable={own.length > 0}
        selected={hole === selected}
        signed={facts.goal !== signsGap}
        covered={props.split && facts.filled && own.length === 0}
      />
    );
  }

  const special = new Set([
    selected,
    tabStop,
    ...targets,
    ...goals,
    ...(landings?.keys() ?? []),
    ...(notes?.byHole.keys() ?? []),
  ]);

  function summary(hole: HoleId): unknown {
    if (!special.has(hole)) return hasPeg(position, hole);
    const flags = [
      hasPeg(position, hole),
      targets.has(hole),
      goals.has(hole),
      hole === selected,
      hole === tabStop,
    ];
    return [flags, landings?.get(hole), notes?.byHole.get(hole)].join(';');
  }

  return inBatches(
    board.holes,
    [board.id, labelOf, paintId, renderHole, tabStop === undefined, signsGap],
    ({ id }) => summary(id),
    (batch) => <g>{batch.map(({ id }) => draw(id))}</g>,
    (holes) => (props.split ? boxOf({ ...board, holes }) : undefined),
  );
}

export function HoleNames({ position }: { position: Position }): ReactElement {
  return (
    <g className="peg-hole-names" aria-hidden>
      {position.board.holes.map(({ id }) => (
        <text
          key={id}
          {...centreOf(position.board, id)}
          dy=".35em"
          className={hasPeg(position, id) ? 'peg-on-peg' : undefined}
        >
          {id}
        </text>
      ))}
    </g>
  );
}
