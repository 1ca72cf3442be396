// A stage clears one block, from one given position to another. There is one for each block and
// each set of blocks that may have gone before it. No stage is longer than a dozen jumps, so trying
// every jump is exact and quick enough to run on each tap.
import { holeIndex } from '../board/holes.js';
import { jumpsOf } from '../board/jumpsOf.js';
import { memoize } from '../model/memoize.js';
import type { Board, HoleId, Jump, JumpEnds } from '../model/types.js';
import type { Lesson, LessonBlock } from './types.js';

/** A set of holes, with a bit for each hole of the board. */
export type HoleSet = bigint;

export function setOf(board: Board, holes: readonly HoleId[]): HoleSet {
  return holes.reduce((set, hole) => set | (1n << BigInt(holeIndex(board, hole))), 0n);
}

export function holesIn(board: Board, set: HoleSet): HoleId[] {
  return board.holes.filter((_, index) => (set >> BigInt(index)) & 1n).map(({ id }) => id);
}

export function sizeOf(set: HoleSet): number {
  let size = 0;
  for (let rest = set; rest; rest &= rest - 1n) size++;
  return size;
}

export interface JumpSets {
  readonly jump: Jump;
  /** Its three holes, all of which it changes. */
  readonly holes: HoleSet;
  /** The two that must hold pegs. */
  readonly filled: HoleSet;
}

const jumpSetsOf = /* @__PURE__ */ memoize((board: Board): JumpSets[] =>
  jumpsOf(board).map((jump) => ({
    jump,
    holes: setOf(board, [jump.from, jump.over, jump.to]),
    filled: setOf(board, [jump.from, jump.over]),
  })),
);

export function jumpsFrom(board: Board, pegs: HoleSet): JumpSets[] {
  return jumpSetsOf(board).filter(({ holes, filled }) => (pegs & holes) === filled);
}

export interface Stage {
  readonly board: Board;
  readonly block?: LessonBlock;
  /** The indexes of the blocks that are not cleared yet, with this one first. */
  readonly blocksLeft: readonly number[];
  /** The stages that begin where this one ends. */
  readonly next: readonly Stage[];
  readonly start: HoleSet;
  /** The pegs to leave. Absent for one peg anywhere. */
  readonly target?: HoleSet;
  readonly pegsAtEnd: number;
  /** What `canFinish` has found. */
  readonly known: Map<string, boolean>;
}

/** The stages of every order, or one for a game with no blocks. The last ends in the game's goal. */
export function stagesOf({ game }: Lesson, blocks: readonly LessonBlock[]): Stage[] {
  const { board, pegs } = game.start;
  const goal = game.goal && setOf(board, game.goal);
  const changes = blocks.map(({ kind, holes, usualWay }) => ({
    taken: setOf(board, holes),
    landing: setOf(board, kind === 'jump' ? [usualWay[0].to] : []),
  }));
  const byStart = new Map<HoleSet, Stage[]>();

  function stage(start: HoleSet, blocksLeft: number[], target?: HoleSet): Stage {
    const [index, ...others] = blocksLeft;
    const next = target && others.length > 0 ? stagesAt(target, others) : [];
    const pegsAtEnd = target ? sizeOf(target) : 1;
    const block = blocks[index];
    return { board, block, blocksLeft, next, start, target, pegsAtEnd, known: new Map() };
  }

  function choices(start: HoleSet, left: number[]): Stage[] {
    if (left.length <= 1) return [stage(start, left, goal)];
    return left.flatMap((index) => {
      const { taken, landing } = changes[index];
      if ((start & (taken | landing)) !== taken) return [];
      const others = left.filter((other) => other !== index);
      return [stage(start, [index, ...others], start ^ taken ^ landing)];
    });
  }

  function stagesAt(start: HoleSet, left: number[]): Stage[] {
    if (!byStart.has(start)) byStart.set(start, choices(start, left));
    return byStart.get(start) as Stage[];
  }

  stagesAt(setOf(board, pegs), [...blocks.keys()]);
  return [...byStart.values()].flat();
}

/** Whether the blocks that this stage leaves can all be cleared, in some order. */
export const leadsOn: (stage: Stage) => boolean = /* @__PURE__ */ memoize(
  ({ blocksLeft, next }: Stage) =>
    blocksLeft.length <= 1 || next.some((stage) => canFinish(stage, stage.start) && leadsOn(stage)),
);

/** Every right way from these pegs to the stage's end. */
function waysFrom(stage: Stage, pegs: HoleSet): JumpSets[][] {
  if (sizeOf(pegs) === stage.pegsAtEnd) return [[]];
  return jumpsFrom(stage.board, pegs)
    .filter(({ holes }) => canFinish(stage, pegs ^ holes))
    .flatMap((first) => waysFrom(stage, pegs ^ first.holes).map((rest) => [first, ...rest]));
}

function isPlayable({ board, start }: Stage, way: readonly JumpEnds[]): boolean {
  let pegs = start;
  return way.every(({ from, to }) => {
    const found = jumpsFrom(board, pegs).find(({ jump }) => jump.from === from && jump.to === to);
    pegs ^= found?.holes ?? 0n;
    return found !== undefined;
  });
}

/** Out of its turn, a block's own catalyst may be gone. It then takes the smallest that works. */
export const withCatalyst = /* @__PURE__ */ memoize((stage: Stage): Stage => {
  const { board, block, start } = stage;
  if (!block || isPlayable(stage, block.usualWay)) return stage;
  const own = setOf(board, block.holes);
  const borrowed = waysFrom(stage, start)
    .map((way) => way.reduce((used, { holes }) => used | holes, 0n) & ~own)
    .reduce((least, holes) => (sizeOf(holes) < sizeOf(least) ? holes : least));
  return { ...stage, block: { ...block, catalyst: holesIn(board, borrowed), usualWay: [] } };
});

/** How many more moves may be begun, and where the peg is that can jump on for nothing. */
export interface Budget {
  readonly moves: number;
  readonly running?: HoleId;
}

export function budgetAfter(budget: Budget | undefined, jump: Jump): Budget | undefined {
  return budget && { moves: budget.moves - Number(jump.from !== budget.running), running: jump.to };
}

/** Whether any jumps at all lead from these pegs to the stage's end, within the budget if given. */
export function canFinish(stage: Stage, pegs: HoleSet, budget?: Budget): boolean {
  const { target, known } = stage;
  const jumpsLeft = sizeOf(pegs) - stage.pegsAtEnd;
  if (budget && budget.moves < 0) return false;
  // A jump changes three holes, so it can put right no more than three.
  if (target && sizeOf(pegs ^ target) > 3 * jumpsLeft) return false;
  if (jumpsLeft === 0) return true;
  const key = `${pegs} ${budget?.moves} ${budget?.running}`;
  let can = known.get(key);
  if (can === undefined) {
    can = jumpsFrom(stage.board, pegs).some(({ jump, holes }) =>
      canFinish(stage, pegs ^ holes, budgetAfter(budget, jump)),
    );
    known.set(key, can);
  }
  return can;
}
