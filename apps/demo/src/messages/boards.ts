import { counted, format } from './format.ts';

interface Problem {
  board: string;
  /** The hole that starts empty, if there is only one. */
  vacancy?: string;
  pegs: number;
  /** Empty when the last peg may end anywhere. */
  goal: readonly string[];
}

/** The Boards page, and the names of boards and problems. */
export const boards = {
  title: 'Choose a board',
  lead: 'Each board keeps its own game until you come back to it.',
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
  moreTriangles: 'More triangles',
  moreTrianglesLead: 'Beside any triangle you can set its side, from 3 to 200.',
  toEditor: 'For a shape of your own, use the editor.',
  otherGames: 'Your other games',
  lines: ({ count }: { count: number }) => counted(count, 'line'),

  triangle: ({ side }: { side: number }) => `Triangle ${format.number(side)}`,
  custom: 'Custom board',
  /** As in "English, from d4 to d4", or "English, 6 pegs". */
  problem({ board, vacancy, pegs, goal }: Problem): string {
    const from = vacancy ? `from ${vacancy}` : counted(pegs, 'peg');
    const to = goal.length > 1 ? counted(goal.length, 'peg') : goal[0];
    return `${board}, ${from}${to ? ` to ${to}` : ''}`;
  },

  unknownTitle: 'There is no such board',
  unknownReason:
    'The link may be damaged. Triangles have a side from 3 to 200, and the other boards are all on the Boards page.',
};
