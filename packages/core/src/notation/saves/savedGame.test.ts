import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  attempt,
  branchedGames,
  expectError,
  games,
  SEEDED,
} from '../../../test/fixtures/games.js';
import saved from '../../../test/fixtures/saved-games-v1.json';
import savedWithLines from '../../../test/fixtures/saved-games-v2.json';
import { defineBoard } from '../../board/defineBoard.js';
import { holeName } from '../../board/holeNames.js';
import { createGame } from '../../game/createGame.js';
import { linesOf } from '../../game/lineEdits.js';
import { PegError } from '../../model/errors.js';
import { formatJumps } from '../jumps/formatJumps.js';
import { parseGame, serializeGame } from './savedGame.js';

const list = (holes) => holes?.split(' ').filter(Boolean);

/** Gives a text a right checksum, worked out as docs/reference/notation.md describes it. */
function sealed(text) {
  const hash = [...text].reduce(
    (value, character) => ((value ^ BigInt(character.charCodeAt(0))) * 16777619n) % 2n ** 32n,
    2166136261n,
  );
  return text + hash.toString(36).padStart(7, '0');
}

describe('saved games', () => {
  it.each(saved)('still reads and writes $text', ({ text, board, empty, goal, jumps, cursor }) => {
    const game = parseGame(text);
    const expected = createGame({
      board:
        typeof board === 'string' ? board : defineBoard({ ...board, holes: list(board.holes) }),
      empty: list(empty),
      goal: list(goal),
    });
    expect({ ...game, jumps: formatJumps(game.jumps) }).toEqual({ ...expected, jumps, cursor });
    expect(serializeGame(game)).toBe(text);
    expect(sealed(text.slice(0, -7))).toBe(text);
  });

  it('reads back any game, from text that needs no escaping', () => {
    fc.assert(
      fc.property(games, (game) => {
        const text = serializeGame(JSON.parse(JSON.stringify(game)));
        expect(text).toMatch(/^[a-z\d]+(-[a-z\d]+)+$/);
        expect(parseGame(` ${text}\n`)).toStrictEqual(game);
      }),
      SEEDED,
    );
  });

  it('keeps thousands of jumps on the largest triangle', () => {
    const jumps = [];
    const empty = [];
    for (let row = 2; row < 200; row++) {
      empty.push(holeName(0, row));
      for (let to = 0; to + 2 <= row; to += 2) {
        const [from, over] = [holeName(to + 2, row), holeName(to + 1, row)];
        jumps.push({ from, over, to: holeName(to, row) });
      }
    }
    const game = { ...createGame({ board: 'triangle-200', empty }), jumps, cursor: 5000 };
    expect(parseGame(serializeGame(game))).toEqual(game);
  });

  it('refuses every truncation and every change of one character', () => {
    const { text } = saved[2];
    for (let at = 0; at < text.length; at++) {
      expectError(() => parseGame(text.slice(0, at)), 'damaged-game');
      for (const character of ['', '0', 'k', 'z', '-', `${text[at]}0`]) {
        if (character === text[at] || at === 1) continue;
        expectError(
          () => parseGame(text.slice(0, at) + character + text.slice(at + 1)),
          'damaged-game',
        );
      }
    }
  });

  it('replays a text whose checksum is right', () => {
    const illegal = sealed(`${saved[1].text.slice(0, -9)}00`);
    expectError(() => parseGame(illegal), 'damaged-game', 'jump');
    const fields = fc.stringMatching(/^[\da-v]{1,12}$/);
    fc.assert(
      fc.property(fc.constantFrom('triangle-3', 'english', 'square'), fields, (board, digits) => {
        const result = attempt(() => parseGame(sealed(`v1-${board}-${digits}`)));
        if (result instanceof PegError) expect(result.code).toBe('damaged-game');
        else expect(parseGame(serializeGame(result))).toEqual(result);
      }),
      SEEDED,
    );
  });

  it('tells a newer version, or a newer board, from damage', () => {
    expectError(() => parseGame('v3-anything'), 'newer-version', 'Update');
    expectError(() => parseGame(sealed('v1-heptagon-121-k7o8c')), 'newer-version');
    expectError(() => parseGame(null), 'damaged-game');
  });

  it('writes only a game that could have been played', () => {
    const jumps = [{ from: 'a1', over: 'a2', to: 'a3' }];
    expectError(() => serializeGame({ ...createGame(), jumps }), 'illegal-jump');
  });
});

describe('saved games of version 2', () => {
  it.each(savedWithLines)('still reads and writes $text', ({ text, ...expected }) => {
    const game = parseGame(text);
    const { cursor, authorship } = game;
    expect({ lines: linesOf(game).map((line) => formatJumps(line)), cursor, authorship }).toEqual(
      expected,
    );
    expect(serializeGame(game)).toBe(text);
  });

  it('reads back any game, and uses version 2 only when it must', () => {
    fc.assert(
      fc.property(branchedGames, (game) => {
        const text = serializeGame(JSON.parse(JSON.stringify(game)));
        expect(text.slice(0, 2)).toBe(game.sideLines || game.authorship ? 'v2' : 'v1');
        expect(parseGame(text)).toStrictEqual(game);
      }),
      SEEDED,
    );
  });

  it('refuses every truncation, and says why in its details', () => {
    const { text } = savedWithLines[0];
    for (let at = 0; at < text.length; at++) {
      const { code, details } = attempt(() => parseGame(text.slice(0, at)));
      expect([code, details.reason]).toEqual(['damaged-game', 'checksum']);
    }
  });

  it('gives a playable game or a clear error for any fields', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[\da-v]{1,24}$/), (digits) => {
        const result = attempt(() => parseGame(sealed(`v2-triangle-3-${digits}`)));
        if (result instanceof PegError) expect(result.code).toMatch(/damaged-game|newer-version/);
        else expect(parseGame(serializeGame(result))).toEqual(result);
      }),
      SEEDED,
    );
  });

  it('takes a feature or a board that it does not know for a newer version', () => {
    // "12" begins with 000010001, the count 16.
    const reasons = ['v2-english-12g8o8', 'v2-heptagon-121-4g'].map((body) => {
      const { code, details } = attempt(() => parseGame(sealed(body)));
      return [code, details.reason];
    });
    expect(reasons).toEqual([
      ['newer-version', 'feature'],
      ['newer-version', 'board'],
    ]);
  });
});
