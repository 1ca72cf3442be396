import { checkLine, PegError, play, type Purge } from '@peg/core';
import { playKeeping } from './historySlice.js';
import { IDLE, type InternalState, type Slice } from './state.js';

/** Faster than this, a tick plays several jumps. */
const SHORTEST_TICK_MS = 50;
/** A tick that comes late, as on a huge board, catches up by at most this much. */
const LONGEST_TICK_MS = 400;

/** Plays `playback` on a timer. How far it has come is read from the game's cursor. */
export const playbackSlice: Slice<
  'speed' | 'playLine' | 'pause' | 'resume' | 'step' | 'setSpeed' | 'hurry'
> = (set, get, store) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let speedBeforeHurry: number | undefined;

  function advance(count: number): void {
    const { game, playback, keepLines, propose } = get();
    if (!playback) return;
    const played = game.cursor - playback.startCursor;
    const next = playback.jumps
      .slice(played, played + count)
      .reduce(
        (now, jump) => (keepLines ? playKeeping(now, jump, 'solver') : play(now, jump)),
        game,
      );
    propose(next, 'solve');
  }

  function setPaused(paused: boolean): void {
    const { playback } = get();
    if (playback && playback.paused !== paused) set({ playback: { ...playback, paused } });
  }

  function tick(count: number, since: number): void {
    const elapsed = Math.min(performance.now() - since, LONGEST_TICK_MS);
    // An accepted jump replaces this timer. If the host refuses it, playback waits.
    timer = setTimeout(() => setPaused(true), 1000);
    advance(Math.max(count, Math.floor((get().speed * elapsed) / 1000)));
  }

  store.subscribe(({ game, playback, speed }, before) => {
    if (game === before.game && playback === before.playback && speed === before.speed) return;
    clearTimeout(timer);
    if (!playback && speedBeforeHurry) get().setSpeed(speedBeforeHurry);
    if (!playback) return;
    if (game.cursor >= playback.startCursor + playback.jumps.length) return set({ playback: null });
    const count = Math.ceil((speed * SHORTEST_TICK_MS) / 1000);
    if (!playback.paused)
      timer = setTimeout(tick, (1000 * count) / speed, count, performance.now());
  });

  return {
    speed: 1,
    playLine(line) {
      const { game, outcome } = get();
      const jumps = checkLine(game, line);
      const playback = { jumps, purges: [], startCursor: game.cursor, paused: false };
      set({
        ...IDLE,
        playback,
        ...(outcome?.status === 'solved' && outcome.jumps === line && { outcome }),
      });
    },
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    step() {
      setPaused(true);
      advance(1);
    },
    setSpeed(speed) {
      if (!(Number.isFinite(speed) && speed > 0)) {
        throw new PegError('invalid-option', `Speed is jumps a second, above 0, not ${speed}.`);
      }
      speedBeforeHurry = undefined;
      set({ speed });
    },
    hurry(speed) {
      speedBeforeHurry ??= get().speed;
      set({ speed });
    },
  };
};

/** The purge that playback's next jump belongs to. */
export function currentPurge({ game, playback }: InternalState): Purge | undefined {
  return playback?.purges.find(({ jumpIndexes }) =>
    jumpIndexes.includes(game.cursor - playback.startCursor),
  );
}
