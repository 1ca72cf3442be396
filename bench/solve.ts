import { createPosition, equivalentHoles, getBoard, solve } from '@peg/core';
import {
  classicProblems,
  readCases,
  readDiagonalCases,
  readWiderCases,
  type Problem,
} from '../packages/core/test/cases.js';
import { timed, type Bench, type Targets } from './report.js';

/** The slowest that a search of English positions turned up, each as its empty holes and its goal. All are lost. */
const SLOW_ENGLISH = [
  ['b3 b5 c5 c6', 'd1'],
  ['d4 b5 c4 c5 f5 c6'],
  ['c2 b3 c3 d3 d4 c6'],
  ['d3 b4 d4 e4', 'd2'],
  ['d4 e4 f4 b5 c5 d6'],
  ['d3 e4 f4 e5 f5 d6', 'd3'],
  ['d3 e3 f3 e4 f4', 'd1'],
  ['d2 d3 d4 e4 f4', 'd4'],
];

/** Every finish from every vacancy, up to the symmetry of the vacancy. All must be solvable. */
function everyProblemOn(board: string): Problem[] {
  return equivalentHoles(board).flatMap(([vacancy]) =>
    getBoard(board).holes.map(({ id }) => ({
      position: createPosition(board, { empty: [vacancy] }),
      goal: [id],
      winnable: true,
    })),
  );
}

export async function run(bench: Bench): Promise<void> {
  async function measure(label: string, problems: Problem[], targets: Targets): Promise<void> {
    const times: number[] = [];
    let [unknown, missedWins] = [0, 0];
    for (const { position, goal, winnable } of problems) {
      const timeLimitMs = 5 * bench.yardstickMs;
      const { result, ms } = await timed(() => solve(position, { goal, timeLimitMs }));
      times.push(ms);
      if (result.status === 'unknown')
        [unknown, missedWins] = [unknown + 1, missedWins + +winnable];
      else if ((result.status === 'solved') !== winnable)
        throw new Error(`Wrong on ${position.pegs}`);
    }
    bench.row(label, times, targets, `${unknown} unknown, ${missedWins} wins missed`);
  }

  const quick = { median: 1 / 200, p90: 1 / 20, worst: 1 };
  await measure('English cases', readCases('english'), quick);
  await measure('Triangle cases', readCases('triangle'), quick);
  await measure('European cases', readCases('european'), { median: 1 / 50, p90: 1 });
  await measure('English and European problems', classicProblems(), {
    median: 1 / 50,
    worst: 1 / 2,
  });
  await measure('Cases on other boards', readWiderCases(), { p90: 1 / 50, worst: 1 });
  await measure('Diagonal cases', readDiagonalCases(), { p90: 1 / 20, worst: 4 });
  await measure('English problems, diagonal', everyProblemOn('english-diagonal'), {
    p90: 1 / 20,
    worst: 1 / 2,
  });
  const slowest = SLOW_ENGLISH.map(([empty, finish]) => ({
    position: createPosition('english', { empty: empty.split(' ') }),
    goal: finish ? [finish] : undefined,
    winnable: false,
  }));
  await measure('The slowest English positions known', slowest, { worst: 1 / 4 });
  const centre = { position: createPosition('european', { empty: ['d4'] }), winnable: false };
  await measure('Refusing the European centre', [centre], { worst: 1 / 100 });
}
