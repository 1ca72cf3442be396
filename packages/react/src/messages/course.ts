import type { BlockKind, HoleId, JumpRole, LessonId, MistakeCause } from '@peg/core';
import type { LessonName } from './lessons.js';
import { listed } from './listed.js';
import { counted } from './plural.js';

/** A lesson that `<PurgeLesson>` does not have. Later releases may add values. */
export type CourseLessonId = Exclude<LessonId, LessonName>;

/** What `<PegLesson>` and `<PegCourse>` say, and how every lesson explains a mistake. */
export interface CourseMessages {
  courseLessonTitle: (lesson: { lesson: CourseLessonId }) => string;
  /** About 170 letters fill the room that a phone has for it. */
  courseLessonIntro: (lesson: { lesson: CourseLessonId }) => string;
  courseLessonDone: (lesson: { lesson: CourseLessonId }) => string;
  /** How to clear a block. Its words for the jumps are those of `courseRole`. */
  courseRecipe: (block: { kind: Exclude<BlockKind, 'purge'> }) => string;
  courseRole: (jump: { role: JumpRole }) => string;
  /** `holes` are marked on the board. There may be none, or many. */
  courseMistake: (mistake: { cause: MistakeCause; holes: readonly HoleId[] }) => string;
  /** Goes before `courseMistake` when more jumps have followed. `number` counts from 1. */
  courseEarlierMistake: (jump: { number: number }) => string;
  courseHowToJump: string;
  /** In a test of memory, once help has been seen. */
  courseHelped: string;
  courseDoneWithHelp: string;
  courseStep: (progress: { step: number; steps: number }) => string;
  /** Spoken for the number that is drawn on a block. */
  courseBlockNumber: (block: { step: number }) => string;
  courseMoves: (progress: { moves: number; par: number }) => string;
  /** `letter` is A, B or C, as drawn on the holes. */
  courseColourCount: (colour: { letter: string; pegs: number }) => string;
  courseColourRule: string;
  courseTakeBack: string;
  courseTryAgain: string;
  courseNext: string;
  /** The name of the list that changes the lesson. */
  courseChooser: string;
  courseChoice: (lesson: { number: number; title: string; done: boolean }) => string;
}

const TEXTS: Record<CourseLessonId, { title: string; intro: string; done: string }> = {
  'two-removal': {
    title: 'The 2-removal',
    intro:
      'Clear the board in blocks. Each block borrows a peg and a hole, its catalyst, and gives them back. Follow the arrows, then clear the second pair yourself.',
    done: 'Four pegs are gone, and the centre has its peg back. That is the whole trick: clear a block, and change nothing else.',
  },
  'three-removal': {
    title: 'The 3-removal',
    intro:
      'Three pegs in a line go in three jumps. The catalyst lies across one end: a peg on one side, a hole on the other. Say it as you play: over, in, back.',
    done: 'Both catalysts are home again. These two lines are how the full game opens.',
  },
  'six-removal': {
    title: 'The 6-removal',
    intro:
      'A whole arm goes in six jumps. A corner peg jumps in, and the catalyst goes over. Two jumps refill that line. Then in and back, as before.',
    done: 'Three arms, one rhythm. They are the middle of the full game, in this same order.',
  },
  'l-removal': {
    title: 'The L-removal',
    intro:
      'An L of six pegs starts like a line of three: over, in. Then both ends of the L jump towards its corner, to refill the line. Finish with in, back.',
    done: 'You now know every block that the full game needs.',
  },
  'central-blocks': {
    title: 'The full game',
    intro:
      'Start with the centre empty, and finish there. It is only six blocks that you know, and one last jump. Clear them in order.',
    done: 'One peg, in the centre! Remember it as two lines, three arms, the L and a jump.',
  },
  'central-outlines': {
    title: 'Outlines only',
    intro:
      'The same game, with faint outlines. Find each catalyst yourself: a peg and an empty hole, two places apart, beside the block.',
    done: 'You found every catalyst. Next, the outlines go too.',
  },
  'central-numbers': {
    title: 'Numbers only',
    intro:
      'Only a number is left on each block. Picture its shape before you jump: two lines, three arms, the L and a jump.',
    done: 'You can see the blocks without their outlines. Now try it with no marks at all.',
  },
  'central-memory': {
    title: 'From memory',
    intro:
      'No marks now, and no warnings. Leave one peg in the centre. You can ask for help, but only a game without it counts.',
    done: 'You solved the English board from memory! Now find a real one, and show someone.',
  },
  'triangle-corner': {
    title: 'Round the corner',
    intro:
      'Clear the triangle in blocks. Each block borrows the ringed holes, its catalyst, and leaves them as they were. Follow the arrows round the corner.',
    done: 'Three pegs are gone, and the catalyst is as it was. This is how the full game opens.',
  },
  'triangle-lines': {
    title: 'A line and a pair',
    intro:
      'A line of three goes with over, in, back. A pair goes when both pegs jump inwards. Follow the arrows for the line, then clear the pair yourself.',
    done: 'Corner, line and pair: the triangle needs no other block.',
  },
  'triangle-blocks': {
    title: 'The full triangle',
    intro:
      'Start with the top hole empty. Clear the corner, a line and two pairs. Then one jump down brings a catalyst for the last pair.',
    done: 'One peg! Remember it as corner, line, pair, pair, jump, pair.',
  },
  'triangle-memory': {
    title: 'The triangle from memory',
    intro:
      'No marks now, and no warnings. Leave one peg. You can ask for help, but only a game without it counts.',
    done: 'You solved the triangle from memory! It works from any corner: just turn the board.',
  },
  'three-colours': {
    title: 'The odd one out',
    intro:
      'Count the pegs on each letter. Each jump flips every count between odd and even, so C always differs from A and B. Leave one peg: it must end on a C.',
    done: 'On a C, as promised. A last peg always stands on the letter that is the odd one out.',
  },
  'impossible-start': {
    title: 'An impossible start',
    intro:
      'Now the letters count 3, 3 and 3. They flip together, so they can never be 1, 0 and 0. No game leaves one peg. Play until you are stuck, and watch.',
    done: 'Stuck, as promised. The 37-hole board cannot be won from its centre either: it counts 12, 12 and 12.',
  },
  'long-move': {
    title: 'One long move',
    intro:
      'A move is a run of jumps by one peg, however long. Experts try to win in the fewest moves. Find the peg that can take all the others in one.',
    done: 'Seven jumps, one move. A running peg lands on every second hole, so look for pegs in between.',
  },
  'prepared-move': {
    title: 'Prepare a long move',
    intro:
      'No peg can take all the others yet. Spend one move to put a stray peg in a runner’s path. Then win with a second move.',
    done: 'Short moves prepare long ones. Played that way, the full English game takes just 18 moves.',
  },
};

const RECIPES: Record<Exclude<BlockKind, 'purge'>, string> = {
  two: 'A pair: both pegs jump inwards, one after the other.',
  three: 'A line of three: over, in, back.',
  six: 'An arm: in, over, refill, refill, in, back.',
  l: 'The L: over, in, refill, refill, in, back.',
  corner: 'The corner: jump into it, then twice into the hole just left.',
  jump: 'One plain jump.',
};

const ROLES: Record<JumpRole, string> = {
  over: 'Over: the catalyst’s peg jumps to the empty ring.',
  in: 'In: a peg jumps into the hole between the rings.',
  refill: 'Refill: jump inside the block, to line up the next “in”.',
  back: 'Back: the catalyst’s peg jumps home.',
};

const pegsIn = (holes: readonly HoleId[]): string =>
  holes.length > 3
    ? counted(holes.length, 'peg')
    : `${holes.length > 1 ? 'pegs' : 'a peg'} in ${listed(holes, 'and')}`;

const MISTAKES: Record<MistakeCause, (holes: readonly HoleId[]) => string> = {
  'left-block': () => 'That jump went outside the block. Keep to its pegs and its catalyst.',
  'spent-catalyst': () => 'That jump spent the catalyst. The block cannot put it back as it was.',
  stranded: (holes) => `That jump stranded ${pegsIn(holes)}, with no partner to jump with.`,
  'left-over': (holes) => `That jump split the pegs up. The best way on leaves ${pegsIn(holes)}.`,
  'stopped-short': ([hole]) => `That jump cost a move. The peg in ${hole} could have run on.`,
  'extra-move': () => 'That jump can still win, but it needs too many moves.',
};

export const courseMessages: CourseMessages = {
  courseLessonTitle: ({ lesson }) => TEXTS[lesson].title,
  courseLessonIntro: ({ lesson }) => TEXTS[lesson].intro,
  courseLessonDone: ({ lesson }) => TEXTS[lesson].done,
  courseRecipe: ({ kind }) => RECIPES[kind],
  courseRole: ({ role }) => ROLES[role],
  courseMistake: ({ cause, holes }) => MISTAKES[cause](holes),
  courseEarlierMistake: ({ number }) => `Look back at jump ${number}.`,
  courseHowToJump:
    'Tap the peg at the arrow’s tail, then the hole at its tip. The peg between is taken.',
  courseHelped: 'This game has had help, so it is practice. Reset for one that counts.',
  courseDoneWithHelp: 'Solved, with some help. Solve it once without any to finish this lesson.',
  courseStep: ({ step, steps }) => `Step ${step} of ${steps}`,
  courseBlockNumber: ({ step }) => `step ${step}`,
  courseMoves: ({ moves, par }) => `Moves: ${moves} of ${par}`,
  courseColourCount: ({ letter, pegs }) => `${letter}: ${pegs}, ${pegs % 2 ? 'odd' : 'even'}`,
  courseColourRule:
    'Any three holes in a line are an A, a B and a C. So a jump changes each count by one.',
  courseTakeBack: 'Take it back',
  courseTryAgain: 'Try again',
  courseNext: 'Next lesson',
  courseChooser: 'Lesson',
  courseChoice: ({ number, title, done }) => `${number}. ${title}${done ? ' ✓' : ''}`,
};
