import type { Jump } from '@peg/core';

/** A lesson of `<PurgeLesson>`. Later releases may add values. */
export type LessonName = 'catalyst' | 'three' | 'six' | 'trapezoid';

/** What `<PurgeLesson>` says. The other lessons share all but its titles and texts. */
export interface LessonMessages {
  lessonTitle: (lesson: { lesson: LessonName }) => string;
  lessonIntro: (lesson: { lesson: LessonName }) => string;
  lessonDone: (lesson: { lesson: LessonName }) => string;
  lessonBlock: string;
  lessonCatalyst: string;
  lessonProgress: (progress: { played: number; total: number }) => string;
  lessonHelp: string;
  lessonNextJump: (help: { jump: Jump }) => string;
  /** Follows the cause of a mistake, in the lessons of `LessonName`. */
  lessonOffTrack: string;
  /** @deprecated Never shown, since help is always found. */
  lessonNoHelp: string;
}

const TEXTS: Record<LessonName, { title: string; intro: string; done: string }> = {
  catalyst: {
    title: 'The catalyst',
    intro:
      'A purge clears a block of pegs by borrowing holes beside it, the catalyst, which must not be all alike. Here both are empty. Jump a peg into one, use it to clear the block, and bring it back to that hole.',
    done: 'The catalyst is as the purge found it. Either hole can hold the peg, so long as they differ.',
  },
  three: {
    title: 'The 3-purge',
    intro:
      'Three pegs in a line go in three jumps. Send the catalyst’s peg across the end of the line, refill that hole, and bring the peg home.',
    done: 'Three pegs are gone, and nothing else has changed.',
  },
  six: {
    title: 'The 6-purge',
    intro:
      'Two lines of three go in six jumps. Begin by filling the catalyst’s empty hole from the block, and end with the catalyst as it is now.',
    done: 'Six pegs are gone. Side by side, these blocks clear a strip three rows deep.',
  },
  trapezoid: {
    title: 'The trapezoid purge',
    intro:
      'Twelve pegs in a corner go in twelve jumps, with the three holes above them as the catalyst. Work from the right, and finish along the left edge.',
    done: 'The corner is clear. Purge the bottom three rows of a triangle, and a smaller triangle is left.',
  },
};

export const lessonMessages: LessonMessages = {
  lessonTitle: ({ lesson }) => TEXTS[lesson].title,
  lessonIntro: ({ lesson }) => TEXTS[lesson].intro,
  lessonDone: ({ lesson }) => `Done! ${TEXTS[lesson].done}`,
  lessonBlock: 'block to clear',
  lessonCatalyst: 'catalyst',
  lessonProgress: ({ played, total }) => `${played} of ${total} jumps`,
  lessonHelp: 'Show me a jump',
  lessonNextJump: ({ jump }) => `Jump from ${jump.from} to ${jump.to}.`,
  lessonOffTrack: 'The purge cannot be finished from here.',
  lessonNoHelp: 'No help was found for this position. Take a jump back.',
};
