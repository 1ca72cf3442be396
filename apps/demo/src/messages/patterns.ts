import { format } from './format.ts';

/** The Patterns page. */
export const patterns = {
  title: 'Patterns',
  lead: 'Traditional figures on the English board. Each ends with one peg in the centre.',
  names: {
    cross: 'Cross',
    plus: 'Plus',
    fireplace: 'Fireplace',
    pyramid: 'Pyramid',
    arrow: 'Arrow',
    diamond: 'Diamond',
  },
  place: ({ number, total }: { number: number; total: number }) =>
    `Pattern ${format.number(number)} of ${format.number(total)}`,
  all: 'All patterns',
  unknownTitle: 'There is no such pattern',
  unknownReason: ({ ids }: { ids: readonly string[] }) => `The patterns are ${ids.join(', ')}.`,
};
