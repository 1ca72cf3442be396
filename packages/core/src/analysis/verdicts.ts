// Gives verdicts on the positions of one board and goal, and remembers them between calls, since a
// game asks about one neighbour after another. Only proven facts are kept, so what came before can
// change how soon an answer comes, but not the answer.
import type { Graph, Line } from '../search/graph.js';
import type { Budget } from '../search/limits.js';
import { RecentCache } from '../search/recentCache.js';
import { withEffort, type Steps } from '../search/runSearch.js';
import type { Target, Task } from '../search/task.js';
import { decide } from '../solver/decide.js';
import { KnownLines } from '../solver/knownLines.js';
import { Searcher } from '../solver/searcher.js';

/** A winning line, or why there is none to give. More effort may settle only `undecided`. */
export type Verdict = Line | 'lost' | 'undecided' | 'out-of-memory';

interface ProvenFacts {
  readonly graph: Graph;
  readonly wins: KnownLines;
  readonly losses: RecentCache<string, true>;
}

const FIRST_EFFORT = 2000;
/** Enough for two passes of the beam on a large board. */
const FIRST_EFFORT_PER_HOLE = 24;
/** A search that is cut short starts again, so the steps are few and steep. */
const EFFORT_STEPS = [1, 64, 4096, Infinity];
const MAX_LOSSES = 256;
const MAX_IDLE_BYTES = 16 * 2 ** 20;

const recentFacts = /* @__PURE__ */ new RecentCache<string, ProvenFacts>(4);
/** The tables of the last call. A finder takes them away, so calls that overlap never share them. */
let idle: { readonly facts: ProvenFacts; readonly searcher: Searcher } | undefined;

/** Ever greater efforts, so that no hard question holds up the easy ones behind it. */
export function efforts({ holeCount }: Graph): number[] {
  const first = Math.max(FIRST_EFFORT, holeCount * FIRST_EFFORT_PER_HOLE);
  return EFFORT_STEPS.map((step) => first * step);
}

export class VerdictFinder {
  private readonly facts: ProvenFacts;
  private searcher: Searcher;

  /** No goal means one peg anywhere. */
  constructor(
    readonly graph: Graph,
    readonly goal: Target | undefined,
    readonly budget: Budget,
  ) {
    const key = `${graph.board.id} ${goal}`;
    const known = recentFacts.get(key);
    this.facts =
      known?.graph === graph
        ? known
        : { graph, wins: new KnownLines(graph), losses: new RecentCache(MAX_LOSSES) };
    recentFacts.set(key, this.facts);
    this.searcher = idle?.facts === this.facts ? idle.searcher : new Searcher();
    idle = undefined;
  }

  *verdictOn(pegs: Uint8Array, effort: number, onLonger?: Task['onLonger']): Steps<Verdict> {
    yield;
    const { graph, goal, budget, facts, searcher } = this;
    if (facts.losses.get(keyOf(pegs))) return 'lost';
    const known = facts.wins.find(pegs, goal);
    if (known) return known;
    const outcome = yield* withEffort(
      effort,
      budget,
      decide(graph, pegs, goal, budget, { searcher, onLonger }),
    );
    if (!outcome) return 'undecided';
    if (outcome.status === 'unknown') return 'out-of-memory';
    const verdict = outcome.status === 'solved' ? outcome.line : 'lost';
    this.record(pegs, verdict);
    return verdict;
  }

  record(pegs: Uint8Array, verdict: Line | 'lost'): void {
    if (verdict === 'lost') this.facts.losses.set(keyOf(pegs), true);
    else this.facts.wins.add(pegs, verdict);
  }

  /** Leaves its tables to the next call if they are small, and otherwise frees them. */
  release(): void {
    const { facts, searcher, budget } = this;
    const mostBytes = Math.min(MAX_IDLE_BYTES, budget.memoryBytes / 16);
    if (searcher.byteLength > 0 && searcher.byteLength <= mostBytes) idle = { facts, searcher };
    this.searcher = new Searcher();
  }
}

function keyOf(pegs: Uint8Array): string {
  const codes = new Array<number>((pegs.length + 15) >> 4).fill(0);
  for (let hole = 0; hole < pegs.length; hole++) codes[hole >> 4] |= pegs[hole] << (hole & 15);
  return String.fromCharCode(...codes);
}
