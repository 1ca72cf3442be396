import { expect, it } from 'vitest';
import {
  countMoves,
  createGame,
  generatePuzzle,
  parseJumps,
  parsePosition,
  solve,
  withPeg,
} from '../index.js';

const { start } = createGame();

it.each([
  ['"dificulty". Use difficulty', () => generatePuzzle({ seed: 1, dificulty: 'hard' })],
  ['"numberfrom". Use numberFrom', () => parseJumps('4-1', start, { numberfrom: 1 })],
  ['"gaol". Use goal', () => solve(start, { gaol: ['a1'] })],
  ['"time_limit". Use timeLimitMs', () => solve(start, { time_limit: 1 })],
  ['Options are an object, but got 7', () => parseJumps('4-1', start, 7)],
  ['Options are an object, but got "x"', () => parsePosition('x x .', 'x')],
  ['true to fill the hole', () => withPeg(start, 'a2')],
  ['Expected a list of jumps', () => countMoves(createGame())],
])('a mistaken call is told: %s', async (cause, call) => {
  await expect(async () => call()).rejects.toMatchObject({
    name: 'PegError',
    message: expect.stringContaining(cause),
  });
});

it("passes over a caller's own keys", async () => {
  const problem = { board: 'triangle-5', empty: ['a1'], goal: ['b3'], title: 'To the middle' };
  expect(await solve(createGame(problem).start, problem)).toMatchObject({ status: 'unsolvable' });
});

it.each(['timestamp', 'maxTimeMs', 'pegColor', 'legs', 'emptyLabel', 'boardId', 'signature'])(
  'passes over %s, which only resembles an option',
  async (key) => {
    expect(createGame({ [key]: 1 })).toEqual(createGame());
    expect(await solve(start, { [key]: 1 })).toMatchObject({ status: 'solved' });
  },
);

it('passes over a near miss that stands beside the real option', async () => {
  expect(await generatePuzzle({ seed: 1, speed: 2 })).toEqual(await generatePuzzle({ seed: 1 }));
});
