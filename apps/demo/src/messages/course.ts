import { format } from './format.ts';

const outOf = (part: number, whole: number): string =>
  `${format.number(part)} of ${format.number(whole)}`;

/** The lessons. */
export const course = {
  title: 'Lessons',
  lead: 'Learn by playing. Each lesson takes a few minutes, and explains any wrong jump.',
  /** Short, as each also heads a lesson on a phone. */
  titles: {
    english: 'The English board',
    triangle: 'The triangle',
    ideas: 'Two big ideas',
    purges: 'Large triangles',
  },
  summaries: {
    english: 'Four small patterns, and you can solve the classic game from memory.',
    triangle: 'Leave one peg on the 15-hole board, every time.',
    ideas: 'Why some starts are impossible, and how to win in fewer moves.',
    purges: 'Blocks called purges clear a triangle strip by strip.',
  },
  progress: ({ done, lessons }: { done: number; lessons: number }) =>
    `${outOf(done, lessons)} done`,
  place: ({ number, lessons }: { number: number; lessons: number }) =>
    `Lesson ${outOf(number, lessons)}`,
  start: 'Start',
  continue: 'Continue',
  again: 'Take it again',
  /** Spoken for the tick beside a lesson. */
  done: 'Done',
  all: 'All lessons',

  subtitle: 'Clear a board in blocks',
  names: { catalyst: 'Catalyst', three: '3-purge', six: '6-purge', trapezoid: 'Trapezoid' },
  afterLast: 'Try a large triangle',
  unknownTitle: 'There is no such lesson',
  unknownReason: ({ ids }: { ids: readonly string[] }) => `The lessons are ${ids.join(', ')}.`,
};
