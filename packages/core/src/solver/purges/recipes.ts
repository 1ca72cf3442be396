// The short sequences that the construction is made of. Each is found by search on first use.
import type { Step } from '../../board/lattice.js';
import type { Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { cellsIn, type Shape } from './blocks.js';
import { searchPatch, type Patch } from './searchPatch.js';

/** Jumps, each as the cells of from, over and to. */
export type Recipe = Step[][];

const found = new Map<string, Recipe>();

function* recipe(name: unknown[], describe: () => Patch, budget: Budget): Steps<Recipe> {
  const key = name.join(' ');
  let jumps = found.get(key);
  if (!jumps) {
    const patch = describe();
    jumps = (yield* searchPatch(patch, budget)).map((jump) => jump.map((i) => patch.cells[i]));
    found.set(key, jumps);
  }
  return jumps;
}

const isAt = (a: Step, b: Step): boolean => a[0] === b[0] && a[1] === b[1];

/** Clears the block, given which of its catalyst's two holes has the peg. */
export function purgeRecipe(shape: Shape, peg: Step, budget: Budget): Steps<Recipe> {
  const describe = (): Patch => {
    const cells = [...shape.cells, ...shape.catalyst];
    return {
      cells,
      start: cells.map((cell) => cell === peg || shape.cells.includes(cell)),
      goals: [cells.map((cell) => cell === peg)],
    };
  };
  return recipe(['purge', shape.kind, shape.catalyst, peg], describe, budget);
}

/**
 * Clears a block that holds the only vacancy, and leaves one vacancy in the two rows above it.
 * That vacancy is never at an end of the row above, which the strip's other blocks need full.
 */
export function handOverRecipe(shape: Shape, vacancy: Step, budget: Budget): Steps<Recipe> {
  const describe = (): Patch => {
    const atCorner = shape.kind === 'trapezoid';
    const cells = cellsIn(
      [-2, -1, 0, 1, 2],
      (y) => (atCorner ? 0 : y - 1),
      (y) => (atCorner ? Math.max(y, 0) + 2 : y + 2),
    );
    const stays = (cell: Step): boolean => !shape.cells.some((other) => isAt(cell, other));
    const above = cells.filter(([, y]) => y < 0);
    return {
      cells,
      start: cells.map((cell) => !isAt(cell, vacancy)),
      goals: above.map((hole) => cells.map((cell) => cell !== hole && stays(cell))),
      costs: cells.map((cell) => (stays(cell) ? -1 : 1 + cell[1])),
    };
  };
  return recipe(['hand over', shape.kind, vacancy], describe, budget);
}

/** Solves a whole small triangle. */
export function baseRecipe(
  side: number,
  vacancy: Step,
  finish: Step,
  budget: Budget,
): Steps<Recipe> {
  const describe = (): Patch => {
    const cells = cellsIn(
      [...Array(side).keys()],
      () => 0,
      (y) => y,
    );
    return {
      cells,
      start: cells.map((cell) => !isAt(cell, vacancy)),
      goals: [cells.map((cell) => isAt(cell, finish))],
      costs: cells.map((cell) => squaredDistance(cell, finish)),
    };
  };
  return recipe(['base', side, vacancy, finish], describe, budget);
}

function squaredDistance([ax, ay]: Step, [bx, by]: Step): number {
  const [x, y] = [ax - bx, ay - by];
  return x * x - x * y + y * y;
}
