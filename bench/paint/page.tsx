// The whole game on the triangle whose side is in the address, with a clock on every click. With
// `coach` in the address instead, it is the English game with the coach on.
import { createGame, legalJumps, positionOf, type HoleId, type Jump, type Point } from '@peg/core';
import { createPegStore, PegSolitaire } from '@peg/react';
import '@peg/react/styles.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const query = new URLSearchParams(location.search);
const coach = query.has('coach');
const board = coach ? 'english' : `triangle-${query.get('side')}`;
const store = createPegStore({
  defaultGame: createGame({ board, goal: coach ? ['d4'] : undefined }),
});
createRoot(document.getElementById('root') as Element).render(
  <PegSolitaire store={store} coach={coach} />,
);

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** A task posted from an animation frame runs once that frame has been painted. */
async function nextPaint(): Promise<number> {
  await nextFrame();
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await new Promise((resume) => (port1.onmessage = resume));
  return performance.now();
}

const gapsBetween = (times: number[]): number[] =>
  times.slice(1).map((time, index) => time - times[index]);

export interface ClickTiming {
  /** From the click's own time stamp to the end of the paint that shows it. */
  totalMs: number;
  /** The same, less the idle wait for the next frame. */
  workMs: number;
}

async function timeClick(clicked: number): Promise<ClickTiming> {
  const handled = performance.now();
  const [frameBegan, painted] = await Promise.all([
    nextFrame().then(() => performance.now()),
    nextPaint(),
  ]);
  return { totalMs: painted - clicked, workMs: handled - clicked + (painted - frameBegan) };
}

// By the time that a click bubbles to the window, React has rendered it.
let lastClick: Promise<ClickTiming>;
addEventListener('click', ({ timeStamp }) => (lastClick = timeClick(timeStamp)));

const probe = {
  lastClick: (): Promise<ClickTiming> => lastClick,

  async frameIntervalMs(): Promise<number> {
    const times: number[] = [];
    while (times.length < 31) times.push(await nextFrame());
    return gapsBetween(times).sort((a, b) => a - b)[15];
  },

  /** A jump to play next. A game that is over begins again first. */
  nextJump(): Jump {
    const options = (): Jump[] => legalJumps(positionOf(store.getState().game));
    if (options().length === 0) store.getState().reset();
    return options()[0];
  },

  centreOf(hole: HoleId): Point {
    const box = (
      document.querySelector(`[data-hole="${hole}"]`) as Element
    ).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  },

  /** The time between paints over the first 1,000 jumps of a solution, at the top speed. */
  async framesOfFastestSolve(): Promise<number[]> {
    store.getState().setSpeed(256);
    await store.getState().solve();
    const times = [await nextPaint()];
    while (store.getState().playback && store.getState().game.cursor < 1000) {
      times.push(await nextPaint());
    }
    store.getState().stop();
    return gapsBetween(times);
  },

  /** Plays this line at a quick player's pace, and gives the time from each jump to its verdict. */
  async waitsForVerdicts(line: Jump[], thinkingMs: number): Promise<number[]> {
    const verdict = '[data-verdict="winnable"], [data-verdict="lost"]';
    const waits: number[] = [];
    for (const jump of line) {
      await new Promise((resume) => setTimeout(resume, thinkingMs));
      const played = performance.now();
      flushSync(() => store.getState().play(jump));
      while (!document.querySelector(verdict) && performance.now() - played < 10_000)
        await nextFrame();
      waits.push(performance.now() - played);
    }
    return waits;
  },

  async settle(): Promise<void> {
    await nextPaint();
    // An animation that follows a scroll position never finishes.
    const timed = document.getAnimations().filter(({ timeline }) => timeline === document.timeline);
    await Promise.allSettled(timed.map(({ finished }) => finished));
    await nextPaint();
  },
};

export type Probe = typeof probe;
Object.assign(window, { probe, store });
