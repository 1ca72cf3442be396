import {
  applyJump,
  legalJumps,
  play,
  positionOf,
  seek,
  statusOf,
  type Game,
  type Jump,
  type JumpVerdict,
} from '@peg/core';
import { recall, remember } from '../../search/findings.js';
import type { Plan, PlanTools } from '../../search/runPlan.js';

/** What is proven about a game at its cursor. Whatever is absent is not known. */
export interface Standing {
  readonly winnable?: boolean;
  /** In a lost game, the cursor just before the losing jump, or null if it was never winnable. */
  readonly lastWinnable?: number | null;
  readonly jumps: { readonly jump: Jump; readonly verdict: JumpVerdict }[];
  readonly finish?: { readonly pegsLeft: number; readonly proven: boolean };
}

type Tools = PlanTools<Standing>;

const LONGEST_TRY_MS = 6000;
const LOOK_AHEAD_MS = 1500;
const VERDICT_MS = 5000;
const FINISH_MS = 3000;

/** Beyond this many holes, a search seldom ends in a proof, so the coach starts none. */
export const MOST_SEARCHED_HOLES = 150;

/** Puts together the proofs at hand, with no search. A lost game stays lost. */
export function standingOf(game: Game): Standing {
  const position = positionOf(game);
  const past = Array.from(
    { length: game.cursor + 1 },
    (_, cursor) => recall(positionOf(seek(game, cursor)), game)?.winnable,
  );
  if (statusOf(game) === 'stuck') past[game.cursor] = false;
  const firstLost = past.indexOf(false);
  const jumps = legalJumps(position, game).map((jump): Standing['jumps'][number] => {
    const winnable = firstLost < 0 && recall(applyJump(position, jump, game), game)?.winnable;
    return { jump, verdict: winnable === undefined ? 'unknown' : winnable ? 'winning' : 'losing' };
  });
  if (firstLost === 0) return { winnable: false, lastWinnable: null, jumps };
  if (firstLost > 0) {
    return { winnable: false, jumps, ...(past[firstLost - 1] && { lastWinnable: firstLost - 1 }) };
  }
  if (jumps.some(({ verdict }) => verdict === 'winning')) return { winnable: true, jumps };
  return { winnable: past[game.cursor], jumps };
}

const isJudged = ({ jumps }: Standing): boolean =>
  jumps.every(({ verdict }) => verdict !== 'unknown');

async function judgeJumps(game: Game, { run }: Tools, timeLimitMs: number): Promise<void> {
  const [position, { goal, direction }] = [positionOf(game), game];
  const { jumps } = await run('analyze', position, { goal, direction, timeLimitMs });
  for (const { jump, verdict } of jumps) {
    if (verdict === 'unknown') continue;
    remember(applyJump(position, jump, game), game, { winnable: verdict === 'winning' });
    if (verdict === 'winning') remember(position, game, { winnable: true });
  }
  if (jumps.every(({ verdict }) => verdict === 'losing')) {
    remember(position, game, { winnable: false });
  }
}

async function findLosingJump(game: Game, { run }: Tools, timeLimitMs: number): Promise<void> {
  const { status, losingJump } = await run('reviewGame', game, { timeLimitMs });
  const note = (cursor: number, winnable: boolean): unknown =>
    remember(positionOf(seek(game, cursor)), game, { winnable });
  if (status === 'never-winnable') note(0, false);
  if (losingJump === null) return;
  note(losingJump, true);
  note(losingJump + 1, false);
}

/** While the player thinks, judges the jumps that would follow each safe one. */
async function lookAhead(game: Game, { jumps }: Standing, tools: Tools): Promise<void> {
  const queue = jumps
    .filter(({ verdict }) => verdict === 'winning')
    .map(({ jump }) => play(game, jump))
    .filter((next) => statusOf(next) === 'playing');
  async function work(): Promise<void> {
    for (let next = queue.shift(); next; next = queue.shift()) {
      if (!isJudged(standingOf(next))) await judgeJumps(next, tools, LOOK_AHEAD_MS);
    }
  }
  // One core is left for the page. Searches that run at once go to different workers.
  const spareCores = Math.min(Math.max((navigator.hardwareConcurrency || 1) - 1, 1), 3);
  await Promise.all(Array.from({ length: spareCores }, work));
}

/** First the verdict. Then each jump's, or in a lost game, where it turned and what is left. */
export const findStanding: Plan<Game, Standing> = async (game, tools) => {
  const [position, { goal, direction }] = [positionOf(game), game];
  let standing = standingOf(game);
  const learn = (finish = standing.finish): void =>
    tools.report((standing = { ...standingOf(game), finish }));

  if (standing.winnable === undefined) {
    await tools.solve(position, { goal, direction, timeLimitMs: VERDICT_MS });
    learn();
  }
  for (const timeLimitMs of tools.tries(LONGEST_TRY_MS)) {
    if (isJudged(standing)) break;
    await judgeJumps(game, tools, timeLimitMs);
    learn();
  }
  if (standing.winnable !== false) return lookAhead(game, standing, tools);

  const seekFinish = async (): Promise<void> => {
    if (standing.jumps.length === 0) return;
    const { pegsLeft, proven } = await tools.run('bestFinish', position, {
      direction,
      timeLimitMs: FINISH_MS,
    });
    // With no goal, a lost game is one that cannot get down to one.
    learn({ pegsLeft, proven: proven || (!goal && pegsLeft === 2) });
  };
  const seekLosingJump = async (): Promise<void> => {
    for (const timeLimitMs of tools.tries(LONGEST_TRY_MS)) {
      if (standing.lastWinnable !== undefined) break;
      await findLosingJump(game, tools, timeLimitMs);
      learn();
    }
  };
  await Promise.all([seekFinish(), seekLosingJump()]);
};
