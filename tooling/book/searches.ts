// The long searches, each run once and then remembered on disk. They are bounded by memory or by
// work done, never by a clock, so their answers are the same on every machine.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  countMoves,
  countSolutions,
  ratePuzzle,
  shortestSolution,
  type Game,
  type Jump,
} from '@peg/core';
import { SOLUTION_COUNTS } from '../../packages/core/src/problems/data.ts';
import { problems } from '../../packages/core/src/problems/problems.ts';
import { budgetFor } from '../../packages/core/src/search/limits.ts';
import { readQuestion } from '../../packages/core/src/search/question.ts';
import { runAtOnce, withEffort } from '../../packages/core/src/search/runSearch.ts';
import { solveSteps } from '../../packages/core/src/solver/solve.ts';
import { idOf } from './identity.ts';

const FILE = '.cache/book.jsonl';

const lines = existsSync(FILE) ? readFileSync(FILE, 'utf8').trim().split('\n') : [];
const answers = new Map<string, unknown>(lines.map((line) => JSON.parse(line)));

function keep(question: string, answer: unknown): void {
  answers.set(question, answer);
  mkdirSync(dirname(FILE), { recursive: true });
  appendFileSync(FILE, `${JSON.stringify([question, answer])}\n`);
}

/** The answer to a question, which `find` is asked for only the first time. */
async function remembered<Answer>(question: string, find: () => Promise<Answer>): Promise<Answer> {
  if (!answers.has(question)) keep(question, await find());
  return answers.get(question) as Answer;
}

/** As `remembered`, for a search that does not pause. */
export function rememberedAtOnce<Answer>(question: string, find: () => Answer): Answer {
  if (!answers.has(question)) keep(question, find());
  return answers.get(question) as Answer;
}

const optionsFor = ({ goal, direction }: Game, memoryLimitMb: number) =>
  ({ goal, ...(direction && { direction }), memoryLimitMb, timeLimitMs: Infinity }) as const;

export interface ParLine {
  readonly jumps: Jump[];
  readonly proven: boolean;
}

/** The shortest solution known, or null. A line in the book stands until one is shorter or proven. */
export async function parLineOf(game: Game, memoryLimitMb: number): Promise<ParLine | null> {
  const id = idOf(game);
  const known = problems.find((problem) => problem.id === id);
  if (known?.parProven) return { jumps: known.solution, proven: true };
  const found = await remembered(`par ${memoryLimitMb} ${id}`, async () => {
    const result = await shortestSolution(game.start, optionsFor(game, memoryLimitMb));
    return result.status === 'solved' ? { jumps: result.jumps, proven: result.proven } : null;
  });
  const isBetter = found && (!known || found.proven || countMoves(found.jumps) < known.par);
  return known && !isBetter ? { jumps: known.solution, proven: false } : found;
}

/** The number of solutions in decimal, or null if the count does not fit in the memory. */
export async function solutionCountOf(game: Game, memoryLimitMb: number): Promise<string | null> {
  const id = idOf(game);
  if (id in SOLUTION_COUNTS) return SOLUTION_COUNTS[id];
  return remembered(`count ${memoryLimitMb} ${id}`, async () => {
    const result = await countSolutions(game.start, optionsFor(game, memoryLimitMb));
    return result.status === 'counted' ? String(result.solutions) : null;
  });
}

/** A candidate is given up after this many positions, as there are always others. */
const EFFORT = 100_000;

/** Whether a short search finds a solution, playing forwards. */
export function isSoonSolved(game: Game): Promise<boolean> {
  return remembered(`solve ${idOf(game)}`, async () => {
    const budget = budgetFor(64);
    const steps = solveSteps(readQuestion(game.start, game), budget);
    return runAtOnce(withEffort(EFFORT, budget, steps))?.status === 'solved';
  });
}

export function ratingOf(game: Game): Promise<number> {
  return remembered(`rating ${idOf(game)}`, async () => {
    const result = await ratePuzzle(game, { timeLimitMs: Infinity });
    if (result.status !== 'rated') throw new Error(`Problem ${idOf(game)} could not be rated.`);
    return result.rating;
  });
}
