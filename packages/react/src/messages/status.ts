import type { Author, HoleId, Jump, Purge } from '@peg/core';
import { counted } from './plural.js';

/** What `<GameMessage>` says under the board. */
export interface StatusMessages {
  endOnePeg: string;
  endTwoPegs: string;
  endThreePegs: string;
  endManyPegs: (result: { count: number }) => string;
  /** Stuck, but no game from this start leaves fewer pegs. */
  endBestPossible: (result: { count: number }) => string;
  /** Beside the result of a line that is not the player's unaided. */
  endCredit: (result: { author: Exclude<Author, 'player'> }) => string;
  /** A goal of several pegs was met. */
  endGoalMet: string;
  /** One peg is left, but the goal was something else. */
  endGoalMissed: (result: { hole: HoleId; goal: HoleId[] }) => string;
  noFirstJump: string;
  noFirstJumpPressStart: string;
  chooseStart: string;
  closed: string;
  newGame: string;
  searching: string;
  searchProgress: (progress: { positions: number }) => string;
  cancel: string;
  searchGaveUp: string;
  searchFailed: string;
  noSolution: string;
  offerVacancy: (offer: { hole: HoleId }) => string;
  offerAnyFinish: string;
  noWinFromHere: string;
  offerRewind: string;
  hintPeg: (hint: { hole: HoleId }) => string;
  hintJump: (hint: { jump: Jump }) => string;
  /** In place of `hintJump` with `keepLines`, where the next press gives the game to the solver. */
  hintJumpWarning: (hint: { jump: Jump }) => string;
  /** Beside a hint, with `keepLines`. */
  hintIsHelp: string;
  linesFull: (limit: { most: number }) => string;
  playbackProgress: (playback: { played: number; total: number; purge?: Purge['kind'] }) => string;
}

const PURGE_NAMES: Record<Purge['kind'], string> = {
  three: '3-purge',
  six: '6-purge',
  trapezoid: 'trapezoid purge',
};

export const statusMessages: StatusMessages = {
  endOnePeg: 'One peg left. A perfect game!',
  endTwoPegs: 'Two pegs left. Just one jump short of perfect!',
  endThreePegs: 'Three pegs left. A good game!',
  endBestPossible: ({ count }) =>
    `${['Two pegs', 'Three pegs'][count - 2] ?? counted(count, 'peg')} left. No game from this start does better!`,
  endCredit: ({ author }) =>
    ({ helped: 'With help', link: 'From a link', solver: 'Played by the solver' })[author],
  endManyPegs: ({ count }) => `${counted(count, 'peg')} left, and none can jump. Another go?`,
  endGoalMet: 'Exactly the pegs you were after. Beautifully done!',
  endGoalMissed: ({ hole, goal }) =>
    `One peg left, but in ${hole}, and the goal was ${goal.length > 3 ? counted(goal.length, 'peg') : goal.join(' and ')}.${goal.length === 1 ? ' So near!' : ''}`,
  noFirstJump: 'No peg can jump in this position.',
  noFirstJumpPressStart: 'No peg can jump from here. Press Start, and choose another hole.',
  chooseStart: 'Choose the hole to leave empty.',
  closed: 'The game is put away. Thanks for playing!',
  newGame: 'New game',
  searching: 'Looking for a solution…',
  searchProgress: ({ positions }) => `${counted(positions, 'position')} tried`,
  cancel: 'Cancel',
  searchGaveUp: 'The search reached its limit. There may still be a solution.',
  searchFailed: 'The solver could not run. Check your connection and try again.',
  noSolution: 'This start has no solution.',
  offerVacancy: ({ hole }) => `Try a new game with ${hole} empty`,
  offerAnyFinish: 'Try finishing anywhere',
  noWinFromHere: 'This game can no longer be won.',
  offerRewind: 'Go back to the last winnable position',
  hintPeg: ({ hole }) => `Try the peg in ${hole}. Ask again to see its jump.`,
  hintJump: ({ jump }) =>
    `Jump from ${jump.from} to ${jump.to}. Ask again to watch the whole line.`,
  hintJumpWarning: ({ jump }) =>
    `Jump from ${jump.from} to ${jump.to}. Ask again to watch the whole line, which will not count as your win.`,
  hintIsHelp: 'Counts as help',
  linesFull: ({ most }) =>
    `This game has ${most} lines, the most it can keep. A new one will replace the oldest.`,
  playbackProgress: ({ played, total, purge }) =>
    `${played.toLocaleString('en')} of ${counted(total, 'jump')}${purge ? ` · ${PURGE_NAMES[purge]}` : ''}`,
};
