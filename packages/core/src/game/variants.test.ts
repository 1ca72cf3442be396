import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  attempt,
  expectError,
  holeIds,
  playOut,
  SEEDED,
  widerGames,
} from '../../test/fixtures/games.js';
import {
  applyJump,
  canJump,
  checkLine,
  complementOf,
  createGame,
  faultOf,
  landingsOf,
  legalJumps,
  lineResults,
  mergeGames,
  originOf,
  pegPlaces,
  play,
  pointOf,
  positionOf,
  reshape,
  restart,
  sameGame,
  sameStart,
  seek,
  statusOf,
  switchLine,
  withBoard,
  withDirection,
  withGoal,
  withLattice,
  withVacancies,
} from '../index.js';

const REVERSE = { direction: 'reverse' };
const names = (jumps) => jumps.map(({ from, to }) => `${from}-${to}`).sort();

/** The legal jumps, found by measuring the drawn board rather than from the lattice's steps. */
function measuredJumps({ board, pegs }, direction) {
  const holes = holeIds(board).map((id) => ({ id, ...pointOf(board, id), peg: pegs.includes(id) }));
  const reach = board.lattice === 'diagonal' ? 1.5 : 1.1;
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  return holes.flatMap((from) =>
    holes
      .filter((over) => from.peg && over !== from && apart(from, over) < reach)
      .filter((over) => over.peg === (direction !== 'reverse'))
      .flatMap((over) => {
        const beyond = { x: 2 * over.x - from.x, y: 2 * over.y - from.y };
        return holes.filter((to) => !to.peg && apart(to, beyond) < 0.1);
      })
      .map((to) => ({ from: from.id, to: to.id })),
  );
}

it('finds the same jumps as measuring does, on every lattice and in both directions', () => {
  fc.assert(
    fc.property(widerGames, fc.nat(), (whole, cursor) => {
      const game = seek(whole, cursor % (whole.jumps.length + 1));
      const position = positionOf(game);
      const expected = names(measuredJumps(position, game.direction));
      expect(names(legalJumps(position, game))).toEqual(expected);
      const ends = position.pegs.flatMap((from) =>
        holeIds(position.board).map((to) => ({ from, to })),
      );
      expect(names(ends.filter((jump) => canJump(position, jump, game)))).toEqual(expected);
      expect(positionOf(JSON.parse(JSON.stringify(game)))).toEqual(position);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

describe('diagonal play', () => {
  it('gives the known numbers of openings on the English board', () => {
    const { start } = createGame({ board: 'english-diagonal' });
    const counts = [4, 28, 308, 3968, 58_248, 939_888];
    const found = counts.map(() => 0);
    function visit(position, depth) {
      const jumps = legalJumps(position);
      found[depth] += jumps.length;
      if (depth + 1 < counts.length)
        for (const jump of jumps) visit(applyJump(position, jump), depth + 1);
    }
    visit(start, 0);
    expect(found).toEqual(counts);
  });

  it('is switched on and off with the start, the goal and the direction kept', () => {
    for (const board of ['english', 'square-8']) {
      const game = createGame({ board, pegs: ['c3', 'd4'], goal: ['e5'], ...REVERSE });
      const diagonal = withLattice(playOut(game, [0]), 'diagonal');
      expect(diagonal).toEqual({ ...game, start: { ...game.start, board: expect.anything() } });
      expect(diagonal.start.board.id).toBe(`${board}-diagonal`);
      expect(withLattice(diagonal, 'square')).toEqual(game);
      expect(withLattice(game, 'square')).toBe(game);
    }
    for (const lattice of ['round', undefined]) {
      expectError(() => withLattice(createGame(), lattice), 'invalid-board', 'diagonal');
    }
  });
});

describe('reverse play', () => {
  const game = createGame({ board: 'english', ...REVERSE });
  const strip = createGame({ board: 'triangle-3', pegs: ['a1'], ...REVERSE });

  it('begins with one peg, and leaves a peg in the hole that is passed', () => {
    expect(game.start.pegs).toEqual(['d4']);
    const jump = { from: 'd4', to: 'd2' };
    expect(positionOf(play(game, jump)).pegs).toEqual(['d2', 'd3']);
    expect(applyJump(game.start, jump, REVERSE).pegs).toEqual(['d2', 'd3']);
    expect(checkLine(game, [jump])).toEqual([{ ...jump, over: 'd3' }]);
    expect(landingsOf(game).get('d4')).toEqual(['d2', 'b4', 'f4', 'd6']);
  });

  it('refuses a jump over a peg', () => {
    const played = play(game, { from: 'd4', to: 'd2' });
    const back = { from: 'd2', to: 'd4' };
    expect(faultOf(positionOf(played), back, played)).toBe('peg-between');
    expect(attempt(() => play(played, back)).details).toMatchObject({
      reason: 'peg-between',
      hole: 'd3',
    });
  });

  it('is forward play on the complement, with the ends of each jump swapped', () => {
    fc.assert(
      fc.property(widerGames, (one) => {
        fc.pre(one.goal?.length !== one.start.board.holes.length);
        const turned = withDirection(one, one.direction ? 'forward' : 'reverse');
        const other = one.jumps.reduce(
          (at, { from, to }) => play(at, { from: to, to: from }),
          turned,
        );
        expect(positionOf(other)).toEqual(complementOf(positionOf(one)));
        expect(statusOf(other)).toBe(statusOf(one));
        expect(withDirection(other, one.direction ?? 'forward')).toStrictEqual({
          ...restart(one),
          jumps: [],
        });
      }),
      SEEDED,
    );
  });

  it('is won with one hole left empty, or with exactly the goal', () => {
    const nearlyFull = withVacancies(strip, ['a1', 'a2', 'b2', 'a3', 'b3']);
    expect(statusOf(nearlyFull)).toBe('won');
    expect(statusOf(strip)).toBe('playing');
    expect(statusOf(withVacancies(strip, ['a2']))).toBe('stuck');
    expect(statusOf(play(withGoal(strip, ['a2', 'a3']), { from: 'a1', to: 'a3' }))).toBe('won');
  });

  it('takes pegs from the top of the cup, and follows each one', () => {
    expect(Object.fromEntries(pegPlaces(strip))).toEqual({ a1: 'a1', a2: 0, b2: 1, a3: 2, b3: 3 });
    const played = play(play(strip, { from: 'a1', to: 'a3' }), { from: 'a3', to: 'c3' });
    expect(Object.fromEntries(pegPlaces(played))).toEqual({
      a1: 'c3',
      a2: 0,
      b2: 1,
      a3: 'b3',
      b3: 'a2',
    });
    expect(originOf(played, 'a2')).toBe('b3');
    fc.assert(
      fc.property(widerGames, (one) => {
        const places = [...pegPlaces(one).values()];
        const onBoard = places.filter((place) => typeof place === 'string');
        expect(onBoard.sort()).toEqual(positionOf(one).pegs.toSorted());
        expect(new Set(places).size).toBe(pegPlaces(restart(one)).size);
      }),
      SEEDED,
    );
  });

  it('keeps side lines, and merges only with a game that runs the same way', () => {
    const [up, down] = ['d2', 'd6'].map((to) => play(game, { from: 'd4', to }));
    const both = mergeGames(up, down);
    expect(positionOf(switchLine(both, 1))).toEqual(positionOf(down));
    expect(lineResults(both)[1]).toEqual({ status: 'playing', pegsLeft: 31, credit: 'player' });
    const forward = createGame({ board: 'english', pegs: ['d4'] });
    expect([sameStart(game, forward), sameGame(game, forward)]).toEqual([false, false]);
    expectError(() => mergeGames(game, forward), 'other-start');
  });

  it('outlasts a change of board or shape', () => {
    expect(withBoard(game, 'european')).toEqual(createGame({ board: 'european', ...REVERSE }));
    expect(reshape(game, game.start.board.holes.slice(1)).game.direction).toBe('reverse');
  });

  it('leaves the field out of a forward game, and refuses any other direction', () => {
    expect(createGame({ direction: 'forward' })).toStrictEqual(createGame());
    expect([game.start, strip.start].map(legalJumps)).toEqual([[], []]);
    const wrong = { direction: 'backward' };
    for (const call of [
      () => createGame(wrong),
      () => legalJumps(game.start, wrong),
      () => positionOf({ ...game, ...wrong }),
      () => withDirection(game, 'backward'),
    ]) {
      expect(attempt(call)).toMatchObject({
        code: 'invalid-option',
        details: { value: 'backward', allowed: ['forward', 'reverse'] },
      });
    }
  });
});
