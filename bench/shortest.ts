import { createPosition, shortestSolution, type ShortestResult } from '@peg/core';
import { classicProblems, type Problem } from '../packages/core/test/cases.js';
import { aim, timed, type Bench, type Targets } from './report.js';

export async function run(bench: Bench): Promise<void> {
  async function measure(
    board: string,
    vacancy: string,
    finish: string,
    known: number,
    targets?: Targets,
  ): Promise<void> {
    const position = createPosition(board, { empty: [vacancy] });
    const options = { goal: [finish], timeLimitMs: Infinity };
    const { result, ms } = await timed(() => shortestSolution(position, options));
    if (result.status !== 'solved' || !result.proven || result.moves !== known) {
      throw new Error(`Wrong fewest moves on ${board}`);
    }
    bench.row(
      `shortestSolution, ${board} ${vacancy} to ${finish}`,
      [ms],
      targets,
      `${known} moves`,
    );
  }

  await measure('triangle-4', 'a2', 'b2', 5);
  await measure('triangle-5', 'c5', 'c5', 9);
  await measure('triangle-6', 'c5', 'c5', 9);
  await measure('triangle-7', 'a3', 'a5', 12);
  await measure('english', 'd4', 'd4', 18, { worst: 3 });

  await measureProblems(bench, 'english', { worst: 3 });
  await measureProblems(bench, 'european', { worst: 10 });
  await measureRecord(bench, 'triangle-8', 'a7', 13);
  await measureRecord(bench, 'wiegleb', 'e5', 24);
}

async function shortestWithin10Y(
  bench: Bench,
  { position, goal }: Omit<Problem, 'winnable'>,
): Promise<Extract<ShortestResult, { status: 'solved' }> & { ms: number }> {
  const timeLimitMs = 10 * bench.yardstickMs;
  const { result, ms } = await timed(() => shortestSolution(position, { goal, timeLimitMs }));
  if (result.status !== 'solved') throw new Error(`Missed a solution of ${position.pegs}`);
  return { ...result, ms };
}

async function measureProblems(bench: Bench, board: string, targets: Targets): Promise<void> {
  const times: number[] = [];
  let proven = 0;
  for (const problem of classicProblems().filter(({ position }) => position.board.id === board)) {
    const result = await shortestWithin10Y(bench, problem);
    times.push(result.ms);
    if (result.proven) proven++;
  }
  const note = `${proven} proven ${aim('all', proven === times.length)}`;
  bench.row(`shortestSolution, ${board} problems`, times, targets, note);
}

async function measureRecord(
  bench: Bench,
  board: string,
  hole: string,
  most: number,
): Promise<void> {
  const position = createPosition(board, { empty: [hole] });
  const { moves, proven, ms } = await shortestWithin10Y(bench, { position, goal: [hole] });
  const note = `${moves} moves${proven ? ', proven' : ''} ${aim(`${most}`, moves <= most)}`;
  bench.row(`shortestSolution, ${board} ${hole} to ${hole}`, [ms], {}, note);
}
