import { createGame } from '@peg/core';
import { shortestSolution } from '@peg/core/worker';
import { useState } from 'react';

/** Starts a long search in the worker. `window.reports` has the worker's clock at each report. */
export default function LongSearch() {
  const [started, setStarted] = useState(false);
  function start() {
    const reports: number[] = [];
    Object.assign(window, { reports });
    setStarted(true);
    // Its proof takes far longer than any test waits.
    void shortestSolution(createGame({ board: 'wiegleb' }).start, {
      goal: ['e5'],
      timeLimitMs: 60_000,
      onProgress: ({ elapsedMs }) => reports.push(elapsedMs),
    });
  }
  return (
    <button disabled={started} onClick={start}>
      Search
    </button>
  );
}
