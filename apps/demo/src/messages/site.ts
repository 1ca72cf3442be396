import { counted, format } from './format.ts';

/** The header, and what every page shares. */
export const site = {
  name: 'Peg solitaire',
  tabTitle: ({ page }: { page: string }) => `${page} · Peg solitaire`,
  skip: 'Skip to content',
  menu: 'Menu',
  menuLabel: 'Site',
  /** The links in the header. */
  pages: {
    board: 'Play',
    boards: 'Boards',
    daily: 'Daily',
    puzzles: 'Puzzles',
    patterns: 'Patterns',
    book: 'Book',
    course: 'Lessons',
    editor: 'Editor',
    results: 'Results',
    developers: 'Developers',
    settings: 'Settings',
  },
  darkMode: 'Dark mode',
  settingsButton: 'Settings and themes',

  loading: 'Loading…',
  dismiss: 'Dismiss',
  next: ({ name }: { name: string }) => `Next: ${name}`,
  /** Opens the rest of a long list of games. */
  earlierCards: ({ count }: { count: number }) => `${format.number(count)} earlier`,
  pegs: ({ count }: { count: number }) => counted(count, 'peg'),
  holes: ({ count }: { count: number }) => counted(count, 'hole'),
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },

  copied: 'Copied',
  copyByHand: 'Copy it from here:',
  textToCopy: 'Text to copy',

  updateReady: 'A new version of the site is ready.',
  update: 'Update',

  gamesAreSafe: 'Your own games are safe.',
  backToGame: 'Back to your game',
  unknownTitle: 'There is no such page',
  unknownReason: 'The link may be damaged or mistyped.',
  failedTitle: 'This page did not load',
  failedReason: 'Check your connection, then reload.',
  reload: 'Reload',
  newerLinkTitle: 'This link needs a newer version',
  newerLinkReason:
    'It was made by a later version of this site. Go online and reload the page to update.',
  damagedLinkTitle: 'This link is damaged',
  damagedLinkReason:
    'It was cut short or changed on its way here. Ask for it again, and copy all of it.',
};
