// Texts as people paste them, by what makes each hard to read.
import { describe, expect, test } from 'vitest';
import { attempt } from '../../../test/fixtures/games.js';
import { beside, draw, POSITION_FORMS } from '../../../test/fixtures/textForms.js';
import { createGame } from '../../game/createGame.js';
import { seek } from '../../game/history.js';
import { positionOf } from '../../game/replay.js';
import { formatJumps, formatPosition, formatTathamId, parseJumps, readText } from '../index.js';

const [triangle, english] = [createGame(), createGame({ board: 'english' })];
const TRIANGLE_JUMPS = 'a3-a1, c3-a3, a1-c3';
const ENGLISH_JUMPS = 'd6-d4, f5-d5, f3-f5, e7-e5';

const after = (game, text: string, played = 99) => {
  const jumps = parseJumps(text, game.start).slice(0, played);
  return positionOf(seek({ ...game, jumps }, jumps.length));
};
const [small, cross] = [after(triangle, TRIANGLE_JUMPS), after(english, ENGLISH_JUMPS)];
const eachRow = (diagram: string, write: (row: string, index: number) => string) =>
  diagram.split('\n').map(write).join('\n');
const series = (caption: (played: number) => string) =>
  [0, 1, 2, 3].map((n) => `${caption(n)}\n${draw(after(triangle, TRIANGLE_JUMPS, n))}`).join('\n');
const fromBottom = (diagram: string) =>
  `${eachRow(diagram, (row, index) => `${7 - index} ${row}`)}\n  a b c d e f g`;

function framed(side: string, [topLeft, topRight, lowLeft, lowRight]: string[], lid: string) {
  const rows = eachRow(draw(cross), (row, index) => {
    const ends = { 1: [topLeft, topRight], 5: [lowLeft, lowRight] }[index] ?? [side, side];
    return `${index % 6 === 0 ? '    ' : ''}${ends[0]} ${row.trim()} ${ends[1]}`;
  });
  return `    ${lid}\n${rows}\n    ${lid}`;
}

describe('a certain position', () => {
  test.each([
    ['autocorrected dashes', POSITION_FORMS['autocorrected dashes'](cross), cross],
    ['an ellipsis', '.\n..\nx.x\nx…\nxxxxx', { pegs: 'a3 c3 a4 a5 b5 c5 d5 e5'.split(' ') }],
    ['bars as pegs', draw(small, '|.'), small],
    ['a frame of signs', framed('|', ['+---+', '+---+', '+---+', '+---+'], '+-------+'), cross],
    ['a frame of lines', framed('│', ['┌───┘', '└───┐', '└───┐', '┌───┘'], '─────────'), cross],
    ['row 1 at the bottom', fromBottom(draw(cross)), cross],
    ['wide spaces', formatPosition(small).replaceAll(' ', '\u3000'), small],
    ['the short Pegs ID', formatTathamId(cross).replace('7x7', '7'), cross],
  ])('with %s', (_, text, { pegs }) => {
    const [{ game, doubt }, ...others] = readText(text);
    expect([game.start.pegs, doubt, others]).toEqual([pegs, undefined, []]);
  });

  test.each([
    [`Start:${draw(small)}`, ['Start:']],
    [draw(small).replace('\n', '   <- top\n'), ['<- top']],
    [`#2 [407]\n${draw(small)}`, ['#2 [407]']],
    [`2024-03-01\n${draw(small)}`, ['2024-03-01']],
    [
      JSON.stringify({ id: 12, rows: draw(small).split('\n'), tags: ['a', 'easy'] }),
      ['id: 12', 'tags: ["a","easy"]'],
    ],
  ])('names what it passes over in %j', (text, skipped) => {
    expect(readText(text)).toEqual([{ kind: 'position', game: createGame(small), skipped }]);
  });
});

describe('a doubtful position', () => {
  const sheet = POSITION_FORMS.spreadsheet(cross);

  test.each([
    ...['o*', '01', '0x', 'ox', 'O#', 'xo', '10'].map((pair) => [draw(cross, pair), 'which-peg']),
    [POSITION_FORMS.decimals(cross), 'which-peg'],
    [draw(cross).replace('x x x', 'x x'), 'near-known-board'],
    [draw(cross).replace('x x x', 'x x x x'), 'near-known-board'],
    [sheet.replace('x,x,x,x', 'x,,x,x'), 'near-known-board'],
    [`${draw(cross)}\nfour over two, then six over five`, 'skipped-text'],
  ])('is among the readings of %j', (text, doubt) => {
    const readings = readText(text);
    expect(readings.map(({ game }) => game.start)).toContainEqual(cross);
    expect(new Set(readings.map((reading) => reading.doubt))).toEqual(new Set([doubt]));
  });
});

describe('jumps', () => {
  test.each([
    [beside(draw(triangle.start), '1. 4-1\n2. 6-4\n3. 1-6'), TRIANGLE_JUMPS],
    [beside('4-1\n6-4\n1-6', draw(triangle.start)), TRIANGLE_JUMPS],
    [beside(draw(english.start), 'd6 up\nf5 left\nf3 down\ne7 up'), ENGLISH_JUMPS],
    [`${fromBottom(draw(english.start))}\nd2-d4, f3-d3, f5-f3, e1-e3`, ENGLISH_JUMPS],
    [series((played) => `After move ${played}:`), TRIANGLE_JUMPS],
    [series((played) => `--- Step ${played} (${14 - played} pegs) ---`), TRIANGLE_JUMPS],
  ])('bring their own start in %j', (text, jumps) => {
    const [{ game, doubt }, ...others] = readText(text, { game: createGame({ board: 'wiegleb' }) });
    expect([formatJumps(game.jumps), doubt, others]).toEqual([jumps, undefined, []]);
  });

  test.each(['(or 9-2)', '(now 1-6 wins)', '# 1-6', 'and one to six', '2024-01-06'])(
    'are in doubt when %j is passed over',
    (part) => {
      expect(readText(`4-1\n6-4\n${part}`)).toMatchObject([
        { doubt: 'skipped-text', skipped: [part] },
      ]);
    },
  );

  test.each(['4-1\nfoo\n1-6', '4-1, foo, 1-6', '1. 4-1\n2. foo\n3. 1-6'])(
    'blame the word in %j, and not the jump after it',
    (text) => {
      expect(attempt(() => readText(text))).toMatchObject({
        details: { jumpIndex: 1, reason: 'unknown-hole', hole: 'foo' },
      });
    },
  );
});

describe('a start and a finish', () => {
  const [start, finish] = [draw(english.start), draw(cross)];
  const game = createGame({ board: 'english', goal: cross.pegs });

  test.each([`Start:\n${start}\nFinish:\n${finish}`, beside(start, finish, '->')])(
    'are a position and its goal in %j',
    (text) => {
      const [first, ...others] = readText(text);
      expect([first.game, first.doubt, others]).toEqual([game, undefined, []]);
    },
  );

  test('are only the likeliest reading when nothing says so', () => {
    const readings = readText(`${start}\n\n${finish}`);
    expect(readings.map((reading) => reading.game)).toEqual([game, english, createGame(cross)]);
    expect(readings[0].doubt).toBe('several-diagrams');
  });
});
