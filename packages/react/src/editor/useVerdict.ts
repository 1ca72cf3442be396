import { positionOf, seek, statusOf, type Game, type Jump, type SearchLimit } from '@peg/core';
import { useContext, useMemo, useState } from 'react';
import { recallLine, remember, type Finding } from '../search/findings.js';
import { raiseLimit, SearchLimitsContext, type SearchLimits } from '../search/limits.js';
import type { Plan } from '../search/runPlan.js';
import { usePlan } from '../search/usePlan.js';
import { useHydrated } from '../store/context.js';

/** Taps come in runs, and only the last position of a run is worth a search. */
const SETTLE_MS = 150;
const BEST_FINISH_LIMIT_MS = 3000;

export interface Verdict {
  readonly status:
    'noPegs' | 'noRoom' | 'won' | 'checking' | 'solvable' | 'unsolvable' | 'unknown' | 'failed';
  /** A solution, or else the way to the best finish. */
  readonly line?: Jump[];
  /** In reverse play, `pegsLeft` counts the holes left empty. */
  readonly best?: { readonly pegsLeft: number; readonly proven: boolean };
  /** The limit that left the verdict unknown. */
  readonly limit?: SearchLimit;
  /** Positions tried so far. */
  readonly positions?: number;
}

export interface Judge {
  readonly verdict: Verdict;
  /** Raises the limit that was met. Absent when the device allows no more. */
  readonly searchAgain?: () => void;
}

interface Question {
  readonly game: Game;
  readonly limits?: SearchLimits;
}

function verdictOf({ winnable, line, best }: Finding): Verdict {
  return { status: winnable ? 'solvable' : 'unsolvable', line, best };
}

/** The verdict, if it needs no search. */
function verdictAtSight(game: Game, usesFindings: boolean): Verdict | undefined {
  const { board, pegs } = positionOf(game);
  if (pegs.length === 0) return { status: 'noPegs' };
  if (statusOf(game) === 'won') return { status: 'won' };
  if (game.direction === 'reverse' && pegs.length === board.holes.length)
    return { status: 'noRoom' };
  // Jumps that were pasted with the position come before any that the solver would find.
  if (statusOf(seek(game, game.jumps.length)) === 'won') {
    return { status: 'solvable', line: game.jumps.slice(game.cursor) };
  }
  const known = usesFindings && recallLine(game);
  return known ? verdictOf(known) : undefined;
}

const findVerdict: Plan<Question, Verdict> = async ({ game }, { signal, solve, run, report }) => {
  await new Promise((resume) => setTimeout(resume, SETTLE_MS));
  if (signal.aborted) return;
  const position = positionOf(game);
  const { goal, direction } = game;
  const found = await solve(position, { goal, direction });
  if (found.winnable === undefined) return { status: 'unknown', limit: found.limit };
  if (found.winnable || goal) return verdictOf(found);
  // The proof stands even if this second search fails.
  report(verdictOf(found));
  const { jumps, ...best } = await run('bestFinish', position, {
    direction,
    timeLimitMs: BEST_FINISH_LIMIT_MS,
  });
  // One peg, or one empty hole, is proven out of reach, so two cannot be bettered.
  best.proven ||= best.pegsLeft === 2;
  return verdictOf(remember(position, { direction }, { winnable: false, line: jumps, best }));
};

/**
 * Whether the game can be won. Each answer is tied to its game, so none can show late. Unless it
 * `searches`, only what is already known is told.
 */
export function useVerdict(game: Game, searches = true): Judge {
  const hostsLimits = useContext(SearchLimitsContext);
  const hydrated = useHydrated();
  const atSight = useMemo(() => verdictAtSight(game, hydrated), [game, hydrated]);
  const firstQuestion = useMemo(() => ({ game }), [game]);
  const [retry, setRetry] = useState<Question>();
  const question: Question = retry?.game === game ? retry : firstQuestion;
  const limits = question.limits ?? hostsLimits ?? {};
  const search = usePlan(atSight || !searches ? undefined : question, findVerdict, {
    ...limits,
    showsProgress: true,
  });

  const pending: Verdict =
    search.status === 'failed'
      ? { status: 'failed' }
      : { status: 'checking', positions: search.progress?.positions };
  const verdict = atSight ?? search.answer ?? pending;
  const nextLimits = verdict.status === 'unknown' ? raiseLimit(limits, verdict.limit) : limits;
  return {
    verdict,
    searchAgain: nextLimits && (() => setRetry({ game, limits: nextLimits })),
  };
}
