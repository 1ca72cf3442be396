// Closes in on the fewest pegs that a position can be played down to. Any line gives an upper
// bound. Every line to fewer pegs passes through one peg fewer than the best so far, so one search
// that rules out that count is the whole proof.
import { classesOf, partsOf, setsInClass } from '../proofs/positionClass.js';
import { filledHoles, type Graph, type Line } from '../search/graph.js';
import { withEffort, type Steps } from '../search/runSearch.js';
import type { Target } from '../search/task.js';
import { Searcher } from '../solver/searcher.js';
import { efforts, type VerdictFinder } from './verdicts.js';

/** What is known of the fewest pegs. They meet when it is proven. */
export interface Bounds {
  atLeast: number;
  atMost: number;
  /** The line behind the last upper bound that a search found. */
  line?: Line;
}

const MAX_SETS_TRIED = 20_000;
/** Where there is only one class, as with diagonal jumps, every set tried becomes a target. */
const MAX_SETS_IN_ONE_CLASS = 1000;
/** A search without targets is quick to find a good line, but slow to prove it the best. */
const UNAIMED_SHARE = 1 / 64;

/**
 * Narrows `bounds` as far as the effort allows, with a finder of one peg anywhere. False when more
 * effort would only run out of memory again.
 */
export function* narrowBounds(
  finder: VerdictFinder,
  pegs: Uint8Array,
  bounds: Bounds,
  effort: number,
): Steps<boolean> {
  const { graph, budget } = finder;
  const count = filledHoles(pegs).length;
  const onLonger = (line: Line): void => {
    if (count - line.length >= bounds.atMost) return;
    bounds.atMost = count - line.length;
    bounds.line = line;
  };
  let fits = true;
  function* search(pegsLeft: number, allowance: number, targets?: Target[]): Steps<boolean> {
    if (bounds.atLeast >= bounds.atMost) return false;
    const task = { graph, pegs, depth: count - pegsLeft, targets, onLonger };
    const outcome = yield* withEffort(allowance, budget, new Searcher().run(task, budget));
    if (outcome?.status === 'solved') onLonger(outcome.line);
    // Without targets, a search that ends has seen every line.
    if (outcome?.status === 'unsolvable') bounds.atLeast = targets ? pegsLeft + 1 : bounds.atMost;
    fits = outcome?.status !== 'unknown';
    return outcome?.status === 'solved';
  }

  bounds.atLeast = Math.max(
    bounds.atLeast,
    partsOf(yield* classesOf(graph), filledHoles(pegs)).size,
  );
  if (bounds.atLeast === 1 && bounds.atMost > 1) {
    const verdict = yield* finder.verdictOn(pegs, effort, onLonger);
    finder.release();
    if (Array.isArray(verdict)) onLonger(verdict);
    if (verdict === 'lost') bounds.atLeast = 2;
    if (verdict === 'out-of-memory') fits = false;
  }
  const onePegFits = fits;
  const [firstEffort, secondEffort] = efforts(graph);
  yield* search(bounds.atLeast, Math.min(effort * UNAIMED_SHARE, secondEffort) + firstEffort / 2);
  while (bounds.atMost > Math.max(2, bounds.atLeast)) {
    const pegsLeft = bounds.atMost - 1;
    const targets = yield* targetsWith(graph, pegs, pegsLeft);
    if (targets?.length === 0) bounds.atLeast = bounds.atMost;
    else if (!(yield* search(targets ? pegsLeft : bounds.atLeast, effort, targets))) return fits;
  }
  return onePegFits;
}

/** Every position of this many pegs that the class allows, unless they are too many to list. */
function* targetsWith(graph: Graph, pegs: Uint8Array, size: number): Steps<Target[] | undefined> {
  let sets = 1;
  for (let k = 0; k < size && sets <= MAX_SETS_TRIED; k++) sets *= (graph.holeCount - k) / (k + 1);
  const classes = yield* classesOf(graph);
  const hasOneClass = classes.labels.every((label) => label === 0n);
  if (sets > (hasOneClass ? MAX_SETS_IN_ONE_CLASS : MAX_SETS_TRIED)) return undefined;
  return yield* setsInClass(classes, filledHoles(pegs), size);
}
