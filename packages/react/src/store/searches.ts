// What Solve and Hint ask the solver, and what they make of the answer. Loaded on first use.
import { positionOf, type Game } from '@peg/core';
import { recallLine } from '../search/findings.js';
import { runPlan, type Plan } from '../search/runPlan.js';
import { hostsOf } from './hosts.js';
import type { InternalState, InternalStore } from './state.js';

type Answer = Partial<InternalState>;

const offerAnotherStart: Plan<Game, Answer> = async (game, { run, report }) => {
  report({ outcome: { status: 'unsolvable' } });
  const offer = await run('findSolvableStart', game.start, game);
  return { outcome: { status: 'unsolvable', offer } };
};

const offerRewind: Plan<Game, Answer> = async (game, tools) => {
  tools.report({ outcome: { status: 'lost' } });
  const review = await tools.run('reviewGame', game);
  if (review.status === 'never-winnable') return offerAnotherStart(game, tools);
  return { outcome: { status: 'lost', lastWinnable: review.losingJump } };
};

const findSolution: Plan<InternalStore, Answer> = async (store, tools) => {
  const { game } = store.getState();
  const found = await tools.solve(game.start, game);
  if (found.winnable === undefined) return { outcome: { status: 'unknown', limit: found.limit } };
  if (!found.winnable) return offerAnotherStart(game, tools);
  const { line: jumps = [], purges = [] } = found;
  await rewound(store, tools.signal);
  const playback = jumps.length > 0 ? { jumps, purges, startCursor: 0, paused: false } : null;
  return { outcome: { status: 'solved', jumps }, playback };
};

const findHint =
  (showsLanding: boolean): Plan<InternalStore, Answer> =>
  async (store, tools) => {
    const { game } = store.getState();
    const found = recallLine(game) ?? (await tools.solve(positionOf(game), game));
    if (found.winnable === undefined) return { outcome: { status: 'unknown', limit: found.limit } };
    if (!found.winnable) return (game.cursor === 0 ? offerAnotherStart : offerRewind)(game, tools);
    const { line: jumps = [] } = found;
    const [{ from, to }] = jumps;
    // A reverse game begins with one peg, and to name that would be no hint.
    const hinted = showsLanding || positionOf(game).pegs.length === 1 ? { from, to } : { from };
    return { outcome: { status: 'solved', jumps }, hinted };
  };

const PLANS = { solution: findSolution, hint: findHint(false), hintJump: findHint(true) };

/** Runs a plan, with its progress and its answer in the store's state. */
export function runInStore(
  name: keyof typeof PLANS,
  store: InternalStore,
  signal: AbortSignal,
): Promise<void> {
  const [host] = hostsOf(store);
  return runPlan(PLANS[name], store, {
    signal,
    limits: host?.searchLimits ?? store.getState().searchLimits,
    showsProgress: true,
    onState({ status, answer, progress = store.getState().search }) {
      if (status === 'failed') store.setState({ search: null, outcome: { status } });
      else store.setState({ ...answer, search: status === 'done' ? null : progress });
      if (answer?.hinted || answer?.outcome?.status === 'lost') store.getState().noteHelp();
    },
  });
}

const HOST_PATIENCE_MS = 2000;

/** A controlling host may take a moment to agree to Solve's reset. If it never does, Solve ends. */
function rewound(store: InternalStore, signal: AbortSignal): Promise<void> | undefined {
  if (store.getState().game.cursor === 0 || signal.aborted) return undefined;
  return new Promise((resolve) => {
    const timer = setTimeout(() => store.setState({ search: null }), HOST_PATIENCE_MS);
    const unsubscribe = store.subscribe(({ game }) => {
      if (game.cursor > 0 && !signal.aborted) return;
      clearTimeout(timer);
      unsubscribe();
      resolve();
    });
  });
}
