import {
  applyJump,
  legalJumps,
  positionOf,
  seek,
  statusOf,
  type Game,
  type Jump,
  type JumpVerdict,
} from '@peg/core';
import { runTask } from '../../search/runTask.js';
import { prove, recall, remember } from '../common/proofs.js';
import type { Search } from '../../search/useSearch.js';

/** What is proven about a game at its cursor. Whatever is absent is not known. */
export interface Standing {
  readonly winnable?: boolean;
  /** In a lost game, the cursor just before the losing jump, or null if it was never winnable. */
  readonly lastWinnable?: number | null;
  readonly jumps: { readonly jump: Jump; readonly verdict: JumpVerdict }[];
  readonly finish?: { readonly pegsLeft: number; readonly proven: boolean };
}

/** Short tries come first, so that easy answers show while hard ones are still being sought. */
const TRIES_MS = [300, 1500, 6000];
const VERDICT_MS = 5000;
const FINISH_MS = 3000;

/** Puts together the proofs at hand, with no search. A lost game stays lost. */
export function standingOf(game: Game): Standing {
  const position = positionOf(game);
  const past = Array.from(
    { length: game.cursor + 1 },
    (_, cursor) => recall(positionOf(seek(game, cursor)), game.goal)?.winnable,
  );
  if (statusOf(game) === 'stuck') past[game.cursor] = false;
  const firstLost = past.indexOf(false);
  const jumps = legalJumps(position).map((jump): Standing['jumps'][number] => {
    const winnable = firstLost < 0 && recall(applyJump(position, jump), game.goal)?.winnable;
    return { jump, verdict: winnable === undefined ? 'unknown' : winnable ? 'winning' : 'losing' };
  });
  if (firstLost === 0) return { winnable: false, lastWinnable: null, jumps };
  if (firstLost > 0) {
    return { winnable: false, jumps, ...(past[firstLost - 1] && { lastWinnable: firstLost - 1 }) };
  }
  if (jumps.some(({ verdict }) => verdict === 'winning')) return { winnable: true, jumps };
  return { winnable: past[game.cursor], jumps };
}

async function judgeJumps(game: Game, signal: AbortSignal, timeLimitMs: number): Promise<void> {
  const [position, { goal }] = [positionOf(game), game];
  const { jumps } = await runTask('analyze', position, { goal, signal, timeLimitMs });
  for (const { jump, verdict } of jumps) {
    if (verdict === 'unknown') continue;
    remember(applyJump(position, jump), goal, { winnable: verdict === 'winning' });
    if (verdict === 'winning') remember(position, goal, { winnable: true });
  }
  if (jumps.every(({ verdict }) => verdict === 'losing')) {
    remember(position, goal, { winnable: false });
  }
}

async function findTurn(game: Game, signal: AbortSignal, timeLimitMs: number): Promise<void> {
  const { status, losingJump } = await runTask('reviewGame', game, { signal, timeLimitMs });
  const note = (cursor: number, winnable: boolean): void =>
    remember(positionOf(seek(game, cursor)), game.goal, { winnable });
  if (status === 'never-winnable') note(0, false);
  if (losingJump === null) return;
  note(losingJump, true);
  note(losingJump + 1, false);
}

/** First the verdict. Then each jump's, or in a lost game, where it turned and what is left. */
export const consult: Search<Game, Standing> = async (game, signal, report) => {
  const position = positionOf(game);
  let standing = standingOf(game);
  const learn = (finish = standing.finish): void =>
    report((standing = { ...standingOf(game), finish }));

  if (standing.winnable === undefined) {
    await prove(position, { goal: game.goal, signal, timeLimitMs: VERDICT_MS });
    learn();
  }
  for (const timeLimitMs of TRIES_MS) {
    if (standing.jumps.every(({ verdict }) => verdict !== 'unknown')) break;
    await judgeJumps(game, signal, timeLimitMs);
    learn();
  }
  if (standing.winnable !== false) return;

  const seekFinish = async (): Promise<void> => {
    if (standing.jumps.length === 0) return;
    learn(await runTask('bestFinish', position, { signal, timeLimitMs: FINISH_MS }));
  };
  const seekTurn = async (): Promise<void> => {
    for (const timeLimitMs of TRIES_MS) {
      if (standing.lastWinnable !== undefined) break;
      await findTurn(game, signal, timeLimitMs);
      learn();
    }
  };
  await Promise.all([seekFinish(), seekTurn()]);
};
