import { counted, format } from './format.ts';

/** The problem book. A move is a run of jumps by one peg, and par is the fewest moves that win. */
export const book = {
  title: 'Problem book',
  lead: 'One star for a win, two without help, and three at par: the fewest moves. A run of jumps by one peg is one move.',
  unknownTitle: 'There is no such problem',

  names: {
    'first-steps': 'First steps',
    'small-boards': 'Small boards',
    triangles: 'Triangles',
    crosses: 'Crosses',
    'small-figures': 'Small figures',
    pictures: 'Pictures',
    'one-way': 'Only one way',
    diagonals: 'Diagonals',
    reverse: 'In reverse',
    'odd-boards': 'Odd boards',
    honeycombs: 'Honeycombs',
    'classic-triangle': 'Classic triangle',
    sweeps: 'Long sweeps',
    'more-diagonals': 'More diagonals',
    kaleidoscope: 'Kaleidoscope',
    'full-boards': 'Full boards',
    'large-figures': 'Large figures',
    crowds: 'Crowds',
    'classic-english': 'Classic English',
    'classic-european': 'Classic European',
    'large-boards': 'Large boards',
  },
  descriptions: {
    'first-steps': 'A few pegs. Leave one, anywhere.',
    'small-boards': 'Now the last peg has a hole to reach.',
    triangles: 'Patterns on three-sided boards.',
    crosses: 'Patterns on the English and European boards.',
    'small-figures': 'Leave a peg in each marked hole.',
    pictures: 'Take a picture apart, down to one peg.',
    'one-way': 'At every turn, only one jump wins.',
    diagonals: 'Pegs may jump diagonally too.',
    reverse: 'Begin with one peg, and build the figure.',
    'odd-boards': 'A heart, a bell, a castle and more.',
    honeycombs: 'Stars and hexagons, with six ways to jump.',
    'classic-triangle': 'Every start and finish on the 15-hole board.',
    sweeps: 'Set up a last move of six jumps or more.',
    'more-diagonals': 'Pictures, with diagonal jumps.',
    kaleidoscope: 'Large patterns, full of symmetry.',
    'full-boards': 'From one empty hole to one peg.',
    'large-figures': 'From a full board to a figure.',
    crowds: 'Twenty pegs or so, on wide boards.',
    'classic-english': 'Every start and finish on the 33-hole board.',
    'classic-european': 'Every start and finish on the 37-hole board.',
    'large-boards': 'The longest games in the book.',
  },

  solved: ({ count, total }: { count: number; total: number }) =>
    `${format.number(count)} of ${format.number(total)} solved`,
  stars: ({ count, total }: { count: number; total: number }) =>
    `${format.number(count)} of ${counted(total, 'star')}`,
  problem: ({ number }: { number: number }) => `Problem ${format.number(number)}`,
  /** Under the collection's name, at the top of a game. */
  subtitle: ({ number, par }: { number: number; par: number }) =>
    `No. ${format.number(number)} · Par ${format.number(par)}`,
  next: 'Next problem',

  par: ({ moves }: { moves: number }) => `Par is ${counted(moves, 'move')}.`,
  parUnproven: 'A shorter line may exist.',
  /** `count` is a number, already written out, as it may have 20 digits. */
  solutions: ({ count }: { count: string }) => `Solutions: ${count}`,
  /** A solution in par moves: a button, and the heading of what it opens. */
  parLine: 'Par line',
  parLineIsHelp: 'Watching it counts as help until you start afresh.',
  close: 'Close',
  helped: 'With help, a win earns one star.',
  afresh: 'Start afresh',
};
