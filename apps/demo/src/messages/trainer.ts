import { counted, format } from './format.ts';

/** Endless puzzles: rated, in a streak, or on a board of the player's choice. */
export const trainer = {
  title: 'Puzzles',
  lead: 'They never run out, and every one can be won.',
  making: 'Setting out the pegs…',
  modes: { rated: 'Rated puzzles', streak: 'Streak' },
  aboutModes: {
    rated: 'Each puzzle suits your rating. Only the first try counts.',
    streak: 'The puzzles grow harder until your first wrong jump.',
  },
  /** The buttons that open the two modes. */
  play: { rated: 'Play rated', streak: 'Play a streak' },

  /** Under a number. */
  scores: { rated: 'Your rating', streak: 'In a row', best: 'Best streak' },
  puzzleRating: ({ rating }: { rating: number }) => `Puzzle’s rating: ${format.number(rating)}`,
  aims: { anywhere: 'Leave one peg, anywhere.', marked: 'Leave one peg, in the marked hole.' },
  stakes: { rated: 'Think first: only one try counts.', streak: 'One wrong jump ends the streak.' },
  howToJump: 'Jump a peg over another into an empty hole.',
  rightJump: 'So far, so good.',
  wrongJump: 'That jump loses. The solid arrow wins.',
  shownJump: 'The arrow shows a jump that wins.',
  solved: 'Solved!',
  /** What a screen reader says of the two arrows. */
  wrongArrow: ({ from, to }: { from: string; to: string }) => `Losing jump: ${from} to ${to}`,
  betterArrow: ({ from, to }: { from: string; to: string }) => `Winning jump: ${from} to ${to}`,
  ratingUp: ({ points }: { points: number }) => `Your rating rose by ${format.number(points)}.`,
  ratingDown: ({ points }: { points: number }) => `The first try cost ${counted(points, 'point')}.`,
  bestStreak: ({ best }: { best: number }) => `Best streak: ${format.number(best)}`,
  streakOver: 'The streak is over.',
  streakGoesOn: 'The streak goes on.',
  newBest: 'Your best streak yet!',
  giveUp: 'Give up',
  /** The same button, after one press. */
  giveUpSure: 'Really give up?',
  showJump: 'Show a jump',
  next: 'Next puzzle',
  newStreak: 'New streak',

  progress: 'Progress',
  noProgress: 'Play a rated puzzle to begin your chart.',
  summary: ({ solved, count, highest }: { solved: number; count: number; highest: number }) =>
    `Solved at the first try: ${format.number(solved)} of ${format.number(count)}. Highest rating: ${format.number(highest)}.`,
  chart: ({ count, first, last }: { count: number; first: number; last: number }) =>
    `Your rating went from ${format.number(first)} to ${format.number(last)} over ${counted(count, 'puzzle')}.`,
  table: 'Latest puzzles',
  columns: { puzzle: 'Puzzle’s rating', result: 'Result', rating: 'Your rating' },
  results: { solved: 'Solved', missed: 'Missed' },
  aboutRatings:
    'A puzzle’s rating is an estimate from a computer model that looks three jumps ahead. You may find it easier or harder.',

  freeTitle: 'Free play',
  aboutFree: 'Any board, with Undo and Hint. Nothing is rated.',
  board: ({ name }: { name: string }) => `Board: ${name}`,
  level: 'Level',
  randomShapes: 'A random shape each time',
  randomShape: 'Random shape',
  newPuzzle: 'New puzzle',
  newPuzzleHere: 'New puzzle on this board',
  previous: 'Previous puzzle',
  choose: 'Choose a board and a level',
  noPuzzle: 'This board has no puzzle, as no three of its holes are in a line.',
  failed: 'The puzzle could not be made. Check your connection, then reload.',
};
