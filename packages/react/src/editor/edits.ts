// Which of core's edits each tool makes. All but a change of goal start from the position shown.
import {
  positionOf,
  reshape,
  statusOf,
  withDirection,
  withGoal,
  withLattice,
  withStart,
  type Direction,
  type Game,
  type Hole,
  type HoleId,
  type Reshaped,
} from '@peg/core';
import type { EditorTool } from '../messages/editor.js';

/** A tap or a drag: it turns all its cells on, or all of them off. */
export interface Stroke {
  readonly tool: EditorTool;
  readonly on: boolean;
  readonly cells: readonly Hole[];
}

/** An edit, and how far it moved the holes so that the board begins at row 1 and column a. */
export interface Edit {
  readonly game: Game;
  readonly shift?: Reshaped['shift'];
}

/** The holes that a tool finds turned on. */
export function holesOn(game: Game, tool: EditorTool): HoleId[] {
  if (tool === 'holes') return game.start.board.holes.map(({ id }) => id);
  return tool === 'pegs' ? positionOf(game).pegs : (game.goal ?? []);
}

/** Which of the two switches are on. */
export function rulesOf({ start, direction }: Game): { diagonal: boolean; reverse: boolean } {
  return { diagonal: start.board.lattice === 'diagonal', reverse: direction === 'reverse' };
}

export function withPegs(game: Game, pegs: readonly HoleId[]): Game {
  return withStart(game, { board: game.start.board, pegs: [...pegs] });
}

/**
 * The drawing, to be played in the other direction. It stays as it is, unless that would leave
 * nothing to play for.
 */
export function turned(game: Game, direction: Direction): Game {
  const [pegs, goal] = [holesOn(game, 'pegs'), holesOn(game, 'goal')];
  const drawn = (pegs: HoleId[], goal: HoleId[]): Game =>
    withGoal(withPegs(withDirection(game, direction), pegs), goal);
  const kept = drawn(pegs, goal);
  // A usual start is the other game's finish.
  if (!game.goal) {
    return statusOf(kept) === 'won' ? withDirection(withPegs(game, pegs), direction) : kept;
  }
  const isGoalBehind =
    direction === 'reverse' ? goal.length < pegs.length : goal.length > pegs.length;
  return isGoalBehind ? drawn(goal, pegs) : kept;
}

/** What the switches for the rules make of a drawing. */
export const TOGGLES = {
  diagonal: (game: Game): Game =>
    withLattice(
      withPegs(game, holesOn(game, 'pegs')),
      rulesOf(game).diagonal ? 'square' : 'diagonal',
    ),
  reverse: (game: Game): Game => turned(game, rulesOf(game).reverse ? 'forward' : 'reverse'),
};

/** Throws a `PegError` if the stroke would leave no board, or too large a one. */
export function applyStroke(game: Game, { tool, on, cells }: Stroke): Edit {
  const touched = new Set(cells.map(({ id }) => id));
  if (tool === 'holes') {
    const others = game.start.board.holes.filter(({ id }) => !touched.has(id));
    return reshape(game, on ? [...others, ...cells] : others);
  }
  const others = holesOn(game, tool).filter((id) => !touched.has(id));
  const holes = on ? [...others, ...touched] : others;
  return { game: (tool === 'pegs' ? withPegs : withGoal)(game, holes) };
}
