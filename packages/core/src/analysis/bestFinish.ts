// The fewest pegs that can be left. fewestPegs.ts has the method, which a review shares.
import type { SearchLimit, SearchOptions } from '../model/search.js';
import type { Jump, Position } from '../model/types.js';
import { filledHoles } from '../search/graph.js';
import { jumpFor, readQuestion } from '../search/question.js';
import { runSearch } from '../search/runSearch.js';
import { narrowBounds, type Bounds } from './fewestPegs.js';
import { efforts, VerdictFinder } from './verdicts.js';

/** The best line found. Its `pegsLeft` can always be reached; `proven` says that fewer cannot. */
export interface BestFinish {
  /** In reverse, the pegs left to place: the holes that stay empty. */
  readonly pegsLeft: number;
  readonly jumps: Jump[];
  readonly proven: boolean;
  /** What stopped the search, if it is not proven. */
  readonly limit?: SearchLimit;
}

/**
 * Finds the fewest pegs that can be left anywhere, and a line that leaves them. At a limit it
 * returns the best line so far, unproven. A goal only breaks ties: the line ends on the goal when
 * that is one of the best finishes. In reverse it finds the fewest holes that can be left empty.
 */
export async function bestFinish(
  position: Position,
  options: SearchOptions = {},
): Promise<BestFinish> {
  const question = readQuestion(position, options);
  const { graph, pegs, goal } = question;
  const count = filledHoles(pegs).length;
  const bounds: Bounds = { atLeast: Math.min(1, count), atMost: count };
  const result = (limit: SearchLimit): BestFinish => ({
    pegsLeft: bounds.atMost,
    jumps: bounds.line?.map((jump) => jumpFor(question, jump)) ?? [],
    proven: bounds.atLeast === bounds.atMost,
    ...(bounds.atLeast < bounds.atMost && { limit }),
  });
  return runSearch(
    options,
    function* (budget) {
      const anywhere = new VerdictFinder(graph, undefined, budget);
      for (const effort of efforts(graph)) {
        if (bounds.atLeast === bounds.atMost) break;
        if (!(yield* narrowBounds(anywhere, pegs, bounds, effort))) break;
      }
      if (goal?.length === bounds.atMost) {
        const verdict = yield* new VerdictFinder(graph, goal, budget).verdictOn(pegs, Infinity);
        if (Array.isArray(verdict)) bounds.line = verdict;
      }
      return result('memory');
    },
    () => result('time'),
  );
}
