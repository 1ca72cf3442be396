// The English course follows the well-known plan for the central game: two 3-removals, three
// 6-removals, an L and a last jump. Its first lessons practise those blocks in the same holes.
import { createGame, type GameSetup } from '../game/createGame.js';
import { PegError, quote, shown } from '../model/errors.js';
import { memoize } from '../model/memoize.js';
import type { HoleId } from '../model/types.js';
import { colouringsOf } from '../proofs/colourings.js';
import type { BlockKind, CourseId, Lesson, LessonBlock, LessonId } from './types.js';

/** Each list is written with spaces between its items. */
type BlockText = [kind: BlockKind, holes: string, catalyst: string, usualWay: string];

const BLOCKS = {
  twoAcross: ['two', 'c4 f4', 'd4 e4', 'c4-e4 f4-d4'],
  twoDown: ['two', 'd2 d5', 'd3 d4', 'd5-d3 d2-d4'],
  threeDown: ['three', 'c3 c2 c4', 'b4 d4', 'b4-d4 c2-c4 d4-b4'],
  threeAcross: ['three', 'd5 c5 e5', 'c6 c4', 'c6-c4 e5-c5 c4-c6'],
  leftArm: ['six', 'a4 a3 a5 b3 b4 b5', 'c6 c4', 'a5-c5 c6-c4 b3-b5 a3-a5 a5-c5 c4-c6'],
  bottomArm: ['six', 'd7 c7 e7 c6 d6 e6', 'f5 d5', 'e7-e5 f5-d5 c6-e6 c7-e7 e7-e5 d5-f5'],
  rightArm: ['six', 'g4 g3 g5 f3 f4 f5', 'e4 e6', 'g5-e5 e4-e6 f3-f5 g3-g5 g5-e5 e6-e4'],
  topL: ['l', 'e1 c1 d1 e2 e3 e4', 'd3 f3', 'd3-f3 e1-e3 e4-e2 c1-e1 e1-e3 f3-d3'],
  bottomL: ['l', 'c7 e7 d7 c6 c5 c4', 'd5 b5', 'd5-b5 c7-c5 c4-c6 e7-c7 c7-c5 b5-d5'],
  lastJump: ['jump', 'd2 d3', '', 'd2-d4'],

  corner: ['corner', 'b3 a2 b2', 'a1 a3 c3', 'a3-a1 c3-a3 a1-c3'],
  slope: ['three', 'b4 a3 c5', 'a4 a2', 'a4-a2 c5-a3 a2-a4'],
  upperTwo: ['two', 'a4 d4', 'b4 c4', 'd4-b4 a4-c4'],
  leftTwo: ['two', 'a5 d5', 'b5 c5', 'a5-c5 d5-b5'],
  jumpDown: ['jump', 'c3 c4', '', 'c3-c5'],
  rightTwo: ['two', 'b5 e5', 'c5 d5', 'b5-d5 e5-c5'],

  catalystPurge: ['purge', 'b3 c4 d5', 'a3 c3', 'a1-c3 c3-a3 d5-b3 a3-c3'],
  threePurge: ['purge', 'b3 c4 d5', 'a3 c3', 'a3-c3 d5-b3 c3-a3'],
  sixPurge: ['purge', 'b4 c4 c5 d5 d6 e6', 'a3 c3', 'c5-c3 e6-c4 a3-c5 d6-b4 c3-c5 c5-a3'],
  trapezoidPurge: [
    'purge',
    'a4 b4 c4 a5 b5 c5 d5 a6 b6 c6 d6 e6',
    'a3 b3 c3',
    'c5-c3 a4-c4 d5-b3 a6-a4 c6-a6 e6-c6 a3-a5 a6-a4 c3-a3 a3-a5 c6-a4 a5-a3',
  ],
} satisfies Record<string, BlockText>;

type BlockName = keyof typeof BLOCKS;

interface LessonText extends GameSetup, Partial<Pick<Lesson, 'shows' | 'par' | 'impossible'>> {
  readonly blocks?: readonly BlockName[];
  /** Unless `empty` is given, the game starts with the blocks and these pegs. Default: the goal. */
  readonly others?: string;
  readonly demonstratesFirst?: boolean;
  readonly coloured?: boolean;
}

const central = (shows: Lesson['shows']): LessonText => ({
  board: 'english',
  empty: ['d4'],
  goal: ['d4'],
  blocks: ['threeDown', 'threeAcross', 'leftArm', 'bottomArm', 'rightArm', 'topL', 'lastJump'],
  shows,
});

const wholeTriangle = (shows: Lesson['shows']): LessonText => ({
  board: 'triangle-5',
  empty: ['a1'],
  blocks: ['corner', 'slope', 'upperTwo', 'leftTwo', 'jumpDown', 'rightTwo'],
  shows,
});

const practice = (board: string, goal: HoleId[], ...blocks: BlockName[]): LessonText => ({
  board,
  goal,
  blocks,
  demonstratesFirst: true,
});

/** A function, so that a bundle with no lesson drops it whole. */
const courseTexts = (): Record<CourseId, Partial<Record<LessonId, LessonText>>> => ({
  english: {
    'two-removal': practice('english', ['d4'], 'twoAcross', 'twoDown'),
    'three-removal': practice('english', ['b4', 'c6'], 'threeDown', 'threeAcross'),
    'six-removal': practice('english', ['e4'], 'leftArm', 'bottomArm', 'rightArm'),
    'l-removal': practice('english', ['d3', 'd5'], 'bottomL', 'topL'),
    'central-blocks': central('everything'),
    'central-outlines': central('outlines'),
    'central-numbers': central('numbers'),
    'central-memory': central('nothing'),
  },
  triangle: {
    'triangle-corner': practice('triangle-5', ['a3', 'c3'], 'corner'),
    'triangle-lines': practice('triangle-5', ['c4'], 'slope', 'upperTwo'),
    'triangle-blocks': wholeTriangle('everything'),
    'triangle-memory': wholeTriangle('nothing'),
  },
  ideas: {
    'three-colours': { board: 'triangle-4', empty: ['a2'], coloured: true },
    'impossible-start': { board: 'triangle-4', empty: ['a1'], coloured: true, impossible: true },
    'long-move': { board: 'english', others: 'c3 d3 e3 b4 d4 f4 c5 e5', par: 1 },
    'prepared-move': { board: 'english', others: 'd2 c3 d3 e3 b4 f4 c5 d5 e5', par: 2 },
  },
  purges: {
    catalyst: { board: 'triangle-5', goal: ['c3'], blocks: ['catalystPurge'], others: 'a1 b2' },
    three: { board: 'triangle-5', goal: ['a3'], blocks: ['threePurge'] },
    six: { board: 'triangle-6', goal: ['a3'], blocks: ['sixPurge'] },
    trapezoid: { board: 'triangle-6', goal: ['a3'], blocks: ['trapezoidPurge'] },
  },
});

const COURSES = /* @__PURE__ */ courseTexts();

/** Every course, in the order to offer them. */
export const courseIds: readonly CourseId[] = ['english', 'triangle', 'ideas', 'purges'];

/** The lessons of a course, in order. With no course, those of every course. */
export function lessonsOf(course?: CourseId): LessonId[] {
  if (course === undefined) return courseIds.flatMap((id) => lessonsOf(id));
  if (!courseIds.includes(course)) throw unknown('course', course, courseIds);
  return Object.keys(COURSES[course]) as LessonId[];
}

/** A lesson, with its game at the start. It is the same object each time. */
export function getLesson(id: LessonId): Lesson {
  const lesson = allLessons(COURSES).find((each) => each.id === id);
  if (!lesson) throw unknown('lesson', id, lessonsOf());
  return lesson;
}

/** Where to go on in a course: its first lesson that is not done. Undefined once all are. */
export function lessonToContinue(course: CourseId, done: readonly string[]): LessonId | undefined {
  return lessonsOf(course).find((id) => !done.includes(id));
}

function unknown(what: string, value: unknown, choices: readonly string[]): PegError {
  return new PegError(
    `unknown-${what}`,
    `There is no ${what} ${quote(value)}. Use ${choices.join(', ')}.`,
    { [what]: shown(value), choices: [...choices] },
  );
}

const allLessons = /* @__PURE__ */ memoize((courses: typeof COURSES) =>
  courseIds.flatMap((course) =>
    lessonsOf(course).map((id) => readLesson(id, course, courses[course][id] as LessonText)),
  ),
);

const listOf = (text: string): string[] => text.split(' ').filter(Boolean);

function readBlock([kind, holes, catalyst, usualWay]: BlockText): LessonBlock {
  return {
    kind,
    holes: listOf(holes),
    catalyst: listOf(catalyst),
    usualWay: listOf(usualWay).map((jump) => ({ from: jump.slice(0, 2), to: jump.slice(3) })),
  };
}

function readLesson(id: LessonId, course: CourseId, text: LessonText): Lesson {
  const { board, empty, goal, others, blocks: names, demonstratesFirst, coloured, ...rest } = text;
  const blocks = (names ?? []).map((name, index) => ({
    ...readBlock(BLOCKS[name]),
    ...(demonstratesFirst && index === 0 && { demonstrated: true }),
  }));
  const pegs = [
    ...blocks.flatMap(({ holes }) => holes),
    ...(others ? listOf(others) : (goal ?? [])),
  ];
  const game = createGame({ board, goal, ...(empty ? { empty } : { pegs }) });
  const { holes } = game.start.board;
  const [colouring] = colouringsOf(game.start.board);
  const colours = [0, 1, 2].map((colour) =>
    holes.filter((hole) => colouring(hole) === colour).map((hole) => hole.id),
  );
  return { id, course, game, blocks, shows: 'everything', ...rest, ...(coloured && { colours }) };
}
