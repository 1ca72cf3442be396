import { analyze, bestFinish } from '@peg/core';
import { readCases } from '../packages/core/test/cases.js';
import { timed, type Bench } from './report.js';

export async function run(bench: Bench): Promise<void> {
  const times: number[] = [];
  let unknown = 0;
  for (const { position, goal } of readCases('english').filter(({ winnable }) => winnable)) {
    const { result, ms } = await timed(() => analyze(position, { goal }));
    times.push(ms);
    unknown += result.jumps.filter(({ verdict }) => verdict === 'unknown').length;
  }
  const targets = { median: 1 / 10, p90: 1 / 2, worst: 1 / 8 };
  bench.row('analyze, winnable English', times, targets, `${unknown} unknown`);

  for (const board of ['English', 'Triangle']) await measureBestFinish(bench, board);
}

async function measureBestFinish(bench: Bench, board: string): Promise<void> {
  const times: number[] = [];
  let unproven = 0;
  for (const { position, fewestPegs } of readCases(board.toLowerCase())) {
    if (fewestPegs === undefined) continue;
    const { result, ms } = await timed(() => bestFinish(position));
    times.push(ms);
    if (!result.proven) unproven++;
    else if (result.pegsLeft !== fewestPegs) throw new Error(`Wrong on ${position.pegs}`);
  }
  bench.row(`bestFinish, ${board}`, times, { worst: 2 }, `${unproven} unproven`);
}
