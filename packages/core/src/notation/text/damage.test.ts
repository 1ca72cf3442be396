// Random games are written in each form, and one character is then changed, lost or added.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt, playOut, SEEDED } from '../../../test/fixtures/games.js';
import {
  GAME_FORMS,
  JUMP_FORMS,
  POSITION_FORMS,
  SQUARE_POSITION_FORMS,
} from '../../../test/fixtures/textForms.js';
import { createGame } from '../../game/createGame.js';
import { withStart } from '../../game/edits.js';
import { sameGame } from '../../game/equality.js';
import { restart } from '../../game/history.js';
import { positionOf } from '../../game/replay.js';
import { PegError } from '../../model/errors.js';
import type { Game } from '../../model/types.js';
import { readText } from './readText.js';

const RUNS = { ...SEEDED, numRuns: 40 };

/** Each start is off the board's axes, so that no mirror image of the game is as good a reading. */
const STARTS = [
  createGame({ board: 'triangle-5', empty: ['a2'] }),
  createGame({ board: 'triangle-6', empty: ['b4'] }),
  createGame({ board: 'english', empty: ['d2'] }),
  createGame({ board: 'european', empty: ['d3'] }),
];

const gamesFrom = (starts: Game[]) =>
  fc
    .tuple(fc.constantFrom(...starts), fc.array(fc.nat(99), { minLength: 5, maxLength: 14 }))
    .map(([start, choices]) => playOut(start, choices));

const damage = fc.record({
  where: fc.noBias(fc.nat(9999)),
  removed: fc.constantFrom(0, 1, 1),
  added: fc.constantFrom('', '', ...' \n,.-#(?0127xoqe'),
});

/** What a text says, without its case, autocorrect, spacing and punctuation. */
const skeleton = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('—', '--')
    .replaceAll('…', '...')
    .replace(/[\s,;"[\]()]/g, '');

function check(write: (game: Game) => string, meant: Game, shown: Game, { where, removed, added }) {
  const text = write(meant);
  const clean = readText(text, { game: shown });
  expect(
    clean.some(({ game }) => sameGame(game, meant)),
    text,
  ).toBe(true);
  expect(clean.length === 1 || clean.every(({ doubt }) => doubt), text).toBe(true);

  const damaged = [...text].toSpliced(where % [...text].length, removed, added).join('');
  const readings = attempt(() => readText(damaged, { game: shown }));
  if (readings instanceof PegError || readings[0].doubt) return;
  const [{ game }] = readings;
  const isValid = () => skeleton(String(attempt(() => write(game)))) === skeleton(damaged);
  expect(sameGame(game, meant) || isValid(), damaged).toBe(true);
}

describe('a damaged text gives the right game, a doubt or an error, or is itself a valid game', () => {
  it.each([
    ...Object.entries(POSITION_FORMS).map((form) => [...form, STARTS] as const),
    ...Object.entries(SQUARE_POSITION_FORMS).map((form) => [...form, STARTS.slice(2)] as const),
  ])('a position as %s', (_, write, starts) => {
    const property = fc.property(gamesFrom(starts), damage, (game, slip) =>
      check(({ start }) => write(start), withStart(game, positionOf(game)), createGame(), slip),
    );
    fc.assert(property, RUNS);
  });

  it.each(Object.entries(JUMP_FORMS))('jumps as %s', (_, write) => {
    const property = fc.property(gamesFrom(STARTS), damage, (game, slip) =>
      check(write, restart(game), restart(game), slip),
    );
    fc.assert(property, RUNS);
  });

  it.each(Object.entries(GAME_FORMS))('a game as %s', (_, write) => {
    const property = fc.property(gamesFrom(STARTS), damage, (game, slip) =>
      check(write, restart(game), createGame(), slip),
    );
    fc.assert(property, RUNS);
  });
});
