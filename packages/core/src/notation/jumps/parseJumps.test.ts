import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  attempt,
  catalogueBoards,
  choices,
  DISGUISES,
  expectError,
  games,
  playOut,
  SEEDED,
} from '../../../test/fixtures/games.js';
import { createGame } from '../../game/createGame.js';
import { PegError } from '../../model/errors.js';
import { applyJump } from '../../rules/jumps.js';
import { createPosition } from '../../rules/position.js';
import { formatJumps } from './formatJumps.js';
import { parseJumps } from './parseJumps.js';

const english = createGame({ board: 'english' }).start;
const triangle = createGame().start;
const read = (text, start, options?) => formatJumps(parseJumps(text, start, options));

const ENGLISH = 'd2-d4, f3-d3, e1-e3, e4-e2, c1-e1-e3';
const ENGLISH_FORMS = [
  ENGLISH,
  'd2-d4 f3-d3 e1-e3 e4-e2 c1-e1-e3.',
  'd2–d4; f3—d3; e1−e3; e4‑e2; c1→e1→e3',
  'd2 => d4\nf3 => d3\ne1 => e3\ne4 => e2\nc1 => e1\ne1 => e3',
  'd2-d4 >> f3-d3 >> e1-e3 >> e4-e2 >> c1-e1-e3',
  'd2-d4 / f3-d3 / e1-e3 / e4-e2 / c1-e1-e3',
  'd2d4 f3d3 e1e3 e4e2 c1e1e3',
  'd2xd4, f3xd3, e1xe3, e4xe2, c1xe1xe3',
  'd2 d4\nf3 d3\ne1 e3\ne4 e2\nc1 e1 e3',
  '2d-4d, 3f-3d, 1e-3e, 4e-2e, 1c-1e-3e',
  'd2-d4, [f3-d3, e1-e3], (e4-e2), c1-e1-\ne3 (5)',
  '1. d2-d4 2. f3-d3 3. e1-e3 4. e4-e2 5. c1-e1-e3',
  '1-d2-d4\n2-f3-d3\n3-e1-e3\n4-e4-e2\n5-c1-e1-e3',
  '- d2-d4\n- f3-d3\n- e1-e3\n- e4-e2\n- c1-e1-e3',
  '<ol><li>d2-d4</li><li>f3-d3</li><li>e1-e3</li><li>e4-e2</li><li>c1-e1-e3</li></ol>',
  'd2-d3-d4, f3-e3-d3, e1-e2-e3, e4-e3-e2, c1-d1-e1-e2-e3',
  `Central game, d4 to d4\n${ENGLISH}\nTotal: 5 moves, 6 jumps`,
  `Vacate d4 and finish at e3.\nSolution 2: ${ENGLISH} (5 moves)`,
  `Solution in 5 moves: ${ENGLISH}\nThe last peg moved is in e3.`,
  'd2-d4 # or f4-d4\nf3-d3 // not b3-d3\ne1-e3 {c1-e1 comes later}\ne4-e2 /* 28 left */\nc1-e1-e3',
  'd2 to d4, then f3 to d3 and e1 to e3. Next jump e4 over e3 into e2.\nc1 to e1, then to e3',
  'd2 nach d4\nf3 nach d3\ne1 nach e3\ne4 nach e2\nc1 nach e1 nach e3',
  '5-17, 12-10, 3-11, 18-6, (1-3, 3-11)',
  '4>16 11>9 2>10 17>5 0>2>10',
  '10-24, 19-17, 4-18, 25-11, 2-4-18',
  '42-44, 63-43, 51-53, 54-52, 31-51-53',
  '31 to 33\n52 to 32\n40 to 42\n43 to 41\n20 to 40 to 42',
  '(3,1)->(3,3), (5,2)->(3,2), (4,0)->(4,2), (4,3)->(4,1), (2,0)->(4,0)->(4,2)',
  '4,2 - 4,4\n6,3 - 4,3\n5,1 - 5,3\n5,4 - 5,2\n3,1 - 5,1 - 5,3',
  '3 1 3 3\n5 2 3 2\n4 0 4 2\n4 3 4 1\n2 0 4 0\n4 0 4 2',
  '[((3, 1), (3, 3)), ((5, 2), (3, 2)), ((4, 0), (4, 2)), ((4, 3), (4, 1)),\n' +
    ' ((2, 0), (4, 0)), ((4, 0), (4, 2))]',
  '[[[4,2],[4,3],[4,4]],[[6,3],[5,3],[4,3]],[[5,1],[5,2],[5,3]],[[5,4],[5,3],[5,2]],' +
    '[[3,1],[4,1],[5,1]],[[5,1],[5,2],[5,3]]]',
  '1. from (3,1) to (3,3),\n2. from (5,2) to (3,2),\n3. from (4,0) to (4,2),\n' +
    '4. from (4,3) to (4,1),\n5. from (2,0) to (4,0), and\n6. finally from (4,0) to (4,2).',
  '1. (4, 2) to (4, 4)\n2. (6, 3) to (4, 3)\n3. (5, 1) to (5, 3)\n4. (5, 4) to (5, 2)\n' +
    '5. (3, 1) to (5, 1) to (5, 3)',
  '[3][1] -> [3][3], [5][2] -> [3][2], [4][0] -> [4][2], [4][3] -> [4][1], [2][0] -> [4][0] -> [4][2]',
  '4.2-4.4, 6.3-4.3, 5.1-5.3, 5.4-5.2, 3.1-5.1-5.3',
  `Problem 4, d4 to e3: ${ENGLISH}`,
  'e-x, l-j, c-k, P-f, a-c-k',
  'ex, lj, ck, Pf, ack',
  'ex/lj/ck/Pf/ac/ck',
  'd2 down, f3 left, e1 down, e4 up, c1 right, down',
  'd2↓ f3← e1↓ e4↑ c1→↓',
  'd2D f3L e1D e4U c1RD',
  'd2 (south), f3 (west), e1 (south), e4 (north), c1 (east), e1 (south)',
  'd2-d4, f3 left, e1-e3, e4 up, c1-e1-e3',
  '1. Move d2 down.\n2. Move f3 to the left.\n3. Move e1 down.\n4. Move e4 up.\n5. Move c1 right, then down.',
  '(4, 2) S\n(6, 3) W\n(5, 1) S\n(5, 4) N\n(3, 1) E\n(5, 1) S',
  '42S 63W 51S 54N 31E 51S',
  '5 down\n12 left\n3 down\n18 up\n1 right\n3 down',
  '1.42-44 2.63-43 3.51-53 4.54-52 5.31-51-53',
  'from_row,from_col,to_row,to_col\n1,3,3,3\n2,5,2,3\n0,4,2,4\n3,4,1,4\n0,2,0,4\n0,4,2,4',
];

const TRIANGLE = 'a3-a1, c3-a3, a1-c3, a4-a2, d4-b2, b5-b3';
const JUMPS = [
  [4, 2, 1],
  [6, 5, 4],
  [1, 3, 6],
  [7, 4, 2],
  [10, 6, 3],
  [12, 8, 5],
];
const each = (write, separator = '\n') =>
  JUMPS.map(([from, over, to], index) => write(from, over, to, index + 1)).join(separator);
const TRIANGLE_FORMS = [
  each((f, o, t) => `${f} to ${t}`, ', '),
  each((f, o, t) => `${f}-to-${t}`, ' '),
  each((f, o, t) => `${f},${t}`, ' '),
  each((f, o, t) => `${f}:${t}`, ' '),
  each((f, o, t) => `${f}:${t}`),
  each((f, o, t) => `${f}/${t}`, ', '),
  each((f, o, t) => `${f} ${t}`, ' '),
  each((f, o, t) => `${f}x${t}`, ', '),
  each((f, o, t) => `(${f}, ${t})`, ', '),
  each((f, o, t) => `(${f},${t})`, ' -> '),
  each((f, o, t) => `(${f} to ${t})`, ' '),
  each((f, o, t) => `[${f}] --> [${t}]`),
  each((f, o, t) => `${f - 1} ${o - 1} ${t - 1}`),
  each((f, o, t) => `(${f - 1}, ${o - 1}, ${t - 1})`),
  each((f, o, t) => `{${f},${o},${t}}`, ','),
  each((f, o, t) => `${f} -> ${o} -> ${t}`),
  each((f, o, t) => `${f}-${t} (${o})`, ', '),
  each((f, o, t) => `${f} -> ${t} over ${o}`),
  each((f, o) => `${f} over ${o}`, ', '),
  each((f, o, t) => `${f} jumps ${o} to ${t}`),
  each((f, o, t) => `${f} jumps over ${o}, landing in ${t}.`, ' '),
  each((f, o, t) => `Move peg ${f} to hole ${t}, removing peg ${o}.`),
  each((f, o, t) => `Peg #${f} moves to position #${t}`),
  each((f, o, t) => `Take the peg in position ${f} and jump it into position ${t}.`),
  each((f, o, t) => `from: ${f}, over: ${o}, to: ${t}`),
  each((f, o, t) => `Move(from=${f}, to=${t})`),
  each((f, o, t) => `Jump ${f} to ${t}\nRemove ${o}`),
  each((f, o, t) => `Jump ${f} to ${t}. Remove ${o}.`),
  each((f, o, t) => `From: ${f}\nOver: ${o}\nTo: ${t}`),
  each((f, o, t) => `${f}..${t}`),
  each((f, o, t) => `Jump from ${f} to ${t}`, ' '),
  each((f, o, t, n) => (n < 6 ? `${f} to ${t}` : `${f} moves up right to ${t}`)),
  each((f, o, t, n) => `Move ${n} of 6: ${f}-${t}`),
  each((f, o, t, n) => `=== Step ${n} ===\n${f} -> ${t}`),
  `Moves: ${each((f, o, t, n) => `${n}. ${f}-${t}`, ' ')}`,
  `${each((f, o, t) => `${f} ${t}`)}\n6`,
  each((f, o, t) => `${f} salta sobre ${o} a ${t}`),
  each((f, o, t) => `${f} hyppää ${t}`),
  each((f, o, t) => `с ${f} на ${t}`),
  each((f, o, t) => `${f}跳到${t}`, '，'),
  each((f, o, t, n) => `${n}) ${f}-${t}`, ' '),
  each((f, o, t, n) => `${n}. ${f} to ${t}.`, ' '),
  each((f, o, t, n) => `${n}.${f}-${t}`),
  each((f, o, t, n) => `(${n}) ${f}-${t}`),
  each((f, o, t, n) => `#${n} ${f}-${t}`),
  each((f, o, t, n) => `${n} ${f} ${t}`),
  each((f, o, t, n) => `${n} - ${f} to ${t}`),
  each((f, o, t, n) => `Move ${n}: ${f} -> ${t} (${14 - n} pegs left)`),
  each((f, o, t, n) => `Move ${n}: ${f} -> ${t}`, ', '),
  each((f, o, t, n) => `${f} -> ${t}, pegs left: ${14 - n}`),
  each((f, o, t, n) => `Step ${n}\n${f} to ${t}\n  x\n x .\nx x x`),
  each((f, o, t, n) => `Paso ${n}: de ${f} a ${t}`),
  each((f, o, t, n) => `${n}. Zug: ${f} über ${o} nach ${t}`),
  each((f, o, t) => `1. **${f}** ➡️ **${t}** (takes ${o})`),
  `| Move | From | To |\n|---|---|---|\n${each((f, o, t, n) => `| ${n} | ${f} | ${t} |`)}`,
  `step,from,over,to\n${each((f, o, t, n) => [n, f, o, t].join())}`,
  JSON.stringify(
    JUMPS.map(([from, over, to]) => ({ from, over, to })),
    null,
    2,
  ),
  JSON.stringify(JUMPS.map(([from, , to]) => ({ to, from }))),
  JSON.stringify(JUMPS, null, 2),
  `Board size 15\nStarting with empty hole: 1\nHoles are numbered 1-15\n${each((f, o, t) => `${f}-${t}`)}\nTime: 0.05 s`,
  `Remove peg 1. ${each((f, o, t) => `Jump ${f} to ${t}.`, ' ')}`,
  `Start with hole 1 empty: ${each((f, o, t) => `${f}-${t}`, ', ')}`,
  `${each((f, o, t) => `${f}-${t}`, ', ')} = 6 moves`,
  `${each((f, o, t) => `${f}-${t}`, ', ')}. Moves: 6`,
  each((f, o, t, n) => `${n}.${f}-${t}`, ' '),
  each((f, o, t, n) => (n < 6 ? `${f}-${t}` : `(then ${f}-${t})`), ' '),
  each((f, o, t, n) => `${f}-${t}, ${14 - n} left`),
  each((f, o, t) => `${f}.0,${t}.0`),
  each((f, o, t, n) => `- from: ${f}\n  to: ${t}\n  left: ${14 - n}`),
  `to,from\n${each((f, o, t) => `${t},${f}`)}`,
  `move;to;from;pegs left\n${each((f, o, t, n) => [n, t, f, 14 - n].join(';'))}`,
  JSON.stringify({ id: 7, moves: JUMPS.map(([from, , to], n) => ({ n, from, to, ms: n * 90 })) }),
  `1\n2 3\n4 5 6\n7 8 9 10\n11 12 13 14 15\n${each((f, o, t) => `${f}-${t}`, ', ')}`,
  '15\n13 14\n10 11 12\n6 7 8 9\n1 2 3 4 5\n10-15, 12-10, 15-12, 6-13, 9-14, 2-11',
  '4 NE, 6 W, 1 SE, 7 NE, 10 NW, 12 NE',
  '4 up-right, 6 left, 1 down-right, 7 up-right, 10 up-left, 12 up-right',
  'DA FD AF GB JC LE',
  '1, 4, 1, 6, 4, 1, 6,\n7, 2, 10, 3, 12, 5',
  '4-1\n6-4\n1-6\n7-2\nA-3\nC-5',
  'D-A, F-D, A-F, G-B, J-C, L-E',
  'C1-A1, C3-C1, A1-C3, D1-B1, D4-B2, E2-C2',
  '31-11, 33-31, 11-33, 41-21, 44-22, 52-32',
  '(2,0) to (0,0)\n(2,2) to (2,0)\n(0,0) to (2,2)\n(3,0) to (1,0)\n(3,3) to (1,1)\n(4,1) to (2,1)',
];

describe('parseJumps', () => {
  describe.each([
    ...ENGLISH_FORMS.map((text) => [text, english, ENGLISH]),
    ...TRIANGLE_FORMS.map((text) => [text, triangle, TRIANGLE]),
  ])('%j', (text, start, expected) => {
    it('is read, however it is disguised', () => {
      expect(read(text, start)).toBe(expected);
      // In Conway's letters, case is what tells two holes apart.
      for (const [name, disguise] of Object.entries(DISGUISES)) {
        if (name.endsWith('case') && /^e-?x/.test(text)) continue;
        expect(String(attempt(() => read(disguise(text), start))), name).toBe(expected);
      }
    });
  });

  it('reads a run of diagrams', () => {
    const start = createPosition('triangle-3', { empty: ['a1'] });
    expect(read('.\nx x\nx x x\n\nx\n. x\n. x x\n\nx\n. x\nx . .', start)).toBe('a3-a1, c3-a3');
    expectError(() => read('.\nx x\nx x x\n\nx\n. x\nx . .', start), 'illegal-jump', 'Jump 1');
  });

  it('follows labelled axes and the axes option', () => {
    expect(read('(row 1, col 3) to (row 3, col 3)', english)).toBe('d2-d4');
    expect(read('x=1, y=3 -> x=3, y=3', english)).toBe('b4-d4');
    expect(read('24-44', english, { axes: 'row-column' })).toBe('d2-d4');
    expect(read('b4-d4', english, { axes: 'row-column' })).toBe('d2-d4');
  });

  it('names both numberings when both are legal, and takes the option', () => {
    const start = createPosition('english', { pegs: ['c1', 'c2', 'c7', 'd7'] });
    const row = createPosition('square-6', { pegs: ['b2', 'c2', 'c3', 'd3'] });
    expectError(
      () => read('(2,2)-(4,2)', row),
      'ambiguous-text',
      'b2-d2',
      'c3-e3',
      'numberFrom: 0',
    );
    expect(read('(2,2)-(4,2)', row, { numberFrom: 0 })).toBe('c3-e3');
    expect(read('(2,2)-(4,2)', row, { numberFrom: 1 })).toBe('b2-d2');
    expectError(() => read('31-33', start), 'ambiguous-text', 'c7-e7', 'c1-c3', 'axes');
    expect(read('31-33', start, { numberFrom: 1 })).toBe('c7-e7');
    expect(read('31-33', start, { numberFrom: 1, axes: 'column-row' })).toBe('c1-c3');
  });

  it('counts mirror images as one only if the start is its own image', () => {
    expect(read('42-44', english)).toBe('d2-d4');
    const lopsided = createPosition('english', { empty: ['d4', 'c1'] });
    expectError(() => read('42-44', lopsided), 'ambiguous-text', 'd2-d4', 'b4-d4', 'axes');
  });

  it.each([
    ['d2-d4, d3-d5', 'Jump 2', '"d3-d5"', 'd3 has no peg to move'],
    ['d2-d4, d1-d3', 'Jump 2', '"d1-d3"', 'd2 has no peg to jump over'],
    ['d2-d4, f3-d3-d5', 'Jump 3', '"d3-d5"', 'd5 is not empty'],
    ['d2-d4-d3', 'Jump 2', '"d4-d3"', 'along a line'],
    ['D2 to D4\nZ9 to D3', 'Jump 2', '"Z9 to D3"', 'no hole "Z9"'],
    ['d2-d4, f3', 'Jump 2', '"f3"', 'a hole to land in'],
    ['d2-d4, f3-d3-', 'Jump 3', '"d3-"', 'a hole to land in'],
    ['d2-d4, f3-dd', 'Jump 2', '"f3-dd"', 'no hole "dd"'],
    ['d2-d4, 12-10', 'Jump 2', '"12-10"', 'no hole "12"'],
    ['d2-c3-d4', 'Jump 1', '"d2-c3-d4"', 'passes over d3, not c3'],
    ['5-17, 12-10, 3-12, 18-6', 'Jump 3', '"3-12"', 'numbered from 1'],
    ['(3,1) to (3,4)', 'Jump 1', '"(3,1) to (3,4)"', 'along a line'],
    ['(3,1) to (3,3) remove (3,4)', 'Jump 1', 'remove (3,4)', 'passes over d3, not d5'],
    ['Peg 5 jumps to 17\nPeg 12 jumps to', 'Jump 2', '"12"', 'a hole to land in'],
  ])('says what is wrong with %j', (text, ...parts) => {
    expectError(() => parseJumps(text, english), 'illegal-jump', ...parts);
  });

  it.each([
    ['from,to\n4,1\n6,#REF!\n1,6', { to: '#REF!', reason: 'unknown-hole', hole: '#REF!' }],
    ['4,1\n6,\n1,6', { from: 'c3', to: '', reason: 'incomplete' }],
    ['4,1\nn/a,4\n1,6', { from: 'n/a', to: 'a3', reason: 'unknown-hole' }],
    ['[[4,1],[6,null],[1,6]]', { to: 'null', reason: 'unknown-hole' }],
    ['{"from":4,"to":1,"left":13}\n{"from":null,"to":4,"left":12}', { from: 'null' }],
    ['4-1, ???, 1-6', { from: '???', reason: 'unknown-hole' }],
    ['1.4-1 2.7-2 3.1-6', { from: 'a4', to: 'a2', reason: 'nothing-to-jump', hole: 'a3' }],
    ['4 NE, 11 E', { from: 'a5', to: 'c5', reason: 'landing-filled', numbering: 'holes-1' }],
  ])('blames the second jump of %j, in its details too', (text, details) => {
    expect(attempt(() => parseJumps(text, triangle))).toMatchObject({
      code: 'illegal-jump',
      details: { jumpIndex: 1, ...details },
    });
  });

  it('takes "up" on a triangle only if one of the two ways up can be played', () => {
    expect(read('a3 up', triangle)).toBe('a3-a1');
    const both = createPosition('triangle-5', { empty: ['a3', 'c3'] });
    expectError(() => read('c5 up', both), 'illegal-jump', 'a hole to land in');
  });

  it('takes a lone number for a count only if it is the count', () => {
    expect(read('2\n4 1\n6 4', triangle)).toBe('a3-a1, c3-a3');
    expectError(() => read('4-1\n6-4\n1', triangle), 'illegal-jump', 'Jump 3', '"1"');
    expect(read('4-1, 6-4\n1-6, 7-\n2', triangle)).toBe('a3-a1, c3-a3, a1-c3, a4-a2');
    expectError(() => read('0', triangle), 'illegal-jump', 'Jump 1');
  });

  it.each(['0:50:35:03:92:61:D4', '29-17, 26-24, 33-25, 18-30'])(
    'blames no one numbering when none fits %j',
    (text) => {
      expectError(() => read(text, triangle), 'illegal-jump', 'Jump 1', 'no usual numbering');
    },
  );

  it('refuses what it cannot read', () => {
    expect(parseJumps(' \n', english)).toEqual([]);
    expectError(() => parseJumps('Just keep jumping!', english), 'unreadable-text', 'no jumps');
    expectError(() => parseJumps('d2 down, d4 down', english), 'illegal-jump', 'Jump 2');
    expectError(() => parseJumps('d4 <- d2', english), 'illegal-jump', 'Jump 1');
    expectError(() => parseJumps(7, english), 'unreadable-text', 'Expected text');
    expectError(() => parseJumps('d2-d4', 'english'), 'invalid-position');
    expectError(() => parseJumps('d2-d4', english, { axes: 'xy' }), 'invalid-option', 'row-column');
    expectError(() => parseJumps('→'.repeat(400_000), english), 'text-too-long', '1 MB');
  });

  it('reads back whatever formatJumps writes', () => {
    fc.assert(
      fc.property(games, ({ start, jumps }) => {
        expect(parseJumps(formatJumps(jumps), start)).toEqual(jumps);
      }),
      SEEDED,
    );
  });

  const played = fc
    .tuple(catalogueBoards, choices)
    .map(([board, picks]) => playOut(createGame({ board }), picks))
    .filter(({ jumps }) => jumps.length > 0);

  it('reads back games in holes numbered from 0 or 1', () => {
    fc.assert(
      fc.property(played, fc.constantFrom(0, 1), ({ start, jumps }, numberFrom) => {
        const number = (id) => start.board.holes.findIndex((hole) => hole.id === id) + numberFrom;
        const text = formatJumps(jumps).replace(/[a-z]\d/g, number);
        expect(parseJumps(text, start, { numberFrom })).toEqual(jumps);
        if (jumps.length > 3) expect(parseJumps(text, start)).toEqual(jumps);
      }),
      SEEDED,
    );
  });

  it('reads a text with one hole changed exactly as written, or names the illegal jump', () => {
    fc.assert(
      fc.property(played, fc.nat(), fc.nat(), ({ start, jumps }, where, which) => {
        const parts = formatJumps(jumps).split(/(-|, )/);
        parts[2 * (where % ((parts.length + 1) / 2))] =
          start.board.holes[which % start.board.holes.length].id;
        const text = parts.join('');
        const result = attempt(() => parseJumps(text, start));
        if (result instanceof PegError) return void expect(result.message).toMatch(/^Jump \d+, "/);
        expect(result).toHaveLength(jumps.length);
        expect(formatJumps(result).replace(/\W/g, '')).toBe(
          text.replace(/(\w\d), \1/g, '$1').replace(/\W/g, ''),
        );
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  it('never loses a jump to a mistyped character', () => {
    const slips = fc.constantFrom('', ' ', ',', '-', '?', 'q', '0', '7', '\n');
    fc.assert(
      fc.property(played, fc.nat(), slips, ({ start, jumps }, where, slip) => {
        const characters = [...formatJumps(jumps)];
        characters[where % characters.length] = slip;
        const result = attempt(() => parseJumps(characters.join(''), start));
        if (result instanceof PegError) return;
        expect(result, characters.join('')).toHaveLength(jumps.length);
        result.reduce(applyJump, start);
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });
});

describe('formatJumps', () => {
  it('joins the jumps of one peg into a chain', () => {
    const jumps = [
      { from: 'd6', to: 'd4' },
      { from: 'g5', to: 'g3' },
      { from: 'g3', to: 'e3' },
    ];
    expect(formatJumps(jumps)).toBe('d6-d4, g5-g3-e3');
    expect(formatJumps([])).toBe('');
  });

  it('refuses anything else', () => {
    expectError(() => formatJumps('d2-d4'), 'invalid-jumps');
    expectError(() => formatJumps([{ from: 'd2' }]), 'invalid-hole');
  });
});
