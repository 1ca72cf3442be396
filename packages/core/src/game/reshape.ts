import { defineBoard, onLattice } from '../board/defineBoard.js';
import { holeName } from '../board/holeNames.js';
import type { Game, Hole, HoleId, Lattice } from '../model/types.js';
import { createPosition } from '../rules/position.js';
import { withGoal, withStart } from './edits.js';
import { positionOf } from './replay.js';

/** A place on a lattice, counted like a hole's. It may lie off the board, even at row or column -1. */
export type Cell = Omit<Hole, 'id'>;

/** A game on a changed board, and how far its holes moved so that it begins at row 1, column a. */
export interface Reshaped {
  readonly game: Game;
  readonly shift: { readonly columns: number; readonly rows: number };
}

/**
 * The position at the game's cursor, as the start on a board with a hole in each of `cells`. Pegs
 * and goal holes that still have a hole stay in it. Throws for no cells, or too large a board.
 */
export function reshape(game: Game, cells: readonly Cell[], lattice?: Lattice): Reshaped {
  const { board, pegs } = positionOf(game);
  const columns = 0 - Math.min(...cells.map(({ column }) => column));
  const rows = 0 - Math.min(...cells.map(({ row }) => row));
  const placeOf = ({ column, row }: Cell): string => `${column},${row}`;
  const names = new Map(
    cells.map((cell) => [placeOf(cell), holeName(cell.column + columns, cell.row + rows)]),
  );
  const newNames = new Map(board.holes.map((hole) => [hole.id, names.get(placeOf(hole))]));
  const renamed = (holes: HoleId[] = []): HoleId[] => holes.flatMap((id) => newNames.get(id) ?? []);
  const shape = defineBoard({ lattice: lattice ?? board.lattice, holes: [...names.values()] });
  const start = createPosition(shape, { pegs: renamed(pegs) });
  return { game: withGoal(withStart(game, start), renamed(game.goal)), shift: { columns, rows } };
}

/**
 * The game begun afresh with the same holes, start and goal on another lattice. So `english` becomes
 * `english-diagonal`, and back. A game that is already on this lattice comes back as it is.
 */
export function withLattice(game: Game, lattice: Lattice): Game {
  const { board } = positionOf(game);
  if (lattice === board.lattice) return game;
  const start = createPosition(onLattice(board, lattice), { pegs: game.start.pegs });
  return withGoal(withStart(game, start), game.goal);
}
