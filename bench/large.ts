// Boards on which a search may meet its limits: 10Y, and the default memory.
import {
  applyJump,
  createPosition,
  legalJumps,
  parseGame,
  possibleFinishes,
  solve,
  type Goal,
  type Position,
} from '@peg/core';
import { seededRandom } from '../packages/core/src/puzzles/random.js';
import { readHardPositions } from '../packages/core/test/cases.js';
import { aim, timed, type Bench } from './report.js';

interface Question {
  readonly position: Position;
  readonly goal?: Goal;
}

const RANDOM_GAMES = 3;

export async function run(bench: Bench): Promise<void> {
  async function measure(label: string, questions: Question[], leastShare: number): Promise<void> {
    const times: number[] = [];
    const counts = { solved: 0, unsolvable: 0, unknown: 0 };
    for (const { position, goal } of questions) {
      const timeLimitMs = 10 * bench.yardstickMs;
      const { result, ms } = await timed(() => solve(position, { goal, timeLimitMs }));
      times.push(ms);
      counts[result.status]++;
    }
    const isMet = counts.solved + counts.unsolvable >= leastShare * questions.length;
    const target = aim(`${100 * leastShare}% decided`, isMet);
    const note = `${counts.solved} won, ${counts.unsolvable} lost, ${counts.unknown} unknown`;
    bench.row(label, times, {}, `${note} ${target}`);
  }

  await measure('Hard positions', readHardPositions(), 0.7);
  await measure('Wiegleb, from random play', randomPlay('wiegleb', 'e5'), 0.95);
  const { start } = parseGame('v1-triangle-9-8c94id4q78fgbm1c4v1c3');
  await measure('A rare win on triangle 9', [{ position: start }], 1);
  const diamond = createPosition('diamond-41', { empty: ['d2'] });
  await measure('diamond-41, d2 to f8', [{ position: diamond, goal: ['f8'] }], 1);
}

/** Every position of some seeded games. Every other one has a goal that its class allows. */
function randomPlay(board: string, vacancy: string): Question[] {
  const random = seededRandom(board);
  const pick = <Item>(items: readonly Item[]): Item => items[random(items.length)];
  const questions: Question[] = [];
  for (let game = 0; game < RANDOM_GAMES; game++) {
    let position = createPosition(board, { empty: [vacancy] });
    while (legalJumps(position).length > 0) {
      const goal = questions.length % 2 ? [pick(possibleFinishes(position))] : undefined;
      questions.push({ position, goal });
      position = applyJump(position, pick(legalJumps(position)));
    }
  }
  return questions;
}
