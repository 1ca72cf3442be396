import { counted, format } from './format.ts';

const help = (helped: boolean): string => (helped ? 'with help' : 'with no hints');

/** The daily puzzle. A `date` is already in words, and a `level` is one of `site.levels`. */
export const daily = {
  title: 'Daily puzzle',
  titleOn: ({ date }: { date: string }) => `Daily puzzle, ${date}`,
  loading: 'Setting out the pegs…',
  streak: ({ count }: { count: number }) => `${counted(count, 'puzzle')} in a row.`,
  about:
    'Everyone gets the same puzzle, and it can always be won. They grow harder from Monday to Sunday. After Hint, Solve, the coach or a review, a try counts as “with help”.',
  dayIsOver: 'This puzzle’s day is over, so it adds nothing to a streak.',
  playToday: 'Play today’s',
  weekLabel: 'The last seven puzzles',
  dayWon: ({ date }: { date: string }) => `${date}, won`,

  resultLabel: 'Your result',
  solved: ({ tries, helped }: { tries: number; helped: boolean }) =>
    `Solved on try ${format.number(tries)}, ${help(helped)}`,
  wrongHole: ({ helped }: { helped: boolean }) =>
    `One peg left, in the wrong hole, ${help(helped)}`,
  downTo: ({ pegs, helped }: { pegs: number; helped: boolean }) =>
    `Down to ${counted(pegs, 'peg')}, ${help(helped)}`,
  share: 'Share result',
  shareTitle: ({ date, level }: { date: string; level: string }) =>
    `Peg solitaire, ${date} (${level.toLowerCase()})`,

  notADate: 'It should end in a date, as in 2026-01-31.',
  notYetTitle: 'Not yet',
  notYetReason: ({ date }: { date: string }) => `The puzzle for ${date} opens on that day.`,
};
