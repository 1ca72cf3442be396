import { sameProblem, statusOf } from '@peg/core';
import { useEffect, useState, type ReactElement } from 'react';
import { screenMessages } from '../messages/screen.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal } from '../store/context.js';

const TICK_MS = 250;

/** The time played since the first jump. It waits during playback, and while the tab is hidden. */
export function Timer(): ReactElement {
  const { timerLabel, timerTime } = useMessages(screenMessages);
  const [elapsedMs, setElapsedMs] = useState(0);
  const running = useInternal(
    ({ game, mode, playback }) =>
      mode === 'playing' && !playback && game.cursor > 0 && statusOf(game) === 'playing',
  );
  // Undoing every jump is still the same try. Reset, Solve and another game are not.
  const isNewTry = useInternal(
    ({ game, lastChange }) => game.cursor === 0 && !/undo|seek/.test(lastChange?.cause ?? ''),
  );
  const game = useInternal((state) => state.game);
  const [timed, setTimed] = useState(game);
  if (!sameProblem(timed, game) || (isNewTry && elapsedMs > 0)) {
    setTimed(game);
    setElapsedMs(0);
  }

  useEffect(() => {
    if (!running) return;
    let last = performance.now();
    const timer = setInterval(() => {
      // A long gap between ticks means that the device slept.
      const passed = Math.min(performance.now() - last, 8 * TICK_MS);
      last = performance.now();
      if (!document.hidden) setElapsedMs((elapsed) => elapsed + passed);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);

  const seconds = Math.floor(elapsedMs / 1000);
  return (
    <span className="peg-timer" role="timer" aria-label={timerLabel}>
      {timerTime({ minutes: Math.floor(seconds / 60), seconds: seconds % 60 })}
    </span>
  );
}
