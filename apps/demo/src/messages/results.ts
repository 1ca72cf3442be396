import { counted } from './format.ts';

const help = (helped: boolean): string => (helped ? ', with help' : '');

/** The Results page, and the badges on cards. */
export const results = {
  title: 'Your best results',
  lead: 'A game counts when every jump in it is your own. Results stay in this browser.',
  finished: 'Finished',
  won: 'Won',
  streak: 'Daily streak',
  none: 'Nothing here yet. Play until no jump is left, and your result will appear.',
  play: 'Play a game',
  sections: {
    boards: 'Boards',
    patterns: 'Patterns',
    daily: 'Daily puzzles',
    others: 'Other positions',
  },
  bestOf: ({ games, date }: { games: number; date: string }) =>
    `Best of ${counted(games, 'game')}, on ${date}`,

  underWay: ({ pegs }: { pegs: number }) => `Continue with ${counted(pegs, 'peg')}`,
  wonIn: ({ moves, helped }: { moves: number; helped: boolean }) =>
    `Won in ${counted(moves, 'move')}${help(helped)}`,
  /** A single peg is one that missed the goal. */
  pegsLeft: ({ pegs, helped }: { pegs: number; helped: boolean }) =>
    `${counted(pegs, 'peg')} left${pegs === 1 ? ', off the goal' : ''}${help(helped)}`,
  /** The same in reverse play. */
  holesLeft: ({ holes, helped }: { holes: number; helped: boolean }) =>
    `${counted(holes, 'hole')} left empty${holes === 1 ? ', off the goal' : ''}${help(helped)}`,
};
