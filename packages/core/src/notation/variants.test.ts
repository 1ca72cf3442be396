import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt, expectError, playOut, SEEDED, widerGames } from '../../test/fixtures/games.js';
import saved from '../../test/fixtures/saved-games-variants.json';
import {
  createGame,
  formatJumps,
  formatPosition,
  formatTathamId,
  parseGame,
  parseJumps,
  parsePosition,
  positionOf,
  readText,
  restart,
  seek,
  serializeGame,
  withGoal,
} from '../index.js';

const english = createGame({ board: 'english' });
const diagonal = createGame({ board: 'english-diagonal' });
const reverse = createGame({ board: 'english', direction: 'reverse' });
const PICKS = [0, 3, 1, 4, 1, 5, 9, 2];

/** A diagram as a person would draw it, with no heading. */
const plain = (position) =>
  formatPosition(position)
    .replace(/.*lattice.*\n/, '')
    .replaceAll('·', ' ');

describe('saves', () => {
  it.each(saved)('still reads and writes $text', ({ text, ...expected }) => {
    const game = parseGame(text);
    expect({
      board: game.start.board.id,
      direction: game.direction,
      jumps: formatJumps(game.jumps),
      pegs: positionOf(game).pegs.join(' '),
    }).toEqual(expected);
    expect(serializeGame(game)).toBe(text);
  });

  it('reads back any game on its own board, and uses version 2 only when it must', () => {
    fc.assert(
      fc.property(widerGames, (game) => {
        const text = serializeGame(JSON.parse(JSON.stringify(game)));
        const isNew = game.direction || game.start.board.lattice === 'diagonal';
        expect(text.slice(0, 2)).toBe(isNew ? 'v2' : 'v1');
        expect(parseGame(text)).toStrictEqual(game);
        expect(readText(`See https://example.com/#/game/${text}.`)[0].game).toEqual(game);
      }),
      SEEDED,
    );
  });

  it('goes by the shape when a hand-made board borrows an id', () => {
    const { start } = createGame({ board: 'square-4' });
    const game = {
      start: { ...start, board: { ...start.board, id: 'square-5' } },
      jumps: [],
      cursor: 0,
    };
    expect(parseGame(serializeGame(game)).start.board.holes).toEqual(start.board.holes);
  });
});

describe('diagrams', () => {
  it('reads back any position, with the id of its board', () => {
    fc.assert(
      fc.property(widerGames, ({ start }) => {
        const text = formatPosition(start);
        expect(parsePosition(text)).toEqual(start);
        expect(readText(text)).toEqual([
          { kind: 'position', game: { start, jumps: [], cursor: 0 } },
        ]);
      }),
      SEEDED,
    );
  });

  it('believes the rows over the id in the heading', () => {
    const text = formatPosition(createGame({ board: 'square-4' }).start);
    expect(text).toMatch(/^square lattice from a1 \(square-4\)\n/);
    expect(parsePosition(`${text}\n● ● ● ●`).board.holes).toHaveLength(20);
  });

  it.each([
    'english-diagonal',
    'square-8',
    'diamond-25-diagonal',
    'uneven-cross-2-3-2-1',
    'truncated-triangle-5',
    'star-37',
    'rhombus-5',
  ])('keeps %s, its goal and the direction for a diagram of that shape', (board) => {
    for (const direction of ['forward', 'reverse']) {
      const usual = createGame({ board, direction });
      const game = withGoal(usual, usual.start.pegs.slice(0, 1));
      const start = positionOf(playOut(game, [0, 1]));
      expect(readText(plain(start), { game })).toEqual([
        { kind: 'position', game: { ...game, start } },
      ]);
      expect(parsePosition(plain(start), { board })).toEqual(start);
    }
  });

  it('stays diagonal on another board, unless the text names its lattice', () => {
    const boardIn = (text) => readText(text, { game: diagonal })[0].game.start.board.id;
    const diagramOf = (board) => formatPosition(createGame({ board }).start);
    expect(['european', 'triangle-5', 'square-4'].map(diagramOf).map(boardIn)).toEqual([
      'european-diagonal',
      'triangle-5',
      'square-4',
    ]);
    expect(boardIn(formatTathamId(english.start))).toBe('english');
    expectError(() => formatTathamId(diagonal.start), 'unsupported-board', 'diagonal');
    expectError(
      () => parsePosition(diagramOf('english-diagonal'), { board: 'english' }),
      'board-mismatch',
    );
  });

  it('offers both rules for a diagram that looks meant for others', () => {
    const text = formatPosition(english.start);
    const read = (pasted, game) => readText(pasted, { game }).map((one) => [one.game, one.doubt]);
    expect(read(`With diagonal jumps\n${text}`, english)).toEqual([
      [diagonal, 'other-rules'],
      [english, 'other-rules'],
    ]);
    const filled = { ...reverse, start: english.start };
    expect(read(text, reverse)).toEqual([
      [english, 'other-rules'],
      [filled, 'other-rules'],
    ]);
    expect(read(text, filled)).toEqual([[filled, undefined]]);
  });

  it('takes the lone symbol for the peg in a reverse game', () => {
    const text = formatPosition(reverse.start).replace('●', '*').replaceAll('○', 'o');
    expect(readText(text, { game: reverse })[0].game).toEqual(reverse);
  });

  it.each([
    ['7x7:PPHPP', 'id-length'],
    ['7x7cross#12345', 'random-seed'],
  ])('says what is wrong with the game ID %s', (text, reason) => {
    expect(attempt(() => readText(text)).details.reason).toBe(reason);
  });
});

describe('jumps', () => {
  it('reads back the jumps of any game', () => {
    fc.assert(
      fc.property(widerGames, (game) => {
        expect(parseJumps(formatJumps(game.jumps), game.start, game)).toEqual(game.jumps);
      }),
      SEEDED,
    );
  });

  const { start } = createGame({ board: 'english-diagonal', pegs: ['c5', 'd4', 'f3', 'e4'] });

  it.each(['NE', 'north-east', 'northeast', 'up right', 'up-right', 'right up', 'ur', '↗'])(
    'reads "c5 %s" as one diagonal jump',
    (way) => expect(formatJumps(parseJumps(`c5 ${way}`, start))).toBe('c5-e3'),
  );

  it.each(['c5 NE, E', 'c5 NE E', 'c5 up-right then right', 'c5 ↗➡'])(
    'reads the chain "%s"',
    (text) => {
      expect(formatJumps(parseJumps(text, start))).toBe('c5-e3-g3');
    },
  );

  it('does not join a straight jump to the diagonal one after it', () => {
    const zigzag = createGame({ board: 'square-6-diagonal', pegs: ['a4', 'b4', 'd3'] }).start;
    expect(formatJumps(parseJumps('a4 E NE', zigzag))).toBe('a4-c4-e2');
  });

  it('reads jumps under a heading, whose numbers are no jumps', () => {
    for (const board of ['uneven-cross-4-1-6-4', 'rectangle-6x4-diagonal', 'star-37']) {
      const game = playOut(createGame({ board }), PICKS);
      const diagram = formatPosition(game.start);
      expect(readText(diagram).map(({ kind, doubt }) => [kind, doubt])).toEqual([
        ['position', undefined],
      ]);
      expect(readText(`${diagram}\n${formatJumps(game.jumps)}`)).toEqual([
        { kind: 'jumps', game: restart(game) },
      ]);
    }
  });

  it('reads a reverse game in other notations, and says why a jump is illegal', () => {
    for (const text of ['17-5, 10-8', 'd4 up, d3 left', 'd4 over d3 to d2, then d3 to b3']) {
      expect(formatJumps(parseJumps(text, reverse.start, reverse))).toBe('d4-d2, d3-b3');
    }
    expect(attempt(() => parseJumps('d4-d2-d4', reverse.start, reverse)).details).toMatchObject({
      jumpIndex: 1,
      reason: 'peg-between',
    });
    expectError(() => parseJumps('', reverse.start, { direction: 'back' }), 'invalid-option');
  });
});

describe('readText in a reverse game', () => {
  const played = playOut(reverse, PICKS);
  const diagramAt = (cursor) => formatPosition(positionOf(seek(played, cursor)));
  const read = (text) =>
    readText(text, { game: reverse }).map(({ game, doubt }) => ({ game, doubt }));

  it('reads jumps, alone or under their diagram', () => {
    for (const above of ['', diagramAt(0)]) {
      expect(read(`${above}\n${formatJumps(played.jumps)}`)).toEqual([{ game: restart(played) }]);
    }
  });

  it('reads a diagram for each position', () => {
    expect(read([0, 1, 2].map(diagramAt).join('\n\n'))).toEqual([
      { game: { ...reverse, jumps: played.jumps.slice(0, 2) } },
    ]);
  });

  it('takes a fuller finish for the goal', () => {
    expect(read(`Start\n${diagramAt(0)}\n\nFinish\n${diagramAt(8)}`)).toEqual([
      { game: withGoal(reverse, positionOf(played).pegs) },
    ]);
  });

  it('keeps a goal that lies ahead', () => {
    const game = withGoal(reverse, positionOf(played).pegs);
    expect(readText(formatJumps(played.jumps.slice(0, 3)), { game })[0].game.goal).toEqual(
      game.goal,
    );
  });

  it('offers another first peg', () => {
    const other = playOut(
      createGame({ board: 'english', pegs: ['c1'], direction: 'reverse' }),
      PICKS,
    );
    expect(read(formatJumps(other.jumps))).toEqual([
      { game: restart(other), doubt: 'other-start' },
    ]);
  });
});

describe('jumps that need other rules', () => {
  const both = createGame({ board: 'english-diagonal', direction: 'reverse' });

  it.each([
    ['reverse jumps in a forward game', reverse, english],
    ['forward jumps in a reverse game', english, reverse],
    ['diagonal jumps in a square game', diagonal, english],
    ['both at once', both, english],
  ])('offers %s with a doubt', (_, meant, game) => {
    const played = playOut(meant, PICKS);
    for (const above of ['', plain(meant.start)]) {
      expect(readText(`${above}\n${formatJumps(played.jumps)}`, { game })).toEqual([
        { kind: 'jumps', game: restart(played), doubt: 'other-rules' },
      ]);
    }
  });

  it('takes one diagonal jump for a slip', () => {
    const text = 'd2-d4, f3-d3, e1-e3, e4-e2, c5-e3';
    expect(parseJumps(text, diagonal.start)).toHaveLength(5);
    expect(attempt(() => readText(text, { game: english })).details).toMatchObject({
      jumpIndex: 4,
      reason: 'not-in-line',
    });
  });
});
