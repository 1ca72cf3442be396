import { play, positionOf, statusOf, type Game, type Jump, type SearchOptions } from '@peg/core';
import { useEffect, useState } from 'react';
import { runTask } from '../search/runTask.js';

/** Taps come in runs, and only the last position of a run is worth a search. */
const SETTLE_MS = 150;
const FIRST_LIMIT_MS = 10_000;
const BEST_FINISH_LIMIT_MS = 3000;

export interface Verdict {
  readonly status: 'noPegs' | 'won' | 'checking' | 'solvable' | 'unsolvable' | 'unknown' | 'failed';
  /** A solution, or else the way to the best finish. */
  readonly line?: Jump[];
  readonly best?: { readonly pegsLeft: number; readonly proven: boolean };
  /** Positions tried so far. */
  readonly positions?: number;
  /** Whether the player has asked for the line's first jump. */
  readonly revealed?: boolean;
}

export interface Judge {
  readonly verdict: Verdict;
  readonly reveal: () => void;
  /** The game after the line's first jump. Its verdict needs no new search. */
  readonly follow: () => Game;
  readonly searchAgain: () => void;
}

function verdictAtSight(game: Game): Verdict {
  if (positionOf(game).pegs.length === 0) return { status: 'noPegs' };
  return { status: statusOf(game) === 'won' ? 'won' : 'checking' };
}

async function search(
  game: Game,
  options: SearchOptions,
  say: (verdict: Verdict) => void,
): Promise<void> {
  const position = positionOf(game);
  const { signal } = options;
  const result = await runTask('solve', position, { ...options, goal: game.goal });
  if (result.status === 'solved') return say({ status: 'solvable', line: result.jumps });
  if (result.status === 'unknown') return say({ status: 'unknown' });
  say({ status: 'unsolvable' });
  if (game.goal) return;
  // The proof stands even if this second search fails.
  const finish = await runTask('bestFinish', position, {
    signal,
    timeLimitMs: BEST_FINISH_LIMIT_MS,
  }).catch(() => undefined);
  if (finish) say({ status: 'unsolvable', line: finish.jumps, best: finish });
}

/** Whether the game can be won. Each answer is tied to its game, so none can show late. */
export function useVerdict(game: Game): Judge {
  const [known, setKnown] = useState<{ game: Game; verdict: Verdict }>();
  const [retry, setRetry] = useState<{ game: Game; timeLimitMs: number }>();
  const verdict = known?.game === game ? known.verdict : verdictAtSight(game);
  // `unsolvable` with no line yet is still being searched, for its best finish.
  const searching =
    verdict.status === 'checking' || (verdict.status === 'unsolvable' && !verdict.line);
  const timeLimitMs = retry?.game === game ? retry.timeLimitMs : FIRST_LIMIT_MS;

  useEffect(() => {
    if (!searching) return;
    const controller = new AbortController();
    const { signal } = controller;
    function say(verdict: Verdict): void {
      if (!signal.aborted) setKnown({ game, verdict });
    }
    const timer = setTimeout(() => {
      const onProgress: SearchOptions['onProgress'] = ({ positions }) =>
        say({ status: 'checking', positions });
      search(game, { signal, timeLimitMs, onProgress }, say).catch((error) => {
        if (!signal.aborted) console.error(error);
        say({ status: 'failed' });
      });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [game, searching, timeLimitMs]);

  return {
    verdict,
    reveal: () => setKnown({ game, verdict: { ...verdict, revealed: true } }),
    follow() {
      const [jump, ...line] = verdict.line ?? [];
      const next = play(game, jump);
      if (statusOf(next) !== 'won') setKnown({ game: next, verdict: { ...verdict, line } });
      return next;
    },
    searchAgain() {
      setKnown(undefined);
      if (verdict.status === 'unknown') setRetry({ game, timeLimitMs: 6 * timeLimitMs });
    },
  };
}
