/** The lessons. */
export const course = {
  title: 'Lessons',
  subtitle: 'Clear a board in blocks',
  names: { catalyst: 'Catalyst', three: '3-purge', six: '6-purge', trapezoid: 'Trapezoid' },
  afterLast: 'Try a large triangle',
  unknownTitle: 'There is no such lesson',
  unknownReason: ({ ids }: { ids: readonly string[] }) => `The lessons are ${ids.join(', ')}.`,
};
