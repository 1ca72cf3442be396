import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  attempt,
  boards,
  catalogueBoards,
  DISGUISES,
  expectError,
  holeIds,
  positionsOn,
  SEEDED,
} from '../../../test/fixtures/games.js';
import { getBoard } from '../../board/catalogue.js';
import { defineBoard } from '../../board/defineBoard.js';
import { PegError } from '../../model/errors.js';
import { createPosition } from '../../rules/position.js';
import { formatPosition } from './formatPosition.js';
import { parsePosition } from './parsePosition.js';
import { formatTathamId } from './tatham.js';

const CROSS = ['  PHP  ', '  PHP  ', 'PPPPHHP', 'PPHPPPP', 'HPPPPPP', '  PPP  ', '  PPH  '];
const cross = createPosition('english', { empty: ['d1', 'd2', 'e3', 'f3', 'c4', 'a5', 'e7'] });
const TRIANGLE = ['H', 'PP', 'PHP', 'PPPH', 'HPPPP'];
const triangle = createPosition('triangle-5', { empty: ['a1', 'b3', 'd4', 'a5'] });

const cells = (rows, [P, H, off]) =>
  rows.map((row) => [...row].map((cell) => ({ P, H })[cell] ?? off));
const lines = (rows, symbols, gap = '') => cells(rows, symbols).map((row) => row.join(gap));
const draw = (...args) => lines(...args).join('\n');
const centred = (rows, step = 1) => rows.map((row, index) => ' '.repeat(step * (4 - index)) + row);

const CROSS_FORMS = [
  ...[
    'xo ',
    'X. ',
    '●○ ',
    '*o.',
    '10 ',
    '102',
    '#_ ',
    '@-#',
    '+-#',
    'x.#',
    '•· ',
    'PHO',
    '⚫⚪⬛',
    '🔴⚫⬜',
  ].flatMap((symbols) => [draw(CROSS, [...symbols]), draw(CROSS, [...symbols], ' ')]),
  draw(CROSS, 'xo ', '   '),
  draw(CROSS, 'xo ', ' ').trim(),
  draw(CROSS, 'xo ', ' ').replace(/^ +/gm, ''),
  draw(CROSS, 'xo ').replace(/^ +/gm, ' '),
  draw(CROSS, ['1', '0', '-1'], ' '),
  draw(CROSS, [' 1', ' 0', '-1'], ', '),
  draw(CROSS, ['1', '0', ''], ','),
  draw(CROSS, ['1', '0', ''], ';'),
  draw(CROSS, ['"x"', '"o"', '""'], ','),
  draw(CROSS, ['o', ' ', '#'], '|').replace(/^|$/gm, '|'),
  draw(CROSS, ['(x)', '( )', '   ']),
  draw(CROSS, ['[*]', '[.]', '   '], ' '),
  draw(CROSS, 'xo.').replaceAll('\n', '/'),
  draw(CROSS, ['1', '0', '2'], ',').replaceAll('\n', ','),
  draw(CROSS, 'xo.').replaceAll('\n', ','),
  draw(CROSS, 'X0-').replaceAll('\n', ', '),
  draw(CROSS, 'xo ', ' ').replace(/^ {4}/gm, '\t'),
  draw(CROSS, 'xo ').replace(/^/gm, '# '),
  `Figure 2: Peg solitaire\n${draw(CROSS, '102', ' ')}`,
  `Hole 1 is empty, among others\n${draw(CROSS, '10 ', ' ')}`,
  `${draw(CROSS, 'ox ', ' ')}\nwhere x marks an empty hole`,
  `${draw(CROSS, 'o. ', ' ')}\n'o' = occupied, '.' = free`,
  `${draw(CROSS, '01 ', ' ')}\n0 stands for a marble`,
  `|${':-:|'.repeat(7)}\n${draw(CROSS, 'xo ', ' | ').replace(/.+/g, '| $& |')}`,
  `7 7\n${draw(CROSS, '102', ' ')}`,
  `Start\n=====\n${draw(CROSS, 'ox ', ' ')}\no = peg, x = empty hole`,
  `  a b c d e f g\n${lines(CROSS, 'xo ', ' ')
    .map((row, y) => `${y + 1} ${row}`)
    .join('\n')}`,
  `  0123456\n${lines(CROSS, '10 ')
    .map((row, y) => `${y} ${row}`)
    .join('\n')}`,
  `${lines(CROSS, 'x. ', ' ')
    .map((row, y) => `${7 - y} | ${row} | ${7 - y}`)
    .join('\n')}\n    a b c d e f g`,
  lines(CROSS, 'xo ', ' | ')
    .map((row) => `| ${row} |`)
    .join('\n+---+---+---+---+---+---+---+\n'),
  lines(CROSS, 'xo ', ' ')
    .map((row) => row.replace(/(?<=\S) (?=\S)/g, '-'))
    .join('\n    | | |\n'),
  `┌───────┐\n${lines(CROSS, 'xo ')
    .map((row) => `│${row}│`)
    .join('\n')}\n└───────┘`,
  JSON.stringify(cells(CROSS, [1, 0, -1])),
  JSON.stringify(cells(CROSS, [true, false, null]), null, 2),
  JSON.stringify(cells(CROSS, ['X', 'O', ' '])),
  JSON.stringify({ name: 'Morning puzzle', size: 7, board: cells(CROSS, [1, 0, 2]) }),
  JSON.stringify(lines(CROSS, 'x. ')),
  JSON.stringify({ title: 'Easy', rows: lines(CROSS, 'x. ') }, null, 2),
  `int board[7][7] = {\n${lines(CROSS, '109', ', ')
    .map((row) => `  {${row}}, // one row`)
    .join('\n')}\n};`,
  `board = [${lines(CROSS, 'xo ')
    .map((row) => `'${row}'`)
    .join(',\n         ')}]`,
  lines(CROSS, ['1', '0', 'None'], ', ')
    .map((row) => `[${row}],`)
    .join('\n'),
  `7x7:${draw(CROSS, 'PHO').replaceAll('\n', '')}`,
  `7:${draw(CROSS, 'PHO').replaceAll('\n', '')}`,
  `7cross:${draw(CROSS, 'PHO').replaceAll('\n', '')}`,
  lines(CROSS, 'PHO')
    .map((row, y) => `${7 - y}:${row}`)
    .join('\n'),
  `https://example.com/pegs.html#7x7cross:${draw(CROSS, 'PHO').replaceAll('\n', '')}`,
];

const TRIANGLE_FORMS = [
  centred(lines(TRIANGLE, 'x.', ' ')).join('\n'),
  centred(lines(TRIANGLE, '10', ' '))
    .join('\n')
    .trim(),
  centred(lines(TRIANGLE, '*o', '   '), 2).join('\n'),
  centred(lines(TRIANGLE, '*o', '  ')).join('\n'),
  centred(lines(TRIANGLE, '@o', '---'), 2).join('\n   / \\ / \\\n'),
  centred(lines(TRIANGLE, 'x.', ' ').map((row) => `/ ${row} \\`)).join('\n') + '\n/___________\\',
  centred(lines(TRIANGLE, ['(x)', '( )'], ' '), 2).join('\n'),
  centred(lines(TRIANGLE, '10', ', ')).join('\n'),
  centred(lines(TRIANGLE, 'xo', '.'))
    .map((row) => row.padEnd(9).replaceAll(' ', '.'))
    .join('\n'),
  draw(TRIANGLE, 'xo'),
  draw(TRIANGLE, '10', ' '),
  draw(
    TRIANGLE.map((row) => row.padEnd(5)),
    '102',
    ' ',
  ),
  draw(
    TRIANGLE.map((row) => row.padStart(5)),
    'xo ',
  ),
  draw(['HPPHP', 'PHPP', 'PPP', 'PP', 'H'], 'xo', ' '),
  JSON.stringify(cells(TRIANGLE, [1, 0])),
  JSON.stringify(cells(TRIANGLE, [1, 0]).flat()),
  lines(TRIANGLE, '10').join(''),
  lines(TRIANGLE, '10').join(','),
];

const summary = (position) =>
  `${position.board.lattice}: ${holeIds(position.board)} / ${position.pegs}`;

describe('parsePosition', () => {
  it.each([
    ...CROSS_FORMS.map((text) => [text, cross]),
    ...TRIANGLE_FORMS.map((text) => [text, triangle]),
  ])('reads %j, however it is disguised', (text, expected) => {
    expect(summary(parsePosition(text))).toBe(summary(expected));
    expect(parsePosition(text, { board: expected.board.id })).toEqual(expected);
    for (const [name, disguise] of Object.entries(DISGUISES)) {
      expect(String(attempt(() => summary(parsePosition(disguise(text))))), name).toBe(
        summary(expected),
      );
    }
  });

  it('reads cells pasted from a spreadsheet', () => {
    expect(parsePosition(draw(CROSS, ['1', '0', ''], '\t'))).toEqual(cross);
  });

  it('takes a blank, or the padding, for the vacancy on a known board', () => {
    const start = (board, hole) => createPosition(board, { empty: [hole] });
    const rows = ['  PPP  ', '  PPP  ', 'PPPPPPP', 'PPPHPPP', 'PPPPPPP', '  PPP  ', '  PPP  '];
    for (const symbols of [
      'o  ',
      'o x',
      '100',
      'ox#',
      'o+ ',
      '-. ',
      '.o ',
      'o. ',
      '120',
      '210',
      'ab ',
    ]) {
      expect(parsePosition(draw(rows, symbols, ' ')), symbols).toEqual(start('english', 'd4'));
    }
    const inComment = draw(rows, 'x  ', ' ').replace(/^(.*?) *$/gm, ' * $1');
    expect(parsePosition(inComment)).toEqual(start('english', 'd4'));
  });

  it.each([
    ['x x . x', 'square: a1,b1,c1,d1 / a1,b1,d1'],
    ['xx.\nxxx', 'square: a1,b1,c1,a2,b2,c2 / a1,b1,a2,b2,c2'],
    [' x\nxx.\n x', 'square: b1,a2,b2,c2,b3 / b1,a2,b2,b3'],
    ['#x#\nxx.\n#x#', 'square: b1,a2,b2,c2,b3 / b1,a2,b2,b3'],
    ['.x.\nxxo\n.x.', 'square: b1,a2,b2,c2,b3 / b1,a2,b2,b3'],
    ['x x x\nx   .\nx x x', 'square: a1,b1,c1,a2,c2,a3,b3,c3 / a1,b1,c1,a2,a3,b3,c3'],
    [' x x\nx . x\n x x', 'triangular: a1,b1,a2,b2,c2,b3,c3 / a1,b1,a2,c2,b3,c3'],
    [
      '{"rows": [[1, 1, 0], [1, 1, 1]], "goal": [1, 0]}',
      'square: a1,b1,c1,a2,b2,c2 / a1,b1,a2,b2,c2',
    ],
    ["[['x', 'x'], [' ', ' '], ['x', 'x']]", 'square: a1,b1,a2,b2,a3,b3 / a1,b1,a3,b3'],
    [' ---\n-++--', 'square: b1,c1,d1,a2,b2,c2,d2,e2 / b2,c2'],
    ['4x4:OOOOOPPHOOPOOOOO', 'square: b2,c2,d2,c3 / b2,c2,c3'],
  ])('makes a custom board of %j', (text, expected) => {
    expect(summary(parsePosition(text))).toBe(expected);
  });

  it('does not take a mirror image or a shifted arm for the known board', () => {
    const arm = '   xxx\n';
    const mirrored = `${arm.repeat(3)}xxxxxxxx\nxxxx.xxx\nxxxxxxxx\n${arm.repeat(2)}`;
    expect(parsePosition(mirrored).pegs[0]).toBe('d1');
    const shifted = `${'#xxx###\n'.repeat(2)}xxxxxxx\nxxx.xxx\nxxxxxxx\n${'#xxx###\n'.repeat(2)}`;
    expect(parsePosition(shifted).pegs[0]).toBe('b1');
  });

  it.each([
    ['PPPPHH', 'Row 3 has 6 cells where english has 7'],
    ['PPPPPHHP', 'Row 3 has 8 cells where english has 7'],
  ])('does not take the miscounted row %s for a custom board', (row, message) => {
    for (const gap of ['', ' ']) {
      const text = draw(CROSS.with(2, row), 'xo ', gap);
      expectError(() => parsePosition(text), 'ambiguous-text', message, 'custom board');
    }
  });

  describe('with a stray symbol', () => {
    const START = ['  PPP', '  PPP', 'PPPPPPP', 'PPPHPPP', 'PPPPPPP', '  PPP', '  PPP'];
    const SQUARE = ['PPPPPP', 'PPPPPP', 'PPHPPP', 'PPPPPP', 'PPPPPP', 'PPPPPP'];

    it.each([
      [START.with(2, 'PPP?PPP'), 'x.c', 'english', 'is "c" in row 3, cell 4.'],
      [START.with(2, 'P??PPPP'), 'x.c', 'english', 'is "c" in row 3, cell 2.'],
      [START.with(4, 'PP?PPPP'), 'x.o', 'english', '"." in row 4, cell 4, or "o" in row 5, cell 3'],
      [CROSS.with(6, '  PP?'), 'xo0', 'english', 'is "0" in row 7, cell 3.'],
      [
        centred(lines(TRIANGLE, 'PH', ' ').with(2, 'P ? P')),
        'x.c',
        'triangle-5',
        'is "c" in row 3, cell 2.',
      ],
      [SQUARE.with(4, 'PPP?PP'), 'x.k', 'square-6', 'is "k" in row 5, cell 4.'],
      [['HPPPPP?PPPPPPPP'], '107', 'triangle-5', 'is "7" in row 1, cell 7.'],
    ])('says where it is in %j, drawn as %s', (rows, [peg, hole, stray], board, place) => {
      const symbols = { P: peg, H: hole, '?': stray };
      const text = rows.join('\n').replace(/\S/g, (cell) => symbols[cell]);
      for (const options of [undefined, { board }]) {
        const names = [peg, hole, stray].map((symbol) => `"${symbol}"`);
        expectError(() => parsePosition(text, options), 'unreadable-text', board, place, ...names);
      }
    });

    it.each([
      [SQUARE.with(0, ' PPPP ').with(5, ' PPPP '), 'xo.', 32],
      [SQUARE.with(0, ' PPPP ').with(5, ' PPPP '), 'xv#', 32],
      [SQUARE.with(0, ' PPPPP'), 'xo#', 35],
      [SQUARE.with(3, 'PPP PP'), '102', 35],
      [START.with(2, 'PPP PPP'), ['1', '0', '-1'], 32],
    ])('still takes a third symbol for padding in %j', (rows, symbols, holes) => {
      const { board, pegs } = parsePosition(draw(rows, symbols, ' '));
      expect([board.holes.length, pegs.length]).toEqual([holes, holes - 1]);
    });
  });

  it('reads a known board with a hole left out on purpose', () => {
    const without = (hole) =>
      defineBoard({ lattice: 'square', holes: holeIds(cross.board).filter((id) => id !== hole) });
    const boardIn = (rows, symbols, options?) => parsePosition(draw(rows, symbols), options).board;
    expect(boardIn(CROSS.with(2, ' PPPHHP'), 'xo ')).toEqual(without('a3'));
    expect(boardIn(CROSS.with(2, 'PPP HHP'), 'xo ')).toEqual(without('d3'));
    expect(boardIn(CROSS.with(0, '  PH'), 'xo ')).toEqual(without('e1'));
    expect(boardIn(CROSS.with(2, 'PPPPHH '), 'xo#')).toEqual(without('g3'));
    expect(boardIn(CROSS.with(2, 'PPPPHH'), 'xo ', { board: without('g3') })).toEqual(
      without('g3'),
    );
  });

  it('asks for pegSymbol when either symbol has a jump to play', () => {
    const text = draw(CROSS, 'o. ');
    expectError(() => parsePosition(text), 'ambiguous-text', '"o"', '"."', 'pegSymbol');
    expect(parsePosition(text, { pegSymbol: 'O' })).toEqual(cross);
    expect(parsePosition(text, { pegSymbol: '.' }).pegs).toHaveLength(7);
    expectError(
      () => parsePosition(text, { pegSymbol: 'x' }),
      'unreadable-text',
      'pegSymbol is "x"',
    );
  });

  it('asks for the board when a list fits two', () => {
    const text = `.${'x'.repeat(36)}`;
    expectError(() => parsePosition(text), 'ambiguous-text', 'european', 'hexagon-37', 'board');
    expect(parsePosition(text, { board: 'european' }).pegs).toHaveLength(36);
  });

  it.each([
    ['', 'unreadable-text', 'no diagram'],
    ['What a lovely board', 'unreadable-text', 'no diagram'],
    ['x o .\nx * .', 'unreadable-text', '4 symbols'],
    ['x\nxxx\nxx.xx\nxxx\nx', 'ambiguous-text', 'indentation lost'],
    [`${draw(CROSS, 'xo ')}\n\n${draw(CROSS, 'xo ')}`, 'unreadable-text', 'several diagrams'],
    ['xx.\nbecomes\n..x', 'unreadable-text', '"becomes"'],
    ['xx.    ..x\nxxx    xxx', 'unreadable-text', 'separate parts'],
    ['x   x   .\n x   x', 'unreadable-text', 'do not line up'],
    ['1,#REF!,1\n1,1,0\n1,1,1', 'unreadable-text', 'words among the cells'],
    ['  .    <- start here\n x x\nx x x', 'unreadable-text', 'words among the cells'],
    ['  .\n x x\nx x x    Pegs left: 5', 'unreadable-text', 'words among the cells'],
    ['.\nxx\nxxx\nxxx\nxxxxx', 'ambiguous-text', 'Row 4 has 3 cells where triangle-5 has 4'],
    ['..x..\nxxox\n..x..', 'unreadable-text', 'Row 2 has 4 cells'],
    ['7x7:OOPPPOO', 'unreadable-text', '49 letters'],
    ['4:OOPPHOOOOPPPOOO', 'unreadable-text', '16 letters'],
    ['7x7random#12345', 'unreadable-text', 'seed'],
    ['square lattice from a1\n● ● ○\n● ●', 'unreadable-text', 'same length'],
    [`${'x'.repeat(201)}\n${'.'.repeat(201)}`, 'board-too-large', '200'],
    ['x'.repeat(1_000_001), 'text-too-long', '1 MB'],
  ])('refuses bad text %#', (text, code, part) => {
    expectError(() => parsePosition(text), code, part);
  });

  it('refuses a diagram of another board than the one given', () => {
    expectError(() => parsePosition(draw(CROSS, 'xo '), { board: 'european' }), 'board-mismatch');
    expectError(() => parsePosition(formatTathamId(cross), { board: 'wiegleb' }), 'board-mismatch');
  });

  it('reads a mistyped diagram as written or refuses it, and never drops a peg', () => {
    const slips = fc.constantFrom('', ' ', '●', '○', '?', 'k', '\n');
    fc.assert(
      fc.property(positionsOn(catalogueBoards), fc.nat(), slips, (position, where, slip) => {
        const characters = [...formatPosition(position)];
        characters[where % characters.length] = slip;
        const text = characters.join('');
        const result = attempt(() => parsePosition(text));
        if (result instanceof PegError || !text.includes('●')) return;
        expect(result.pegs).toHaveLength(text.split('●').length - 1);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

describe('formatPosition', () => {
  it('draws a catalogue board as it looks', () => {
    expect(formatPosition(createPosition('triangle-3', { empty: ['a1'] }))).toBe(
      '  ○\n ● ●\n● ● ●',
    );
  });

  it('is read back on any board, also when full or empty', () => {
    fc.assert(
      fc.property(
        positionsOn(boards),
        fc.constantFrom(...Object.values(DISGUISES)),
        (position, disguise) => {
          const { board } = position;
          for (const pegs of [position.pegs, [], holeIds(board)]) {
            const text = formatPosition({ board, pegs });
            expect(parsePosition(text)).toEqual({ board, pegs });
            expect(parsePosition(disguise(text), { board })).toEqual({ board, pegs });
          }
        },
      ),
      SEEDED,
    );
  });

  it('is read back on the largest triangle', () => {
    const position = createPosition(getBoard('triangle-200'), { empty: ['ab150'] });
    expect(parsePosition(formatPosition(position)).pegs).toEqual(position.pegs);
  });
});

describe('formatTathamId', () => {
  it('writes a letter a cell', () => {
    expect(formatTathamId(cross)).toBe(`7x7:${draw(CROSS, 'PHO').replaceAll('\n', '')}`);
  });

  it('is read back on any square lattice', () => {
    fc.assert(
      fc.property(positionsOn(boards.filter(({ lattice }) => lattice === 'square')), (position) => {
        fc.pre(position.pegs.length > 1 && position.pegs.length < position.board.holes.length);
        expect(parsePosition(formatTathamId(position))).toEqual(position);
      }),
      SEEDED,
    );
  });

  it.each([[[]], [['d4']], [holeIds(cross.board)]])('refuses the pegs %j, as Pegs does', (pegs) => {
    const position = createPosition('english', { pegs });
    expectError(() => formatTathamId(position), 'unsupported-position', 'two pegs');
  });

  it('refuses a triangular lattice', () => {
    expectError(() => formatTathamId(triangle), 'unsupported-board', 'square lattice');
  });
});
