import { analyze, bestFinish } from '@peg/core';
import { readCases, readDiagonalCases, type Case } from '../packages/core/test/cases.js';
import { timed, type Bench, type Targets } from './report.js';

export async function run(bench: Bench): Promise<void> {
  await measureAnalyze(bench, 'English', readCases('english'), {
    median: 1 / 10,
    p90: 1 / 2,
    worst: 1 / 8,
  });
  await measureAnalyze(bench, 'diagonal', readDiagonalCases(), { median: 1 / 10, p90: 1 / 2 });
  await measureBestFinish(bench, 'English', readCases('english'));
  await measureBestFinish(bench, 'Triangle', readCases('triangle'));
  await measureBestFinish(bench, 'diagonal', readDiagonalCases());
}

async function measureAnalyze(
  bench: Bench,
  label: string,
  cases: Case[],
  targets: Targets,
): Promise<void> {
  const times: number[] = [];
  let unknown = 0;
  for (const { position, goal } of cases.filter(({ winnable }) => winnable)) {
    const { result, ms } = await timed(() => analyze(position, { goal }));
    times.push(ms);
    unknown += result.jumps.filter(({ verdict }) => verdict === 'unknown').length;
  }
  bench.row(`analyze, winnable ${label}`, times, targets, `${unknown} unknown`);
}

async function measureBestFinish(bench: Bench, label: string, cases: Case[]): Promise<void> {
  const times: number[] = [];
  let unproven = 0;
  for (const { position, fewestPegs } of cases) {
    if (fewestPegs === undefined) continue;
    const { result, ms } = await timed(() => bestFinish(position));
    times.push(ms);
    if (!result.proven) unproven++;
    else if (result.pegsLeft !== fewestPegs) throw new Error(`Wrong on ${position.pegs}`);
  }
  bench.row(`bestFinish, ${label}`, times, { worst: 2 }, `${unproven} unproven`);
}
