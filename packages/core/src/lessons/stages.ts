// A lesson is a row of stages, each of which must end in a given position. Every jump takes one peg,
// so the number of jumps played tells the stage, and how many jumps it has left. No stage is longer
// than a dozen jumps, so trying every jump is exact and quick enough to run on each tap.
import { holeIndex } from '../board/holes.js';
import { jumpsOf } from '../board/jumpsOf.js';
import { memoize } from '../model/memoize.js';
import type { Board, HoleId, Jump } from '../model/types.js';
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
  readonly start: HoleSet;
  /** The pegs to leave. Absent for one peg anywhere. */
  readonly target?: HoleSet;
  readonly pegsAtEnd: number;
  /** What `canFinish` has found. */
  readonly known: Map<string, boolean>;
}

/** A stage for each block, or one for the whole game. The last ends in the game's own goal. */
export function stagesOf({ game }: Lesson, blocks: readonly LessonBlock[]): Stage[] {
  const { board, pegs } = game.start;
  const stages: Stage[] = [];
  function add(block: LessonBlock | undefined, target?: HoleSet): void {
    const pegsAtEnd = target ? sizeOf(target) : 1;
    stages.push({ board, block, start, target, pegsAtEnd, known: new Map() });
  }
  let start = setOf(board, pegs);
  for (const block of blocks.slice(0, -1)) {
    const landing = block.kind === 'jump' ? [block.usualWay[0].to] : [];
    const target = start ^ setOf(board, [...block.holes, ...landing]);
    add(block, target);
    start = target;
  }
  add(blocks.at(-1), game.goal && setOf(board, game.goal));
  return stages;
}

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
