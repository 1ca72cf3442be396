// A caller's question, checked and turned into numbers, and its answers turned back into jumps.
//
// This is the one place where reverse play becomes forward play. Swap pegs and empty holes, and a
// reverse jump is the forward jump between the same holes, the other way. So behind this file every
// search plays forwards, and its "pegs" are the empty holes of a reverse game.
import { holeIndex } from '../board/holes.js';
import type { Goal, Jump, JumpEnds, Position } from '../model/types.js';
import { isReverse, type RuleOptions } from '../rules/direction.js';
import { checkGoal } from '../rules/goal.js';
import { boardOf, occupancyOf } from '../rules/occupancy.js';
import { graphOf, jumpAt, numberOfJump, otherHoles, type Graph } from './graph.js';
import type { Target } from './task.js';

export interface Question {
  readonly graph: Graph;
  /** Nobody may change these. */
  readonly pegs: Uint8Array;
  /** It is empty for a reverse goal that fills the board, which no jump can reach. */
  readonly goal: Target | undefined;
  readonly reverse: boolean;
}

export function readQuestion(
  position: Position,
  options?: RuleOptions & { readonly goal?: Goal },
): Question {
  const pegs = occupancyOf(position);
  const board = boardOf(position);
  const graph = graphOf(board);
  const wanted = options?.goal;
  const goal =
    wanted === undefined ? wanted : checkGoal(board, wanted).map((hole) => holeIndex(board, hole));
  if (!isReverse(options)) return { graph, pegs, goal, reverse: false };
  return {
    graph,
    pegs: pegs.map((peg) => 1 - peg),
    goal: goal && otherHoles(graph, goal),
    reverse: true,
  };
}

/** A search's jump, as the caller plays it. */
export function jumpFor({ graph, reverse }: Question, jump: number): Jump {
  const { from, over, to } = jumpAt(graph, jump);
  return reverse ? { from: to, over, to: from } : { from, over, to };
}

/** The number of a jump that the caller played. */
export function numberFor({ graph, reverse }: Question, { from, to }: JumpEnds): number {
  return numberOfJump(graph, reverse ? { from: to, to: from } : { from, to });
}

/** Sorts jumps into the order in which `legalJumps` lists them for the caller. */
export function inReadingOrder(question: Question, jumps: Iterable<number>): number[] {
  const { triples } = question.graph;
  const [from, to] = question.reverse ? [2, 0] : [0, 2];
  return [...jumps].sort(
    (a, b) =>
      triples[3 * a + from] - triples[3 * b + from] || triples[3 * a + to] - triples[3 * b + to],
  );
}
