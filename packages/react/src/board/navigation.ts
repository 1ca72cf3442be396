import { landingsOf, latticePoint, type Board, type Game, type Hole, type HoleId } from '@peg/core';
import type { KeyboardEvent } from 'react';
import type { Grid } from '../drawing/geometry.js';
import { letterOf } from '../ui/letterOf.js';

const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Where a key takes the focus: the same hole at an edge, and undefined for any other key. A grid
 * that may have islands `leaps` to the nearest hole of the next row, however far to one side.
 */
export function holeAfterKey(
  grid: Grid,
  from: HoleId,
  key: string,
  leaps: boolean,
): HoleId | undefined {
  const { holes } = grid;
  if (key === 'Home' || key === 'End') return holes.at(key === 'Home' ? 0 : -1)?.id;
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const [across, down] = arrow;
  const index = holes.findIndex(({ id }) => id === from);
  if (down !== 0) return holeInNextRow(grid, holes[index], down, leaps);
  const next = holes[index + across];
  return next?.row === holes[index].row ? next.id : from;
}

function holeInNextRow({ lattice, holes }: Grid, from: Hole, down: number, leaps: boolean): HoleId {
  const beyond = holes.filter(({ row }) => (row - from.row) * down > 0);
  const nextRow = beyond.at(down > 0 ? 0 : -1)?.row;
  // On a triangular lattice two holes are equally near. Leaning by turns keeps the path upright.
  const aim = latticePoint(lattice, from).x + (from.row % 2 === 0 ? -0.1 : 0.1);
  const offset = (hole: Hole): number => Math.abs(latticePoint(lattice, hole).x - aim);
  const [nearest] = beyond
    .filter(({ row }) => row === nextRow)
    .sort((a, b) => offset(a) - offset(b));
  return nearest && (offset(nearest) < 0.7 || leaps) ? nearest.id : from.id;
}

/** The next of `stops` in reading order, or the previous, going round at the end. */
export function nextAmong(board: Board, from: HoleId, stops: HoleId[], backwards: boolean): HoleId {
  const order = board.holes.map(({ id }) => id);
  if (backwards) order.reverse();
  const after = order.indexOf(from) + 1;
  const wanted = new Set(stops);
  return [...order.slice(after), ...order.slice(0, after)].find((id) => wanted.has(id)) ?? from;
}

/** Where a key takes the focus in a game, in which M also visits the pegs that can jump. */
export function holeForKey(game: Game, from: HoleId, event: KeyboardEvent): HoleId | undefined {
  const { board } = game.start;
  return letterOf(event) === 'm'
    ? nextAmong(board, from, [...landingsOf(game).keys()], event.shiftKey)
    : holeAfterKey(board, from, event.key, board.id.startsWith('custom'));
}
