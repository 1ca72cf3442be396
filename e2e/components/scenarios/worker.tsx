import { createGame } from '@peg/core';
import { countSolutions } from '@peg/core/worker';
import { useState } from 'react';

/** Starts a long search in the worker. `window.reports` has the worker's clock at each report. */
export default function LongSearch() {
  const [started, setStarted] = useState(false);
  function start() {
    const reports: number[] = [];
    Object.assign(window, { reports });
    setStarted(true);
    void countSolutions(createGame({ board: 'english' }).start, {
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
