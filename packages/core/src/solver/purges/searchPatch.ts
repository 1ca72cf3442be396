// The small search behind the construction: it plays within a patch of a few dozen holes.
// It is a beam that widens until it arrives or drops nothing, so it misses no solution.
import { STEPS, type Step } from '../../board/lattice.js';
import type { Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';

/** From, over and to, as indexes into the patch. */
export type PatchJump = readonly [from: number, over: number, to: number];

export interface Patch {
  /** Places on the triangular lattice: 53 at most, so that a position fits in a number. */
  cells: Step[];
  start: boolean[];
  /** Any of these will do. All have the same number of pegs. */
  goals: boolean[][];
  /** How unwelcome a peg is in each cell. This only orders the search. */
  costs?: number[];
}

interface Node {
  key: number;
  cost: number;
  parent?: Node;
  jump?: PatchJump;
}

const FIRST_WIDTH = 16;
const NODES_PER_YIELD = 256;

/** Jumps from the start to a goal. The construction only asks when there are some. */
export function* searchPatch(patch: Patch, budget: Budget): Steps<PatchJump[]> {
  const { cells, start, goals, costs = cells.map(() => 0) } = patch;
  const jumps = jumpsWithin(cells);
  const bits = cells.map((_, cell) => 2 ** cell);
  const keyOf = (pegs: boolean[]): number => bits.reduce((sum, bit, i) => sum + +pegs[i] * bit, 0);
  const goalKeys = goals.map(keyOf);
  const length = start.filter(Boolean).length - goals[0].filter(Boolean).length;
  const filled = new Uint8Array(cells.length);

  function expand(parent: Node, children: Map<number, Node>): void {
    bits.forEach((bit, cell) => (filled[cell] = Math.floor(parent.key / bit) & 1));
    for (const jump of jumps) {
      if (!filled[jump[0]] || !filled[jump[1]] || filled[jump[2]]) continue;
      const [from, over, to] = jump;
      const key = parent.key - bits[from] - bits[over] + bits[to];
      const cost = parent.cost - costs[from] - costs[over] + costs[to];
      if (!children.has(key)) children.set(key, { key, cost, parent, jump });
    }
  }

  for (let width = FIRST_WIDTH, dropped = true; dropped; width *= 4) {
    dropped = false;
    let level: Node[] = [{ key: keyOf(start), cost: 0 }];
    for (let depth = 0; depth < length; depth++) {
      dropped ||= level.length > width;
      const children = new Map<number, Node>();
      for (const parent of level.sort((a, b) => a.cost - b.cost).slice(0, width)) {
        expand(parent, children);
        if (++budget.positions % NODES_PER_YIELD === 0) yield;
      }
      level = [...children.values()];
    }
    const arrival = level.find((node) => goalKeys.includes(node.key));
    if (arrival) return lineTo(arrival);
  }
  throw new Error('The construction met a patch with no solution. This is a bug.');
}

function lineTo({ parent, jump }: Node): PatchJump[] {
  return parent && jump ? [...lineTo(parent), jump] : [];
}

function jumpsWithin(cells: Step[]): PatchJump[] {
  const indexes = new Map(cells.map((cell, index) => [cell.join(), index]));
  return cells.flatMap(([x, y], from) =>
    STEPS.triangular.flatMap(([dx, dy]): PatchJump[] => {
      const [over, to] = [1, 2].map((far) => indexes.get([x + far * dx, y + far * dy].join()));
      return over === undefined || to === undefined ? [] : [[from, over, to]];
    }),
  );
}
