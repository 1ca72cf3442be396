/** What `<Coach>` says. */
export interface CoachMessages {
  coachWinnable: string;
  coachWon: string;
  coachStuck: string;
  coachLost: string;
  coachThinking: string;
  coachUnknown: string;
  coachFailed: string;
  /** While a solution plays, a start is being chosen, or the game is closed. */
  coachResting: string;
  coachTooLarge: string;
  coachSelectPeg: string;
  coachMarksHidden: string;
  /** With `keepLines`. */
  coachIsHelp: string;
  /** `pegsLeft` can always be reached, and `proven` says that fewer cannot. */
  coachStillPossible: (finish: { pegsLeft: number; proven: boolean; hasGoal: boolean }) => string;
  coachNeverWinnable: string;
  coachGoBack: string;
  /** Added to the labels of the selected peg's landing holes. */
  landingSafe: string;
  landingLosing: string;
  landingUnknown: string;
}

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const coachMessages: CoachMessages = {
  coachWinnable: 'You can still win.',
  coachWon: 'Won. Well played!',
  coachStuck: 'Stuck: no jump is left.',
  coachLost: 'No win from here.',
  coachThinking: 'Thinking…',
  coachUnknown: 'Too hard to tell from here.',
  coachFailed: 'The coach could not run its search.',
  coachResting: 'The coach is waiting for you.',
  coachTooLarge: 'This board is too large to coach.',
  coachSelectPeg: 'Select a peg to see which of its jumps are safe.',
  coachMarksHidden: 'The marks are hidden while you try again.',
  coachIsHelp: 'Playing with the coach on counts as help.',
  coachStillPossible: ({ pegsLeft, proven, hasGoal }) => {
    const pegs = `${NUMBERS[pegsLeft] ?? pegsLeft} ${pegsLeft === 1 ? 'peg' : 'pegs'}`;
    const doubt = proven ? '' : ', and perhaps fewer';
    const miss = hasGoal && (pegsLeft === 1 || !proven) ? ', though not on the goal' : '';
    return `You can still finish with ${pegs}${doubt}${miss}.`;
  },
  coachNeverWinnable: 'This game could never be won.',
  coachGoBack: 'Back to the last winnable position',
  landingSafe: 'safe',
  landingLosing: 'loses the game',
  landingUnknown: 'not known to be safe or losing',
};
