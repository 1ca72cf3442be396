import { describe, expect, test } from 'vitest';
import {
  applyJump,
  colourProof,
  countMoves,
  courseIds,
  createGame,
  getLesson,
  judgeLesson,
  legalJumps,
  lessonsOf,
  lessonToContinue,
  play,
  positionOf,
  sameProblem,
  seek,
  statusOf,
} from '../index.js';

const played = (id, line) =>
  line
    .split(' ')
    .map((jump) => jump.split('-'))
    .reduce((game, [from, to]) => play(game, { from, to }), getLesson(id).game);

const judged = (id, line) => judgeLesson(id, played(id, line));

const usualGame = (id) =>
  getLesson(id)
    .blocks.flatMap(({ usualWay }) => usualWay)
    .reduce(play, getLesson(id).game);

/** Every line of `length` jumps, with no cleverness. */
function* linesFrom(game, length) {
  if (length === 0) return yield game;
  for (const jump of legalJumps(positionOf(game))) yield* linesFrom(play(game, jump), length - 1);
}

const WITH_BLOCKS = lessonsOf().filter((id) => getLesson(id).blocks.length > 0);

describe('the courses', () => {
  test.each(lessonsOf())('following the help finishes %s', (id) => {
    let { game } = getLesson(id);
    let verdict = judgeLesson(id, game);
    for (; verdict.status === 'playing'; verdict = judgeLesson(id, game)) {
      game = play(game, verdict.next);
    }
    expect(verdict.status).toBe('done');
    expect(statusOf(game)).toBe(getLesson(id).impossible ? 'stuck' : 'won');
    if (WITH_BLOCKS.includes(id)) expect(game.jumps).toEqual(usualGame(id).jumps);
  });

  test.each(WITH_BLOCKS.filter((id) => id !== 'catalyst'))(
    'each block of %s takes its own pegs, and changes nothing else',
    (id) => {
      let position = getLesson(id).game.start;
      for (const { kind, holes, catalyst, usualWay } of getLesson(id).blocks) {
        const { pegs } = position;
        position = usualWay.reduce((now, jump) => applyJump(now, jump), position);
        expect(pegs.filter((peg) => !position.pegs.includes(peg))).toHaveLength(holes.length);
        const landing = kind === 'jump' ? [usualWay[0].to] : [];
        const kept = [...pegs.filter((peg) => !holes.includes(peg)), ...landing];
        expect(new Set(position.pegs)).toEqual(new Set(kept));
        if (kind === 'jump') continue;
        expect(new Set(catalyst.map((hole) => pegs.includes(hole))).size).toBe(2);
      }
    },
  );

  test('six blocks and a jump make the central game, and each was practised first', () => {
    const { game, blocks } = getLesson('central-blocks');
    expect(sameProblem(game, createGame({ board: 'english', goal: ['d4'] }))).toBe(true);
    expect(blocks.map(({ kind }) => kind).join(' ')).toBe('three three six six six l jump');
    expect(blocks.flatMap(({ holes }) => holes).sort()).toEqual([...game.start.pegs].sort());
    expect(positionOf(usualGame('central-blocks')).pegs).toEqual(['d4']);
    const practised = ['three-removal', 'six-removal', 'l-removal']
      .flatMap((id) => getLesson(id).blocks)
      .map(({ holes }) => holes);
    for (const { holes } of blocks.slice(0, -1)) expect(practised).toContainEqual(holes);
  });

  test('the jumps of each block have the roles that its lesson recites', () => {
    const game = usualGame('central-blocks');
    const roles = game.jumps.map((_, at) => judgeLesson('central-blocks', seek(game, at)).role);
    const [three, six] = ['over in back', 'in over refill refill in back'];
    const l = 'over in refill refill in back';
    expect(roles.join(' ').trim()).toBe([three, three, six, six, six, l].join(' '));
  });

  test('the colours have the counts that the lessons give', () => {
    const counts = (id, { pegs }) =>
      getLesson(id).colours.map((holes) => holes.filter((hole) => pegs.includes(hole)).length);
    const [possible, impossible] = [getLesson('three-colours'), getLesson('impossible-start')];
    expect(counts('three-colours', possible.game.start)).toEqual([4, 2, 3]);
    const ends = [...linesFrom(possible.game, 8)].map((end) =>
      counts(possible.id, positionOf(end)),
    );
    expect(new Set(ends.map(String))).toEqual(new Set(['0,0,1']));
    expect(counts('impossible-start', impossible.game.start)).toEqual([3, 3, 3]);
    expect(colourProof(impossible.game.start).kind).toBe('alike');
  });

  test.each(['long-move', 'prepared-move'])('%s counts only the shortest wins', (id) => {
    const { game, par } = getLesson(id);
    const wins = [...linesFrom(game, game.start.pegs.length - 1)];
    const moves = wins.map(({ jumps }) => countMoves(jumps));
    expect(Math.min(...moves)).toBe(par);
    expect(Math.max(...moves)).toBeGreaterThan(par);
    expect(wins.map((win) => judgeLesson(id, win).status)).toEqual(
      moves.map((count) => (count === par ? 'done' : 'mistake')),
    );
  });

  test('a course continues at its first lesson that is not done', () => {
    expect(lessonToContinue('english', [])).toBe('two-removal');
    expect(lessonToContinue('english', ['two-removal', 'six-removal', '?'])).toBe('three-removal');
    for (const course of courseIds) expect(lessonToContinue(course, lessonsOf())).toBeUndefined();
  });

  test('an unknown id, or another game, gets an error that says what is allowed', () => {
    expect(() => getLesson('constructor')).toThrow(/no lesson "constructor".*two-removal/);
    expect(() => lessonsOf('french')).toThrow(/no course "french".*english/);
    expect(() => judgeLesson('six', createGame())).toThrow('did not begin as');
    expect(() => judgeLesson('six', null)).toThrow('Expected a game');
  });
});

describe('judging', () => {
  test.each([
    ['six-removal', 0, 6, [2]],
    ['l-removal', 6, 6, []],
    ['triangle-blocks', 0, 3, []],
    ['triangle-blocks', 6, 2, [3, 5]],
    ['six', 0, 6, []],
  ])(
    'in %s from jump %i, a jump is right just when it can clear a block',
    (id, at, length, others) => {
      const usual = usualGame(id);
      const { pegs: before } = positionOf(seek(usual, at));
      const targets = [
        positionOf(seek(usual, at + length)).pegs,
        ...others.map((index) =>
          before.filter((peg) => !getLesson(id).blocks[index].holes.includes(peg)),
        ),
      ].map(String);
      const seen = new Map();
      function canClear(game) {
        const pegs = String(positionOf(game).pegs);
        if (!seen.has(pegs)) {
          const onward = game.cursor < at + length ? [...linesFrom(game, 1)] : [];
          seen.set(pegs, targets.includes(pegs) || onward.map(canClear).includes(true));
        }
        return seen.get(pegs);
      }
      function check(game) {
        expect(judgeLesson(id, game).status !== 'mistake').toBe(canClear(game));
        if (canClear(game) && game.cursor < at + length) [...linesFrom(game, 1)].forEach(check);
      }
      check(seek(usual, at));
    },
  );

  test('a way that shares no start with the usual one clears the block', () => {
    expect(judged('six-removal', 'a3-c3 a4-c4 c3-c5 c6-c4 a5-c5 c4-c6')).toMatchObject({
      status: 'playing',
      blocksCleared: 1,
    });
  });

  test.each([
    ['three-removal', 'c3-c1', 'left-block', ['c1']],
    ['two-removal', 'd4-b4', 'spent-catalyst', ['d4', 'e4']],
    ['l-removal', 'd5-b5 c7-c5 b5-d5', 'stranded', ['c4']],
    ['six', 'c5-c3 e6-c4 a3-c5 d6-b4 c3-c5 b4-d6', 'spent-catalyst', ['a3', 'c3']],
    ['six', 'd6-d4', 'left-over', ['b4', 'f6']],
    ['prepared-move', 'd3-b3', 'extra-move', []],
    ['long-move', 'd3-b3 b3-b5 b5-d5 d5-d3 d3-f3 f3-f5 e5-g5', 'stopped-short', ['f5']],
  ])('in %s, %s is explained as %s', (id, line, cause, holes) => {
    const cursor = line.split(' ').length - 1;
    expect(judged(id, line).mistake).toMatchObject({ cause, holes, cursor });
  });

  test('a last peg that misses the centre is stranded', () => {
    const game = play(seek(usualGame('central-memory'), 30), { from: 'd3', to: 'd1' });
    const { mistake } = judgeLesson('central-memory', game);
    expect(mistake).toMatchObject({ cause: 'stranded', holes: ['d1'] });
  });

  test('after more jumps, the mistake is still the first wrong one', () => {
    const { mistake } = judged('central-blocks', 'b4-d4 c6-c4 a5-c5');
    expect(mistake).toMatchObject({ cursor: 1, jump: { from: 'c6', to: 'c4' } });
  });

  test.each([
    ['two-removal', [1, 0]],
    ['l-removal', [1, 0]],
    ['central-blocks', [0, 1, 3]],
    ['central-numbers', [0, 1, 3, 4]],
    ['triangle-blocks', [0, 1, 3, 2]],
  ])('in %s, the blocks may go in the order %j, and help finishes from there', (id, order) => {
    let { game } = getLesson(id);
    for (const jump of order.flatMap((index) => getLesson(id).blocks[index].usualWay)) {
      game = play(game, jump);
      expect(judgeLesson(id, game).status).not.toBe('mistake');
    }
    let verdict = judgeLesson(id, game);
    const left = [...getLesson(id).blocks.keys()].filter((index) => !order.includes(index));
    expect([...(verdict.blocksLeft ?? [])].sort()).toEqual(left);
    for (; verdict.status === 'playing'; verdict = judgeLesson(id, game)) {
      game = play(game, verdict.next);
    }
    expect(verdict.status).toBe('done');
  });

  test('a block out of its turn is given a catalyst that it can use', () => {
    expect(judged('six-removal', 'g3-e3')).toMatchObject({
      status: 'playing',
      blocksLeft: [2, 0, 1],
      block: { catalyst: ['e2', 'e3', 'e4'], usualWay: [] },
      role: undefined,
    });
  });

  test('from memory, a turned or mirrored plan is followed', () => {
    expect(judged('central-memory', 'f4-d4 e2-e4 d4-f4 e6-e4')).toMatchObject({
      status: 'playing',
      blocksCleared: 1,
      next: { from: 'c5', to: 'e5' },
    });
    expect(judged('central-numbers', 'f4-d4').status).toBe('mistake');
  });

  test('any win is done, whether or not it used the blocks', () => {
    const search = (game) =>
      statusOf(game) === 'won' ? game : [...linesFrom(game, 1)].map(search).find(Boolean);
    const off = played('triangle-memory', 'a3-a1 c3-a3 e5-c3 b2-d4 c5-c3');
    expect(judgeLesson('triangle-memory', off).status).toBe('mistake');
    expect(judgeLesson('triangle-memory', search(off)).status).toBe('done');
  });
});
