import {
  createGame,
  createPatternGame,
  creditOf,
  hasSeenHelp,
  legalJumps,
  linesOf,
  MAX_LINES,
  parseGame,
  play,
  positionOf,
  removeLine,
  restart,
  statusOf,
  switchLine,
  withDirection,
  withGoal,
  withHelpSeen,
  withVacancies,
} from '@peg/core';
import fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { after, fileOf, forgetReadings, namesOf, openTab, WIN } from '../../test/tabs.ts';
import { gameAtBoard } from '../routing/routes.ts';

const tabs = [await openTab(), await openTab()];
const [tab] = tabs;
const boardAt = (board) => ({
  href: `#/board/${board}`,
  fresh: gameAtBoard(board),
  isBoard: true,
});
const triangle = boardAt('triangle-5');
const daily = {
  href: '#/daily/2026-12-25',
  fresh: createGame({ empty: ['a1', 'c5', 'a4'] }),
  daily: '2026-12-25',
};
const PLACES = [
  triangle,
  boardAt('triangle-4'),
  boardAt('triangle-5/reverse'),
  daily,
  { href: '#/patterns/cross', fresh: createPatternGame('cross') },
];

beforeEach(() => localStorage.clear());

const pick = (items, number) => items[number % items.length];
const jumpIn = (game, number) =>
  statusOf(game) === 'playing' && pick(legalJumps(positionOf(game), game), number);
const nameOf = ({ start, direction }, jumps) =>
  `${start.board.id} ${direction} ${start.pegs}: ${namesOf(jumps)},`;

/** A page of the site: the store's actions, each followed by the save that the page would make. */
function open(site, place) {
  const kept = site.openKeptGame(place);
  const state = kept.store.getState;
  function act(cause, action) {
    const before = state().game;
    action(state());
    return state().game === before ? undefined : kept.keep(cause);
  }
  const jump = (ends) => act('play', ({ play }) => play(ends));
  const playNamed = (names) =>
    names.map((name) => name.split('-')).forEach(([from, to]) => jump({ from, to }));
  function watch(jumps) {
    state().playLine(jumps);
    jumps.forEach(() => act('solve', ({ step }) => step()));
    state().stop();
  }
  return { ...kept, site, place, state, act, jump, playNamed, watch };
}

/** A player with two tabs. Neither hears of the other until it is told to follow. */
function visitor() {
  const pages = tabs.map((site) => open(site, triangle));
  let at = 0;
  /** Every line played, and not deleted since. */
  const played = new Set<string>();
  const links: string[] = [];
  const files: string[] = [];

  const page = () => pages[at];
  const game = () => page().state().game;
  const goTo = (place) => (pages[at] = open(tabs[at], place));
  function act(cause, action) {
    const otherBoard = page().act(cause, action);
    if (otherBoard) goTo(boardAt(otherBoard.slice('#/board/'.length)));
  }
  const load = (next, cause = 'load') => act(cause, ({ load }) => load(next));
  const holeFor = (number) => pick(game().start.board.holes, number).id;
  async function openLink(href) {
    const text = href.slice('#/game/'.length);
    const place = await tabs[at].placeOfLink(text, parseGame(text));
    tabs[at].arrive(place, text, parseGame(text));
    goTo(place);
  }
  function jump(number) {
    const ends = jumpIn(game(), number);
    if (!ends) return;
    played.add(nameOf(game(), [...game().jumps.slice(0, game().cursor), ends]));
    page().jump(ends);
  }

  const actions = {
    jump,
    run: (number) => [0, 1, 2, 3, 4].forEach((step) => jump(number >> step)),
    undo: () => act('undo', ({ undo }) => undo()),
    redo: () => act('redo', ({ redo }) => redo()),
    reset: () => act('reset', ({ reset }) => reset()),
    seek: (number) => act('seek', ({ seek }) => seek(number % (game().jumps.length + 1))),
    switchLine: (number) => load(switchLine(game(), number % linesOf(game()).length), 'seek'),
    deleteLine(number) {
      const index = number % linesOf(game()).length;
      const deleted = nameOf(game(), linesOf(game())[index]);
      for (const line of played) if (deleted.startsWith(line)) played.delete(line);
      load(removeLine(game(), index));
    },
    hint: () => load(withHelpSeen(game()), 'help'),
    solve(number) {
      act('reset', ({ reset }) => reset());
      let line = game();
      for (let left = number % 14; left > 0 && jumpIn(line, 0); left--) {
        line = play(line, jumpIn(line, 0));
      }
      if (line.cursor > 0) page().watch(line.jumps);
    },
    start: (number) => load(withVacancies(game(), [holeFor(number % 3)])),
    goal: (number) => load(withGoal(restart(game()), [holeFor(number)])),
    board: (number) => page().place.isBoard && load(boardAt(`triangle-${4 + (number % 3)}`).fresh),
    turn: () =>
      page().place.isBoard && load(withDirection(game(), game().direction ? 'forward' : 'reverse')),
    quit: () => page().quit(),
    back: () => act('load', ({ backToMyGame }) => backToMyGame()),
    reopen: (number) => act('load', ({ backToMyGame }) => backToMyGame(number % 4)),
    backFromBoards: () => tabs[at].lastQuit()?.takeBack(),
    showAsSent: () => page().show(page().place.fresh),
    visit: (number) => goTo(pick(PLACES, number)),
    copyLink: () => links.push(tabs[at].linkTo(game())),
    openLink: (number) => links.length > 0 && openLink(pick(links, number)),
    playFromEditor: (number) => openLink(tabs[at].setOut(pick(PLACES, number).fresh)),
    otherTab: () => (at = 1 - at),
    hearOtherTab: () => page().follow(),
    reload: () => (forgetReadings(), goTo(page().place)),
    export: () => files.push(tabs[at].exportBackup()),
    import: (number) => files.length > 0 && tabs[at].importBackup(fileOf(pick(files, number))),
    async moveToNewBrowser() {
      const file = fileOf(tabs[at].exportBackup());
      localStorage.clear();
      await tabs[at].importBackup(file);
    },
  };
  return { actions, played };
}

/** The lines of the games that have a card or a page, and of each one's earlier games. */
function reachableLines() {
  return tab
    .everyKept()
    .flatMap(({ game, earlier }) => [game, ...earlier].filter(tab.isLike(game)))
    .flatMap((game) => linesOf(game).map((line) => nameOf(game, line)));
}

it('can reach every line that was played and not deleted, after any run of actions', async () => {
  const action = fc.oneof(
    { arbitrary: fc.constantFrom('jump', 'run', 'otherTab'), weight: 1 },
    { arbitrary: fc.constantFrom(...Object.keys(visitor().actions)), weight: 2 },
  );
  const runs = fc.array(fc.tuple(action, fc.nat(999)), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.asyncProperty(runs, async (steps) => {
      localStorage.clear();
      const { actions, played } = visitor();
      for (const [name, number] of steps) await actions[name](number);
      forgetReadings();
      const reachable = reachableLines();
      const lost = [...played].filter((line) => !reachable.some((kept) => kept.startsWith(line)));
      expect(lost).toEqual([]);
      expect(tab.setAsideRecords()).toEqual([]);
    }),
    { seed: 20261225, numRuns: 150 },
  );
});

it('counts a line once, however often its last jump is made', () => {
  open(tab, triangle).playNamed(WIN);
  forgetReadings();
  const page = open(tab, triangle);
  page.act('undo', ({ undo }) => undo());
  page.playNamed(WIN.slice(-1));
  expect(tab.readResults().map(({ game }) => creditOf(game))).toEqual(['player']);
});

it('gives no result for the first and last jumps of the solver’s line', () => {
  const page = open(tab, triangle);
  page.watch(after(triangle.fresh, WIN).jumps);
  page.act('seek', ({ seek }) => seek(0));
  page.playNamed(WIN.slice(0, 1));
  page.act('seek', ({ seek }) => seek(12));
  page.playNamed(WIN.slice(12));
  expect([statusOf(page.state().game), tab.readResults()]).toEqual(['won', []]);
});

it('keeps help through Quit at a daily puzzle, but not at a board', () => {
  const helped = [daily, triangle].map((place) => {
    const page = open(tab, place);
    page.watch([jumpIn(place.fresh, 0)]);
    page.quit();
    return hasSeenHelp(open(tab, place).state().game);
  });
  expect(helped).toEqual([true, false]);
});

it('loses no jump of a tab that it has not heard from', () => {
  const first = open(tabs[0], triangle);
  first.playNamed(WIN.slice(0, 1));
  open(tabs[1], triangle).playNamed(WIN.slice(1, 9));
  first.act('undo', ({ undo }) => undo());
  expect(namesOf(first.state().game.jumps)).toEqual(WIN.slice(0, 9));
});

it('keeps a game apart when its lines do not fit beside another’s', () => {
  const place = boardAt('english');
  const lines = [];
  const grow = (game, depth) => {
    if (depth === 0) lines.push(game.jumps);
    else if (lines.length < MAX_LINES) {
      for (const jump of legalJumps(positionOf(game))) grow(play(game, jump), depth - 1);
    }
  };
  grow(place.fresh, 6);
  const full = { ...place.fresh, jumps: lines[0], sideLines: lines.slice(1, MAX_LINES) };
  tab.saveKept(place.href, { game: full, earlier: [] });
  const sent = after(place.fresh, ['d6-d4']);
  open(tab, place).show(sent);
  expect(tab.readKept(place.href)).toMatchObject({ game: sent, earlier: [full] });
});

it('makes room for more earlier games by joining them, and warns when it cannot', async () => {
  const page = open(tab, boardAt('triangle-12'));
  const lines = new Set();
  for (let number = 0; lines.size < tab.MOST_EARLIER_GAMES + 10; number++) {
    for (const choice of [0, 0, 0, 0, number >> 4, number >> 2, number]) {
      page.jump(jumpIn(page.state().game, choice));
    }
    lines.add(nameOf(page.state().game, page.state().game.jumps));
    page.quit();
  }
  expect(new Set(reachableLines())).toEqual(lines.add(nameOf(page.place.fresh, [])));
  expect(await tab.notices()).toEqual([]);

  for (const { id } of page.place.fresh.start.board.holes.slice(1, tab.MOST_EARLIER_GAMES + 1)) {
    page.act('load', ({ game, load }) => load(withVacancies(game, [id])));
    page.jump(jumpIn(page.state().game, 0));
  }
  expect(await tab.notices()).toEqual([expect.stringContaining('50 earlier games')]);
});
