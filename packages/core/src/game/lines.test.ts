import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { branchedGames, expectError, SEEDED } from '../../test/fixtures/games.js';
import { MAX_LINES } from '../model/limits.js';
import { legalJumps } from '../rules/jumps.js';
import { authorsOf, withAuthor, withoutAuthorship } from './authorship.js';
import { creditOf, hasSeenHelp, withHelpSeen } from './credit.js';
import { createGame } from './createGame.js';
import { withStart } from './edits.js';
import { sameGame } from './equality.js';
import { play, redo, restart, seek, undo } from './history.js';
import { linesOf, removeLine, switchLine } from './lineEdits.js';
import { mergeGames } from './mergeGames.js';
import { lineResults, lineTree } from './lineTree.js';
import { positionOf, statusOf } from './replay.js';

const jumpsIn = (text) =>
  text.split(' ').map((jump) => ({ from: jump.slice(0, 2), to: jump.slice(3) }));
const playing = (game, text, by?) =>
  jumpsIn(text).reduce((now, jump) => play(now, jump, { keepLine: true, by }), game);
const write = (line) => line.map(({ from, to }) => `${from}-${to}`).join(' ');
const written = (game) => linesOf(game).map(write);
const copy = (game) => JSON.parse(JSON.stringify(game));
/** Every run of jumps from the start that the game holds. */
const openings = (game) =>
  new Set(linesOf(game).flatMap((line) => line.map((_, at) => write(line.slice(0, at + 1)))));

const fresh = createGame();
const first = playing(fresh, 'a3-a1 c3-a3 a1-c3');
const forked = playing(seek(first, 1), 'c4-a2');

function solutionOf(game) {
  if (statusOf(game) === 'won') return write(game.jumps);
  for (const jump of legalJumps(positionOf(game))) {
    const found = solutionOf(play(game, jump));
    if (found) return found;
  }
}
const solution = solutionOf(fresh);

describe('side lines', () => {
  it('keeps what a jump would replace, and adds no field until then', () => {
    expect(Object.keys(first)).toEqual(['start', 'jumps', 'cursor']);
    expect(written(forked)).toEqual(['a3-a1 c4-a2', 'a3-a1 c3-a3 a1-c3']);
    expect(Object.keys(removeLine(forked, 1))).toEqual(['start', 'jumps', 'cursor']);
    expect(Object.keys(withStart(withHelpSeen(forked), fresh.start))).toEqual(Object.keys(fresh));
  });

  it('follows a line that has the jump', () => {
    const back = playing(undo(forked), 'c3-a3');
    expect([written(back), back.cursor]).toEqual([written(forked).reverse(), 2]);
    expect(playing(restart(first), 'a3-a1')).toEqual(seek(first, 1));
  });

  it('replaces only the undone jumps without keepLine, also under reduce', () => {
    const replaced = jumpsIn('c3-a1').reduce(play, restart(forked));
    expect(written(replaced)).toEqual(['c3-a1', 'a3-a1 c3-a3 a1-c3']);
    expect(jumpsIn('a3-a1 c3-a3 a1-c3').reduce(play, fresh)).toStrictEqual(first);
  });

  it('switches to the end of a line', () => {
    const switched = switchLine(restart(forked), 1);
    expect([written(switched), switched.cursor]).toEqual([written(forked).reverse(), 3]);
    expect(switchLine(restart(forked), 0)).toEqual(forked);
  });

  it('goes back to the fork when the current line is removed', () => {
    expect(removeLine(forked, 0)).toStrictEqual(seek(first, 1));
    expect(removeLine(first, 0)).toStrictEqual(fresh);
  });

  it('refuses a wrong index, option or side line', () => {
    for (const index of [-1, 2, 0.5, '1']) {
      expectError(() => switchLine(forked, index), 'invalid-line', 'from 0 to 1');
      expectError(() => removeLine(forked, index), 'invalid-line');
    }
    const [jump] = first.jumps;
    expectError(() => play(fresh, jump, { keepLines: true }), 'invalid-option', 'keepLine');
    expectError(() => play(fresh, jump, { by: 'me' }), 'invalid-option', 'solver');
    expectError(() => linesOf({ ...fresh, sideLines: [[jump, jump]] }), 'illegal-jump');
    expectError(() => linesOf({ ...fresh, sideLines: [jump] }), 'invalid-game');
    expectError(() => linesOf({ ...fresh, authorship: { lines: ['7'] } }), 'invalid-game');
  });

  it('refuses one line too many, and still plays along the others', () => {
    const endings = (game, depth) =>
      depth === 0
        ? [game.jumps]
        : legalJumps(positionOf(game)).flatMap((jump) => endings(play(game, jump), depth - 1));
    const english = createGame({ board: 'english' });
    const all = endings(english, 5);
    const [jumps, ...sideLines] = all.slice(0, MAX_LINES);
    const full = { ...english, jumps, sideLines };
    expectError(() => playing(full, write(all.at(-1))), 'too-many-lines', '500');
    expectError(() => mergeGames(full, { ...english, jumps: all.at(-1) }), 'too-many-lines');
    expect(linesOf(playing(full, write(all[7])))).toHaveLength(MAX_LINES);
    expect(linesOf(playing(removeLine(full, 1), write(all.at(-1))))).toHaveLength(MAX_LINES);

    // Asked to make room, it gives up the line left longest ago, unless that is the longest.
    const makingRoom = (game) =>
      all.at(-1).reduce((now, jump) => play(now, jump, { keepLine: true, makeRoom: true }), game);
    expect(linesOf(makingRoom(full))).toEqual([all.at(-1), ...all.slice(0, MAX_LINES - 1)]);
    const [longest] = endings({ ...english, jumps: sideLines.at(-1), cursor: 5 }, 1);
    const kept = linesOf(makingRoom({ ...full, sideLines: sideLines.with(-1, longest) }));
    expect(kept).toEqual([all.at(-1), ...all.slice(0, MAX_LINES - 2), longest]);
  });

  it('never loses a jump or repeats a line, whatever is played or switched to', () => {
    fc.assert(
      fc.property(branchedGames, fc.nat(), (game, choice) => {
        const before = JSON.stringify(game);
        const legal = legalJumps(positionOf(game));
        const played = legal.map((jump) => play(game, jump, { keepLine: true }));
        for (const next of [switchLine(game, choice % linesOf(game).length), ...played]) {
          const kept = openings(next);
          expect([...openings(game)].filter((opening) => !kept.has(opening))).toEqual([]);
          const lines = written(next).map((line) => `${line} `);
          expect(lines.filter((a, i) => lines.some((b, j) => i !== j && b.startsWith(a)))).toEqual(
            [],
          );
          expect(positionOf(next)).toEqual(positionOf(copy(next)));
          expect(sameGame(next, copy(next))).toBe(true);
        }
        expect(JSON.stringify(game)).toBe(before);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  it('tells games apart by their side lines and their authorship', () => {
    expect(sameGame(forked, removeLine(forked, 1))).toBe(false);
    expect(sameGame(forked, withHelpSeen(forked))).toBe(false);
    expect(sameGame(forked, withAuthor(forked, 'link'))).toBe(false);
  });
});

describe('mergeGames', () => {
  it('joins the lines, and stays where the first game is', () => {
    const merged = mergeGames(playing(fresh, 'a3-a1'), forked);
    expect([written(merged), merged.cursor]).toEqual([written(forked), 1]);
    expectError(() => mergeGames(fresh, createGame({ empty: ['a2'] })), 'other-start');
  });

  it('keeps my jumps mine, and a link’s the link’s', () => {
    const mine = playing(fresh, 'a3-a1');
    const sent = withAuthor(first, 'link');
    for (const merged of [mergeGames(mine, sent), mergeGames(sent, mine)]) {
      expect(authorsOf(merged)).toEqual(['player', 'link', 'link']);
    }
  });

  it('puts back together a game that was split in two', () => {
    fc.assert(
      fc.property(branchedGames, (game) => {
        const alone = linesOf(game)
          .slice(1)
          .reduce((now) => removeLine(now, 1), game);
        expect(mergeGames(alone, removeLine(game, 0))).toSatisfy(
          (merged) => [...openings(merged)].sort().join() === [...openings(game)].sort().join(),
        );
        expect(mergeGames(game, game)).toStrictEqual(game);
      }),
      SEEDED,
    );
  });
});

describe('authorship', () => {
  const solved = playing(fresh, solution, 'solver');
  const jumps = solution.split(' ');

  it('does not credit the solver’s win to a player who plays its first and last jumps', () => {
    const won = playing(seek(playing(restart(solved), jumps[0]), 12), jumps[12]);
    expect([statusOf(won), creditOf(won)]).toEqual(['won', 'solver']);
  });

  it('does not make a solver’s line unaided by redo, retracing or deleting it first', () => {
    expect(creditOf(redo(undo(solved)))).toBe('solver');
    expect(creditOf(playing(restart(solved), solution))).toBe('helped');
    expect(creditOf(jumpsIn(solution).reduce(play, restart(solved)))).toBe('helped');
    expect(creditOf(playing(removeLine(solved, 0), solution))).toBe('helped');
  });

  it('adds nothing to an earlier unaided try', () => {
    const later = playing(seek(withHelpSeen(first), 1), 'c4-a2');
    expect(lineResults(later).map(({ credit }) => credit)).toEqual(['helped', 'player']);
    const won = playing(fresh, solution);
    expect(creditOf(playing(restart(won), solution, 'solver'))).toBe('player');
  });

  it('counts a link as help only if it carries a win', () => {
    expect(hasSeenHelp(withAuthor(first, 'link'))).toBe(false);
    expect(hasSeenHelp(withAuthor(solved, 'link'))).toBe(true);
    expect(creditOf(playing(restart(withAuthor(first, 'link')), 'c3-a1'))).toBe('player');
    expect(creditOf(playing(restart(withAuthor(first, 'link')), 'a3-a1'))).toBe('helped');
    expect(withAuthor(fresh, 'link')).toStrictEqual(fresh);
  });

  it('is stripped for sharing, and never touches a jump', () => {
    expect(withoutAuthorship(solved)).toStrictEqual(playing(fresh, solution));
  });
});

describe('lineTree', () => {
  const outline = ({ jumps, shared, branches }) => [
    write(jumps.slice(shared)),
    ...branches.map(outline),
  ];

  it('nests each line where it parts, with the player’s own first', () => {
    const game = playing(restart(forked), 'c3-a1 a3-c3 a1-a3 a4-a2', 'solver');
    expect(outline(lineTree(game))).toEqual([
      'a3-a1 c3-a3 a1-c3',
      ['c3-a1 a3-c3 a1-a3 a4-a2'],
      ['c4-a2'],
    ]);
  });

  it('holds every jump once, and is the same whichever line is current', () => {
    const count = ({ jumps, shared, branches }) =>
      branches.reduce((sum, branch) => sum + count(branch), jumps.length - shared);
    fc.assert(
      fc.property(branchedGames, fc.nat(), (game, choice) => {
        const tree = lineTree(game);
        expect(count(tree)).toBe(openings(game).size);
        expect(tree.jumps).toBe(linesOf(game)[tree.index]);
        expect(outline(lineTree(switchLine(game, choice % linesOf(game).length)))).toEqual(
          outline(tree),
        );
      }),
      SEEDED,
    );
  });

  it('says how each line ends', () => {
    expect(lineResults(playing(restart(playing(fresh, 'c3-a1')), solution, 'solver'))).toEqual([
      { status: 'won', pegsLeft: 1, credit: 'solver' },
      { status: 'playing', pegsLeft: 13, credit: 'player' },
    ]);
  });
});
