import { hasSeenHelp, restart, statusOf, withHelpSeen } from '@peg/core';
import { IDLE, type Slice } from './state.js';

/** Solve and Hint. Whatever clears `search` aborts it, so no answer outlives its position. */
export const searchSlice: Slice<'solve' | 'hint' | 'hintJump' | 'noteHelp'> = (set, get, store) => {
  let inFlight: AbortController | undefined;

  store.subscribe(({ search }) => {
    if (!search) inFlight?.abort();
  });

  async function run(name: 'solution' | 'hint' | 'hintJump'): Promise<void> {
    inFlight?.abort();
    const { signal } = (inFlight = new AbortController());
    set({ ...IDLE, search: { positions: 0, elapsedMs: 0 } });
    const searches = await import('./searches.js').catch(console.error);
    if (searches) await searches.runInStore(name, store, signal);
    else if (!signal.aborted) set({ search: null, outcome: { status: 'failed' } });
  }

  const canHint = (): boolean => !get().search && statusOf(get().game) !== 'won';

  return {
    noteHelp() {
      const { game, keepLines, propose } = get();
      if (keepLines && !hasSeenHelp(game)) propose(withHelpSeen(game), 'help');
    },

    solve() {
      const running = run('solution');
      get().propose(restart(get().game), 'solve');
      return running;
    },

    async hint() {
      const { hinted, outcome, hintJump, playLine } = get();
      if (!canHint()) return;
      if (!hinted || outcome?.status !== 'solved') return run('hint');
      return hinted.to ? playLine(outcome.jumps) : hintJump();
    },

    async hintJump() {
      const { hinted, outcome } = get();
      if (!canHint()) return;
      if (!hinted || outcome?.status !== 'solved') return run('hintJump');
      set({ hinted: { ...hinted, to: outcome.jumps[0].to } });
    },
  };
};
