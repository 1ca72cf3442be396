// A verdict for each jump is a search of the position after it. Easy jumps go first, and each
// winning line is reordered to see which other jumps can begin it, which saves most of the searches.
import type { SearchLimit, SearchOptions } from '../model/search.js';
import type { Jump, Position } from '../model/types.js';
import { after, flip, isLegal, legalIn, type Graph, type Line } from '../search/graph.js';
import { inReadingOrder, jumpFor, readQuestion } from '../search/question.js';
import { runSearch, type Steps } from '../search/runSearch.js';
import { efforts, VerdictFinder } from './verdicts.js';

/** How many jumps `reorder` lets wait for their turn before it gives up. */
const MAX_WAITING = 16;

/** Whether the goal can still be reached after a jump. `winning` and `losing` are proven. */
export type JumpVerdict = 'winning' | 'losing' | 'unknown';

/** Every legal jump with its verdict, in the order of `legalJumps`. */
export interface Analysis {
  readonly jumps: { readonly jump: Jump; readonly verdict: JumpVerdict }[];
  /** What stopped the search, if a verdict is `unknown`. */
  readonly limit?: SearchLimit;
}

/**
 * Gives a verdict on every legal jump. At a limit, the verdicts found so far stand and the rest are `unknown`.
 * Work is shared among the jumps, and with earlier calls on the same board and goal.
 */
export async function analyze(position: Position, options: SearchOptions = {}): Promise<Analysis> {
  const question = readQuestion(position, options);
  const { graph, pegs, goal } = question;
  const verdicts = new Map<number, JumpVerdict>();
  const result = (limit: SearchLimit): Analysis => {
    const jumps = inReadingOrder(question, legalIn(graph, pegs)).map((jump) => ({
      jump: jumpFor(question, jump),
      verdict: verdicts.get(jump) ?? 'unknown',
    }));
    return jumps.some(({ verdict }) => verdict === 'unknown') ? { jumps, limit } : { jumps };
  };
  return runSearch(
    options,
    function* (budget) {
      const finder = new VerdictFinder(graph, goal, budget);
      yield* findJumpVerdicts(finder, pegs, verdicts);
      finder.release();
      return result('memory');
    },
    () => result('time'),
  );
}

/** Adds each verdict to `verdicts` as it is found, so that a caller out of time keeps them. */
export function* findJumpVerdicts(
  finder: VerdictFinder,
  pegs: Uint8Array,
  verdicts: Map<number, JumpVerdict>,
): Steps<void> {
  const { graph } = finder;
  const open = new Set(legalIn(graph, pegs));
  const settle = (jump: number, verdict: JumpVerdict): void => {
    verdicts.set(jump, verdict);
    open.delete(jump);
  };
  function* spreadWin(line: Line): Steps<void> {
    for (const jump of open) {
      const rest = reorder(graph, pegs, line, jump);
      if (rest) finder.record(pegs, [jump, ...rest]);
      if (rest) settle(jump, 'winning');
      yield;
    }
  }

  const [firstEffort] = efforts(graph);
  const own = yield* finder.verdictOn(pegs, firstEffort);
  if (Array.isArray(own)) yield* spreadWin(own);
  if (own === 'lost') for (const jump of open) settle(jump, 'losing');
  for (const effort of efforts(graph)) {
    if (open.size === 0) break;
    for (const jump of open) {
      const verdict = yield* finder.verdictOn(after(graph, pegs, [jump]), effort);
      if (verdict === 'lost') settle(jump, 'losing');
      else if (verdict === 'out-of-memory') settle(jump, 'unknown');
      else if (verdict !== 'undecided') yield* spreadWin([jump, ...verdict]);
    }
  }
  if (own !== 'lost') return;
  for (const jump of verdicts.keys()) {
    finder.record(after(graph, pegs, [jump]), 'lost');
    yield;
  }
}

/**
 * Tries the same jumps with `first` brought to the front, and returns those after it. The order of
 * jumps does not change where they end, so a solution that can be reordered is still a solution.
 */
function reorder(graph: Graph, start: Uint8Array, line: Line, first: number): Line | undefined {
  const skipped = line.indexOf(first);
  if (skipped < 0) return undefined;
  const pegs = start.slice();
  flip(graph, pegs, first);
  const played: Line = [];
  const waiting: Line = [];
  for (let index = 0; index < line.length && waiting.length < MAX_WAITING; index++) {
    if (index !== skipped) waiting.push(line[index]);
    for (let at = 0; at < waiting.length; at++) {
      if (!isLegal(graph, pegs, waiting[at])) continue;
      flip(graph, pegs, waiting[at]);
      played.push(...waiting.splice(at, 1));
      at = -1;
    }
  }
  return played.length === line.length - 1 ? played : undefined;
}
