import type { HoleId, Jump } from '@peg/core';
import { listed } from './listed.js';
import type { Messages } from './Messages.js';
import { counted } from './plural.js';
import { withOverrides } from './withOverrides.js';

interface Finish {
  /** Holes left empty. */
  count: number;
  /** Fewer are proven impossible. */
  proven: boolean;
}

/** What a reverse game says where the classic sentence would be false. `count` is of empty holes. */
export interface ReverseMessages {
  /** `hole` is the one to leave empty. `hasGoal` without it means that a figure is marked. */
  reverseAim: (aim: { hole?: HoleId; hasGoal: boolean }) => string;
  reverseAnnounceJump: (step: { jump: Jump; count: number }) => string;
  reverseAnnounceUndo: (step: { jump: Jump; count: number }) => string;
  reverseChooseStart: string;
  reverseOfferStart: (offer: { hole: HoleId }) => string;
  reverseWon: string;
  reverseStuck: (result: { count: number }) => string;
  reverseBestPossible: (result: { count: number }) => string;
  /** Only `hole` is empty, but the goal was something else. */
  reverseGoalMissed: (result: { hole: HoleId }) => string;
  /** Stands after a line of the move list in which no jump is left. */
  reverseResult: (result: { count: number }) => string;
  reverseStillPossible: (finish: Finish & { hasGoal: boolean }) => string;
  reverseGraph: string;
  reverseGraphLabel: (graph: { steps: (Finish & { number: number })[] }) => string;
  reverseFinishes: (start: { hole: HoleId; finishes: HoleId[]; undecided: HoleId[] }) => string;
  /** `hole` is absent unless the start has exactly one peg. */
  reverseImpossible: (start: { hole?: HoleId; hasGoal: boolean }) => string;
  reverseGoal: string;
  /** Counts are the empty holes on each of the three colours. The picture draws those solid. */
  reverseColoursAlike: (proof: { counts: number[] }) => string;
  reverseColoursMissGoal: (proof: { counts: number[]; goalCounts: number[] }) => string;
  reverseColoursNoHole: string;
  reverseColouringLabel: (picture: { counts: number[] }) => string;
  reversePagoda: string;
}

const empty = (count: number): string => counted(count, 'empty hole');

const oneOf = (holes: HoleId[]): string =>
  holes.length > 8 ? `any of ${counted(holes.length, 'marked hole')}` : listed(holes, 'or');

const RULE = 'Each jump changes all three counts by one';

export const reverseMessages: ReverseMessages = {
  reverseAim: ({ hole, hasGoal }) =>
    `Reverse play: jump over empty holes to fill ${hasGoal && !hole ? 'just the marked ones' : `all but ${hole ?? 'one'}`}.`,
  reverseAnnounceJump: ({ jump, count }) =>
    `${jump.from} jumped to ${jump.to}, and left a peg in ${jump.over}. ${empty(count)} left.`,
  reverseAnnounceUndo: ({ jump, count }) =>
    `Undid the jump from ${jump.from} to ${jump.to}. ${empty(count)} left.`,
  reverseChooseStart: 'Choose the hole for the first peg.',
  reverseOfferStart: ({ hole }) => `Try a new game from ${hole}`,
  reverseWon: 'Every hole filled but one. A perfect game!',
  reverseStuck: ({ count }) => `${empty(count)} left, and no peg can jump. Another go?`,
  reverseBestPossible: ({ count }) => `${empty(count)} left. No game from this start does better!`,
  reverseGoalMissed: ({ hole }) => `Every hole filled but ${hole}, which was not the goal.`,
  reverseResult: ({ count }) => `${empty(count)} left`,
  reverseStillPossible: ({ count, proven, hasGoal }) => {
    const doubt = proven ? '' : ', and perhaps fewer';
    const miss = hasGoal && (count === 1 || !proven) ? ', though not on the goal' : '';
    return `You can still finish with ${empty(count)}${doubt}${miss}.`;
  },
  reverseGraph: 'Fewest empty holes still possible',
  reverseGraphLabel: ({ steps }) =>
    `Best finish: ${steps
      .map(
        ({ number, count, proven }) =>
          `${empty(count)}${proven ? '' : ' or fewer'} ${number > 0 ? `after jump ${number}` : 'at first'}`,
      )
      .join(', ')}.`,
  reverseFinishes: ({ hole, finishes, undecided }) =>
    `From a peg in ${hole}, ${finishes.length > 0 ? `the last empty hole can be ${oneOf(finishes)}` : 'no finish is proven yet'}.` +
    (undecided.length > 0 ? ` Not settled: ${oneOf(undecided)}.` : ''),
  reverseImpossible: ({ hole, hasGoal }) =>
    `From ${hole ? `a peg in ${hole}` : 'these pegs'}, ${hasGoal ? 'the goal is out of reach' : 'no game fills every hole but one'}.`,
  reverseGoal: 'Where should the last gap be?',
  reverseColoursAlike: ({ counts }) =>
    `The three colours have ${listed(counts, 'and')} empty holes, drawn solid: all ${counts[0] % 2 ? 'odd' : 'even'}. ` +
    `${RULE}, so they stay all odd or all even. A last empty hole would make them 1, 0 and 0.`,
  reverseColoursMissGoal: ({ counts, goalCounts }) =>
    `The three colours have ${listed(counts, 'and')} empty holes, drawn solid, and the goal leaves ${listed(goalCounts, 'and')}. ` +
    `${RULE}, so they switch between odd and even together, and can never match the goal.`,
  reverseColoursNoHole: `Empty holes are drawn solid. ${RULE}, so the last one must be on the colour that is the odd one out. No hole of this board is on that colour in every picture.`,
  reverseColouringLabel: ({ counts }) =>
    `The board in three colours, so that any three holes in a line have one of each. They have ${listed(counts, 'and')} empty holes.`,
  reversePagoda:
    'The proof weighs the empty holes so that no jump raises the total, and these weigh too little to finish.',
};

/**
 * A component's strings, with each that is false in reverse play replaced. The component passes what
 * remains, as core's `remainingOf` counts it, wherever a classic string takes pegs.
 */
export function inReverse<Own extends Partial<Messages>>(messages: Own): Own {
  // A component's strings include every one that the host has replaced.
  const words = withOverrides(reverseMessages, messages);
  const replaced: Partial<Messages> = {
    announceJump: ({ jump, pegsLeft }) => words.reverseAnnounceJump({ jump, count: pegsLeft }),
    announceUndo: ({ jump, pegsLeft }) => words.reverseAnnounceUndo({ jump, count: pegsLeft }),
    chooseStart: words.reverseChooseStart,
    offerVacancy: words.reverseOfferStart,
    endOnePeg: words.reverseWon,
    endTwoPegs: words.reverseStuck({ count: 2 }),
    endThreePegs: words.reverseStuck({ count: 3 }),
    endManyPegs: words.reverseStuck,
    endBestPossible: words.reverseBestPossible,
    endGoalMissed: words.reverseGoalMissed,
    movesResult: (result) =>
      result.won ? messages.movesResult!(result) : words.reverseResult({ count: result.pegsLeft }),
    coachStillPossible: ({ pegsLeft, ...finish }) =>
      words.reverseStillPossible({ ...finish, count: pegsLeft }),
    reviewGraph: words.reverseGraph,
    reviewGraphLabel: ({ steps }) =>
      words.reverseGraphLabel({
        steps: steps.map(({ pegsLeft, ...step }) => ({ ...step, count: pegsLeft })),
      }),
    guideFinishes: words.reverseFinishes,
    guideImpossible: words.reverseImpossible,
    guideGoal: words.reverseGoal,
    proofColoursAlike: words.reverseColoursAlike,
    proofColoursMissGoal: words.reverseColoursMissGoal,
    proofColoursNoHole: words.reverseColoursNoHole,
    proofPagoda: words.reversePagoda,
    proofPagodaNoColours: words.reversePagoda,
    colouringLabel: words.reverseColouringLabel,
  };
  return { ...messages, ...replaced };
}
