import { counted } from './format.ts';

interface Problem {
  board: string;
  /** The hole that starts empty, if there is only one. In reverse play, that of the only peg. */
  vacancy?: string;
  pegs: number;
  /** Empty when the last peg may end anywhere. */
  goal: readonly string[];
}

/** The Boards page, and the names of boards and problems. */
export const boards = {
  title: 'Choose a board',
  lead: 'Each board keeps its own game until you come back to it.',
  diagonalNote: 'Eight directions, on any board of squares.',
  reverseNote: 'Begin with one peg, and fill the board.',
  notes: {
    'triangle-5': 'Quick to learn, and harder than it looks.',
    english: 'The classic cross, with its centre empty.',
    european: 'Four more holes, and no win from the centre.',
    wiegleb: 'A cross with long arms to bring home.',
    'diamond-41': 'Very few starts can be won.',
    asymmetric: 'Two long arms and two short.',
    'square-6': 'Wide open, with stubborn corners.',
    'hexagon-37': 'Six directions, and room to roam.',
  },
  card: ({ holes, note }: { holes: number; note: string }) => `${counted(holes, 'hole')}. ${note}`,
  more: 'More shapes',
  moreLead: 'In a game, the Boards button sets any other size.',
  toEditor: 'For a shape of your own, use the editor.',
  otherGames: 'Your other games',
  lines: ({ count }: { count: number }) => counted(count, 'line'),

  custom: 'Custom board',
  inReverse: ({ board }: { board: string }) => `${board}, in reverse`,
  /** As in "English, from d4 to d4", or "English, 6 pegs". */
  problem({ board, vacancy, pegs, goal }: Problem): string {
    const from = vacancy ? `from ${vacancy}` : counted(pegs, 'peg');
    const to = goal.length > 1 ? counted(goal.length, 'peg') : goal[0];
    return `${board}, ${from}${to ? ` to ${to}` : ''}`;
  },

  unknownTitle: 'There is no such board',
  unknownReason:
    'The link may be damaged. The Boards page has every shape, and a game can set its size.',
};
