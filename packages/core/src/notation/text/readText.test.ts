import { describe, expect, test } from 'vitest';
import { createGame } from '../../game/createGame.js';
import { seek } from '../../game/history.js';
import { positionOf } from '../../game/replay.js';
import {
  formatJumps,
  formatPosition,
  formatTathamId,
  parseJumps,
  readText,
  serializeGame,
} from '../index.js';

const triangle = createGame();
const english = createGame({ board: 'english' });

function gameAfter(text: string) {
  const jumps = parseJumps(text, triangle.start);
  return seek({ ...triangle, jumps }, jumps.length);
}
const midGame = () => gameAfter('a3-a1 c3-a3');

test.each([formatPosition, formatTathamId])('reads a position written by %o', (format) => {
  expect(readText(format(english.start), { game: triangle })).toEqual([
    { kind: 'position', game: english },
  ]);
});

test('a position keeps the goal only on the same board', () => {
  const shown = createGame({ goal: ['a1'] });
  expect(readText(formatPosition(positionOf(midGame())), { game: shown })[0].game.goal).toEqual([
    'a1',
  ]);
  expect(readText(formatPosition(english.start), { game: shown })[0].game.goal).toBeUndefined();
});

test('reads a saved game, alone or in a link', () => {
  const saved = serializeGame(midGame());
  for (const text of [` ${saved}\n`, `https://example.test/#/play?game=${saved}&x=1`]) {
    expect(readText(text, { game: english })).toEqual([{ kind: 'game', game: midGame() }]);
  }
});

test.each([
  'See https://example.test/#/game/SAVED.',
  'https://example.test/#/game/SAVED thanks',
  'Try [this one](https://example.test/v2-demo/#/game/SAVED), then\nwrite back!',
  'My game is "SAVED"--can you finish it?',
])('finds the saved game in %j', (sentence) => {
  const saved = serializeGame(midGame());
  const [{ kind, game, doubt }, ...others] = readText(sentence.replace('SAVED', saved));
  expect([kind, game, doubt, others]).toEqual(['game', midGame(), undefined, []]);
  const cut = sentence.replace('SAVED', saved.slice(0, -2));
  expect(() => readText(cut, { game: english })).toThrow(/cut short/);
});

test.each(['a3-a1, c3-a3', '1. 4 to 1\n2. 6 to 4'])('reads %j as jumps ready to redo', (text) => {
  const [{ game }, ...others] = readText(text, { game: triangle });
  expect([formatJumps(game.jumps), game.cursor, others]).toEqual(['a3-a1, c3-a3', 0, []]);
});

test('jumps begin from the position shown', () => {
  const [{ game }] = readText('b5-b3', { game: midGame() });
  expect(game.start.pegs).toEqual(positionOf(midGame()).pegs);
});

test("offers a solution's own vacancy when the one shown does not fit", () => {
  const readings = readText('a5-c5, d5-b5, c3-c5, a1-c3', { game: triangle });
  expect(readings).toMatchObject([
    { doubt: 'other-start', game: { start: createGame({ empty: ['c5'] }).start } },
  ]);
});

test("offers a solution's own board when no vacancy on the one shown fits", () => {
  const readings = readText('4-1, 6-4, 15-6, 3-10', { game: english });
  expect(readings).toMatchObject([{ doubt: 'other-start', game: { start: triangle.start } }]);
  const crosses = readText('d2-d4, f3-d3, e1-e3, e4-e2', { game: triangle });
  expect(crosses.map(({ game }) => game.start.board.id)).toEqual(['english', 'european']);
});

describe('a diagram with its jumps', () => {
  const puzzle = createGame({ board: 'english', empty: ['d4', 'd6'] });
  const diagram = formatPosition(puzzle.start);
  const drawn = (peg: string, hole: string) => diagram.replaceAll('●', peg).replaceAll('○', hole);
  const numbered = drawn('1', '0')
    .split('\n')
    .map((row, index) => `${index + 1} ${row}`);
  const jumps = 'd2-d4, f3-d3, e1-e3';

  test.each([
    `${diagram}\n\n${jumps}`,
    `${drawn('x', '.')}\n${jumps}`.replaceAll('\n', '\r\n\r\n'),
    `Holes d4 and d6 are empty\n${drawn('o', 'x')}\no = peg\nSolution: ${jumps}`,
    `${drawn('1', '0')}\n1. 5 to 17\n2. 12 to 10\n3. 3 to 11`,
    `${drawn('a', 'b')}\nd2d4 f3d3 e1e3`,
    `  1 2 3 4 5 6 7\n${numbered.join('\n')}\n${jumps}`,
    `${diagram}\nPeg 5 jumps to 17\nPeg 12 jumps to 10\nPeg 3 jumps to 11`,
    `${formatTathamId(puzzle.start)}\n${jumps}`,
    `${jumps}\n${diagram}`,
  ])('plays them from the diagram in %j, whatever is shown', (text) => {
    for (const shown of [english, triangle]) {
      const [{ kind, game, doubt }, ...others] = readText(text, { game: shown });
      expect([kind, game.start, doubt, others]).toEqual(['jumps', puzzle.start, undefined, []]);
      expect(formatJumps(game.jumps)).toBe(jumps);
    }
  });

  test.each([
    [`${diagram}\nd6-d4`, /Jump 1.*d6 has no peg/],
    [`${diagram}\nBegin with d6-d4`, /Jump 1.*d6 has no peg/],
    [`${diagram}\nSolution: d2-d4, d5-d3, d7-d5`, /Jump 3.*d6 has no peg/],
    [`${diagram.replace('● ● ● ● ● ● ●', '● ● ● ● ● ●')}\n${jumps}`, /Row 3 has 6 cells/],
  ])('refuses %j, though the jumps fit the position shown', (text, error) => {
    expect(() => readText(text, { game: english })).toThrow(error);
  });

  test.each([
    ['Figure 3-1', undefined],
    ['From d4 to d6', 'skipped-text'],
    ['Puzzle 12 of 40\nPrinted in 1985, pages 7 and 8', undefined],
  ])('takes %j for a caption, and names it', (caption, doubt) => {
    for (const text of [`${caption}\n${diagram}`, `${diagram}\n${caption}`]) {
      expect(readText(text, { game: triangle })).toEqual([
        { kind: 'position', game: puzzle, doubt, skipped: caption.split('\n') },
      ]);
    }
  });

  const [first, second, third] = ['', 'a3-a1', 'a3-a1 c3-a3'].map((played) =>
    formatPosition(played ? positionOf(gameAfter(played)) : triangle.start),
  );

  test.each([
    [first, second, third].join('\n\n'),
    [first, 'a3-a1', second, 'c3-a3', third].join('\n'),
    ['a3-a1', second, 'c3-a3', third].join('\n'),
    `a3-a1, c3-a3\n${third}`,
    '# 1\n# 2 3\n# 4 5 6\n# 7 8 9 10\n# 11 12 13 14 15\n4-1, 6-4',
    '*******\nMy game\n*******\n4-1, 6-4',
  ])('finds no other start in %j', (text) => {
    const { game } = readText(text, { game: triangle }).at(-1)!;
    expect([game.start, formatJumps(game.jumps)]).toEqual([triangle.start, 'a3-a1, c3-a3']);
  });
});

test('offers each board that a flat list may be', () => {
  const readings = readText(`${'1'.repeat(18)}0${'1'.repeat(18)}`, { game: triangle });
  expect(readings.map(({ game }) => game.start.board.id)).toEqual(['european', 'hexagon-37']);
});

test.each([
  ['a3-a1, b5-b9', /Jump 2, "b5-b9"/],
  ['1-4\n4-1', /Jump 1, "1-4"/],
  ['x x x\no + #\nx x x', /symbols/],
  ['v99-english-abc', /newer version/],
  ['v1-english-abc', /cut short/],
  ['x'.repeat(1_000_001), /1 MB/],
])('gives the error that fits what was meant (%#)', (text, error) => {
  expect(() => readText(text, { game: triangle })).toThrow(error);
});
