import type { SearchOptions } from '../model/search.js';
import type { Jump, Position } from '../model/types.js';
import { after, jumpAt, legalIn, type Line } from '../solver/graph.js';
import { readPosition } from '../solver/readPosition.js';
import { runSearch, type Steps } from '../search/runSearch.js';
import { efforts, Judge } from './judge.js';
import { reorder } from './reorder.js';

/** Whether the goal can still be reached after a jump. `winning` and `losing` are proven. */
export type JumpVerdict = 'winning' | 'losing' | 'unknown';

/** Every legal jump with its verdict, in the order of `legalJumps`. */
export interface Analysis {
  readonly jumps: { readonly jump: Jump; readonly verdict: JumpVerdict }[];
}

/**
 * Judges every legal jump. At a limit, the verdicts found so far stand and the rest are `unknown`.
 * Work is shared among the jumps, and with earlier calls on the same board and goal.
 */
export async function analyze(position: Position, options: SearchOptions = {}): Promise<Analysis> {
  const { graph, pegs, goal } = readPosition(position, options?.goal);
  const verdicts = new Map<number, JumpVerdict>();
  const result = (): Analysis => ({
    jumps: legalIn(graph, pegs).map((jump) => ({
      jump: jumpAt(graph, jump),
      verdict: verdicts.get(jump) ?? 'unknown',
    })),
  });
  return runSearch(
    options,
    function* (budget) {
      const judge = new Judge(graph, goal, budget);
      yield* judgeJumps(judge, pegs, verdicts);
      judge.rest();
      return result();
    },
    result,
  );
}

/** Adds each verdict to `verdicts` as it is found, so that a caller out of time keeps them. */
export function* judgeJumps(
  judge: Judge,
  pegs: Uint8Array,
  verdicts: Map<number, JumpVerdict>,
): Steps<void> {
  const { graph } = judge;
  const open = new Set(legalIn(graph, pegs));
  const settle = (jump: number, verdict: JumpVerdict): void => {
    verdicts.set(jump, verdict);
    open.delete(jump);
  };
  function* spreadWin(line: Line): Steps<void> {
    for (const jump of open) {
      const rest = reorder(graph, pegs, line, jump);
      if (rest) judge.record(pegs, [jump, ...rest]);
      if (rest) settle(jump, 'winning');
      yield;
    }
  }

  const [firstEffort] = efforts(graph);
  const own = yield* judge.verdictOn(pegs, firstEffort);
  if (Array.isArray(own)) yield* spreadWin(own);
  if (own === 'lost') for (const jump of open) settle(jump, 'losing');
  for (const effort of efforts(graph)) {
    if (open.size === 0) break;
    for (const jump of open) {
      const verdict = yield* judge.verdictOn(after(graph, pegs, [jump]), effort);
      if (verdict === 'lost') settle(jump, 'losing');
      else if (verdict === 'out-of-memory') settle(jump, 'unknown');
      else if (verdict !== 'undecided') yield* spreadWin([jump, ...verdict]);
    }
  }
  if (own !== 'lost') return;
  for (const jump of verdicts.keys()) {
    judge.record(after(graph, pegs, [jump]), 'lost');
    yield;
  }
}
