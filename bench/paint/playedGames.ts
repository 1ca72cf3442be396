import { analyze, applyJump, createGame, legalJumps, type Jump } from '@peg/core';

/** An English game in which the player keeps the win for `safeJumps` jumps, then plays anything. */
export async function playedGame(safeJumps: number): Promise<Jump[]> {
  let position = createGame({ board: 'english' }).start;
  const line: Jump[] = [];
  for (;;) {
    const { jumps = undefined } =
      line.length < safeJumps ? await analyze(position, { goal: ['d4'] }) : {};
    const choices =
      jumps?.filter(({ verdict }) => verdict === 'winning').map(({ jump }) => jump) ??
      legalJumps(position);
    if (choices.length === 0) return line;
    // Varied, and the same in every run.
    line.push(choices[(7 * line.length + safeJumps) % choices.length]);
    position = applyJump(position, line[line.length - 1]);
  }
}
