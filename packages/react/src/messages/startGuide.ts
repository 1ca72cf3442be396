import type { HoleId } from '@peg/core';
import { listed } from './listed.js';

/** What `<StartGuide>` says. */
export interface StartGuideMessages {
  guideCanWin: string;
  guideCannotWin: string;
  guideUndecided: string;
  guidePoint: string;
  guideChecking: string;
  /** `finishes` are proven to be within reach, and `undecided` are not settled either way. */
  guideFinishes: (start: { hole: HoleId; finishes: HoleId[]; undecided: HoleId[] }) => string;
  /** `hole` is absent unless exactly one hole is empty. */
  guideImpossible: (start: { hole?: HoleId; hasGoal: boolean }) => string;
  guideGoal: string;
  guideTapGoal: string;
  guideAnywhere: string;
  guideGoalChoice: (choice: { hole: HoleId; proven: boolean }) => string;
  guideUnprovenGoals: string;
  /** Counts are the pegs on each of the three colours. */
  proofColoursAlike: (proof: { counts: number[] }) => string;
  proofColoursMissGoal: (proof: { counts: number[]; goalCounts: number[] }) => string;
  proofColoursNoHole: string;
  proofFinerClass: string;
  proofPagoda: string;
  proofSearch: string;
  /** For a board with diagonal jumps, which cannot be coloured in threes. */
  proofPagodaNoColours: string;
  proofSearchNoColours: string;
  colouringLabel: (picture: { counts: number[] }) => string;
  colouringCropped: string;
}

const holes = (list: HoleId[]): string =>
  list.length > 8 ? `any of ${list.length.toLocaleString('en')} marked holes` : listed(list, 'or');

const RULE = 'Each jump changes all three counts by one';

export const startGuideMessages: StartGuideMessages = {
  guideCanWin: 'can be won',
  guideCannotWin: 'cannot be won',
  guideUndecided: 'not settled',
  guidePoint: 'Choose a hole to see where its game can end, and to pick a goal.',
  guideChecking: 'Checking…',
  guideFinishes: ({ hole, finishes, undecided }) =>
    [
      finishes.length > 0 && `With ${hole} empty, the last peg can end in ${holes(finishes)}.`,
      finishes.length === 0 && `With ${hole} empty, no finish is proven yet.`,
      undecided.length > 0 && `Not settled: ${holes(undecided)}.`,
    ]
      .filter(Boolean)
      .join(' '),
  guideImpossible: ({ hole, hasGoal }) =>
    `${hole ? `With ${hole} empty` : 'From these pegs'}, ${hasGoal ? 'the goal is out of reach' : 'no game ends with one peg'}.`,
  guideGoal: 'Where should the last peg end?',
  guideTapGoal: 'Tap its hole.',
  guideAnywhere: 'Anywhere',
  guideGoalChoice: ({ hole, proven }) => (proven ? hole : `${hole}?`),
  guideUnprovenGoals: 'A hole with a question mark may be out of reach.',
  proofColoursAlike: ({ counts }) =>
    `The three colours hold ${listed(counts, 'and')} pegs: all ${counts[0] % 2 ? 'odd' : 'even'}. ` +
    `${RULE}, so they stay all odd or all even. A last peg would make them 1, 0 and 0.`,
  proofColoursMissGoal: ({ counts, goalCounts }) =>
    `The three colours hold ${listed(counts, 'and')} pegs, and the goal needs ${listed(goalCounts, 'and')}. ` +
    `${RULE}, so they switch between odd and even together, and can never match the goal.`,
  proofColoursNoHole: `${RULE}, so the last peg must end on the colour that is the odd one out. No hole of this board is on that colour in every picture.`,
  proofFinerClass:
    'Three colours do not show it on this board, but a finer count of odd and even does.',
  proofPagoda:
    'The three-colour test allows it. The proof weighs the holes so that no jump raises the total, and these pegs weigh too little to finish.',
  proofSearch:
    'The three-colour test allows it. The proof is a search, which ruled out every way to play.',
  proofPagodaNoColours:
    'The proof weighs the holes so that no jump raises the total, and these pegs weigh too little to finish.',
  proofSearchNoColours: 'The proof is a search, which ruled out every way to play.',
  colouringLabel: ({ counts }) =>
    `The board in three colours, so that any three holes in a line have one of each. They hold ${listed(counts, 'and')} pegs.`,
  colouringCropped: 'Part of the board. The counts are for all of it.',
};
