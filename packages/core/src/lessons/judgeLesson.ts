import { holeIndex } from '../board/holes.js';
import { symmetriesOf } from '../board/symmetry.js';
import { sameProblem } from '../game/equality.js';
import { positionOf, statusOf } from '../game/replay.js';
import { PegError } from '../model/errors.js';
import { memoize } from '../model/memoize.js';
import type { Game, HoleId, Jump, JumpEnds } from '../model/types.js';
import { countMoves } from '../rules/countMoves.js';
import { legalJumps } from '../rules/jumps.js';
import { getLesson } from './courses.js';
import { explainMistake } from './mistakes.js';
import {
  budgetAfter,
  canFinish,
  jumpsFrom,
  leadsOn,
  setOf,
  sizeOf,
  stagesOf,
  withCatalyst,
  type Budget,
  type HoleSet,
  type Stage,
} from './stages.js';
import type { JumpRole, Lesson, LessonBlock, LessonId, LessonVerdict } from './types.js';

/** The lesson's blocks. With nothing drawn, each turn or reflection of them is as good. */
function plansOf(lesson: Lesson): (readonly LessonBlock[])[] {
  if (lesson.shows !== 'nothing') return [lesson.blocks];
  const { board, pegs } = lesson.game.start;
  return symmetriesOf(board).flatMap((images) => {
    const turn = (hole: HoleId): HoleId => board.holes[images[holeIndex(board, hole)]].id;
    if (setOf(board, pegs.map(turn)) !== setOf(board, pegs)) return [];
    const blocks = lesson.blocks.map(({ kind, holes, catalyst, usualWay }) => ({
      kind,
      holes: holes.map(turn),
      catalyst: catalyst.map(turn),
      usualWay: usualWay.map(({ from, to }) => ({ from: turn(from), to: turn(to) })),
    }));
    return [blocks];
  });
}

/** Every stage, the likeliest first: those of the numbered order, and then those begun latest. */
const rankedStages = /* @__PURE__ */ memoize((lesson: Lesson): Stage[] => {
  const isInTurn = ({ blocksLeft }: Stage): boolean =>
    blocksLeft.every((index, place) => index === lesson.blocks.length - blocksLeft.length + place);
  return plansOf(lesson)
    .flatMap((blocks) => stagesOf(lesson, blocks))
    .map((stage) => ({ stage, rank: isInTurn(stage) ? 0 : sizeOf(stage.start) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ stage }) => stage);
});

/** A point of the game from which the lesson can be finished. */
interface RightPoint {
  readonly cursor: number;
  readonly pegs: HoleSet;
  readonly budget?: Budget;
  readonly stage: Stage;
}

/** Only positions are judged, so a game that wanders off is right again at the start of any block. */
function lastRightPoint(lesson: Lesson, game: Game): RightPoint {
  const { board } = game.start;
  let pegs = setOf(board, game.start.pegs);
  let budget = lesson.par === undefined ? undefined : { moves: lesson.par };
  const points = [{ cursor: 0, pegs, budget }];
  for (const jump of game.jumps.slice(0, game.cursor)) {
    pegs ^= setOf(board, [jump.from, jump.over, jump.to]);
    budget = budgetAfter(budget, jump);
    points.push({ cursor: points.length, pegs, budget });
  }
  const cursors = new Map(points.map((point) => [point.pegs, point.cursor]));
  const begun = rankedStages(lesson).filter(({ start }) => cursors.has(start));
  for (const point of points.reverse()) {
    const stage = begun.find(
      (each) =>
        (cursors.get(each.start) as number) <= point.cursor &&
        each.pegsAtEnd < sizeOf(point.pegs) &&
        canFinish(each, point.pegs, point.budget) &&
        leadsOn(each),
    );
    if (stage) return { ...point, stage: withCatalyst(stage) };
  }
  throw new Error(`The lesson ${lesson.id} cannot be finished.`);
}

const isIn = (way: readonly JumpEnds[], jump: Jump): boolean =>
  way.some(({ from, to }) => from === jump.from && to === jump.to);

/** A right jump: the one that is due in the usual way, or else another of that way's, or else any. */
function nextJump({ stage, pegs, budget }: RightPoint): Jump {
  const right = jumpsFrom(stage.board, pegs)
    .filter(({ jump, holes }) => canFinish(stage, pegs ^ holes, budgetAfter(budget, jump)))
    .map(({ jump }) => jump);
  const way = stage.block?.usualWay ?? [];
  const played = sizeOf(stage.start) - sizeOf(pegs);
  const due = way.slice(played, played + 1);
  return right.find((jump) => isIn(due, jump)) ?? right.find((jump) => isIn(way, jump)) ?? right[0];
}

/** These blocks list their catalyst's peg first, and then the empty hole two away from it. */
function roleOf(jump: Jump, block?: LessonBlock): JumpRole | undefined {
  if (!block || !['three', 'six', 'l'].includes(block.kind)) return undefined;
  if (!isIn(block.usualWay, jump)) return undefined;
  if (jump.from === block.catalyst[0]) return 'over';
  if (jump.to === block.catalyst[0]) return 'back';
  return jump.to === block.usualWay.at(-2)?.to ? 'in' : 'refill';
}

/**
 * Says whether a lesson's game is done, still right, or has gone wrong, and if so where and why.
 * It judges the position by an exact search, so every way of clearing a block counts, and every
 * order of the blocks that works.
 */
export function judgeLesson(id: LessonId, game: Game): LessonVerdict {
  const lesson = getLesson(id);
  const status = statusOf(game);
  if (!sameProblem(game, lesson.game)) {
    throw new PegError('invalid-game', `This game did not begin as getLesson("${id}").game.`, {
      lesson: id,
    });
  }
  if (lesson.impossible) {
    if (status === 'stuck') return { status: 'done' };
    const [next] = legalJumps(positionOf(game));
    return { status: 'playing', blocksCleared: 0, blocksLeft: [], next };
  }
  const isInPar = countMoves(game.jumps.slice(0, game.cursor)) <= (lesson.par ?? Infinity);
  if (status === 'won' && isInPar) return { status: 'done' };

  const point = lastRightPoint(lesson, game);
  const { cursor, pegs, budget, stage } = point;
  const { block, blocksLeft } = stage;
  const progress = { block, blocksCleared: lesson.blocks.length - blocksLeft.length, blocksLeft };
  if (cursor < game.cursor) {
    const jump = game.jumps[cursor];
    const mistake = { ...explainMistake(stage, pegs, jump, budget), jump, cursor };
    return { status: 'mistake', ...progress, mistake };
  }
  const next = nextJump(point);
  return { status: 'playing', ...progress, next, role: roleOf(next, block) };
}
