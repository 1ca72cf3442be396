// What Solve and Hint ask the solver, and what they make of the answer. Loaded on first use.
import {
  jumpsInCommon,
  positionOf,
  sameProblem,
  type Game,
  type Jump,
  type SearchOptions,
} from '@peg/core';
import { runTask } from '../search/runTask.js';
import type { InternalState, InternalStore } from './state.js';

/** The last winning line found for each store, from the start of its game. */
const knownLines = new WeakMap<InternalStore, Game>();

export async function findSolution(store: InternalStore, options: SearchOptions): Promise<void> {
  const { game } = store.getState();
  const result = await runTask('solve', game.start, options);
  if (result.status === 'unknown') return show(store, options, { notice: { kind: 'gaveUp' } });
  if (result.status === 'unsolvable') return offerAnotherStart(store, options);

  const { jumps, purges = [] } = result;
  knownLines.set(store, { ...game, jumps });
  await rewound(store, options);
  const playback = jumps.length > 0 ? { jumps, purges, startCursor: 0, paused: false } : null;
  show(store, options, { playback });
}

export async function findHint(store: InternalStore, options: SearchOptions): Promise<void> {
  const { game } = store.getState();
  const rest = restOfKnownLine(store, game);
  if (rest) return show(store, options, { hinted: { jumps: rest, shown: 'peg' } });

  const result = await runTask('solve', positionOf(game), options);
  if (result.status === 'unknown') return show(store, options, { notice: { kind: 'gaveUp' } });
  if (result.status === 'unsolvable') {
    return (game.cursor === 0 ? offerAnotherStart : offerRewind)(store, options);
  }
  knownLines.set(store, { ...game, jumps: [...game.jumps.slice(0, game.cursor), ...result.jumps] });
  show(store, options, { hinted: { jumps: result.jumps, shown: 'peg' } });
}

/** A player who follows a line keeps getting it, even on a board too large to search midway. */
function restOfKnownLine(store: InternalStore, game: Game): Jump[] | undefined {
  const line = knownLines.get(store);
  if (!line || !sameProblem(line, game)) return undefined;
  const followed = jumpsInCommon(game, line) === game.cursor;
  return followed ? line.jumps.slice(game.cursor) : undefined;
}

async function offerAnotherStart(store: InternalStore, options: SearchOptions): Promise<void> {
  sayMeanwhile(store, options, { notice: { kind: 'noSolution' } });
  const offer = await runTask('findSolvableStart', store.getState().game.start, options);
  show(store, options, { notice: { kind: 'noSolution', offer } });
}

async function offerRewind(store: InternalStore, options: SearchOptions): Promise<void> {
  sayMeanwhile(store, options, { notice: { kind: 'lost' } });
  const review = await runTask('reviewGame', store.getState().game, options);
  if (review.status === 'never-winnable') return offerAnotherStart(store, options);
  show(store, options, { notice: { kind: 'lost', lastWinnable: review.losingJump } });
}

const HOST_PATIENCE_MS = 2000;

/** A controlling host may take a moment to agree to Solve's reset. If it never does, Solve ends. */
function rewound(store: InternalStore, { signal }: SearchOptions): Promise<void> | undefined {
  if (store.getState().game.cursor === 0) return undefined;
  return new Promise((resolve) => {
    const timer = setTimeout(() => store.setState({ search: null }), HOST_PATIENCE_MS);
    const unsubscribe = store.subscribe(({ game }) => {
      if (game.cursor > 0 && !signal?.aborted) return;
      clearTimeout(timer);
      unsubscribe();
      resolve();
    });
  });
}

type Answer = Partial<InternalState>;

function sayMeanwhile(store: InternalStore, { signal }: SearchOptions, answer: Answer): void {
  if (signal?.aborted) throw signal.reason;
  store.setState(answer);
}

function show(store: InternalStore, options: SearchOptions, answer: Answer): void {
  sayMeanwhile(store, options, { ...answer, search: null });
}
