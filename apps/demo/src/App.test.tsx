// The whole site, used as a player would use it.
import {
  boardFamilies,
  createGame,
  describeBoard,
  restart,
  serializeGame,
  solve,
  type Game,
} from '@peg/core';
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { after, forgetReadings, namesOf, openTab, WIN } from '../test/tabs.ts';

vi.hoisted(() => {
  const media = { matches: false, addEventListener() {}, removeEventListener() {} };
  Object.assign(globalThis, { matchMedia: () => media, scrollTo() {} });
  Element.prototype.scrollIntoView = () => {};
});

// Opening a tab resets the modules, so the app, which loads parts on demand, must come last.
const other = await openTab();
const { readKept, readResults } = await openTab();
const { App } = await import('./App.tsx');
const { dailyPlace } = await import('./daily/schedule.ts');
const { navigate } = await import('./routing/navigation.ts');

const MONDAY = '2026-12-21';
const { fresh: monday } = await dailyPlace(MONDAY);
const MONDAY_WIN = namesOf((await solve(monday.start)).jumps);

const hearOtherTab = () => fireEvent(window, new StorageEvent('storage'));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${MONDAY}T12:00`), shouldAdvanceTime: true });
  localStorage.clear();
  hearOtherTab();
});
afterEach(() => void vi.useRealTimers());

const find = (selector: string) => document.querySelector(selector)!;
const pegs = () => document.querySelectorAll('[data-part="hole"][data-filled]').length;
const says = (words: RegExp | string) =>
  waitFor(() => expect(document.body).toHaveTextContent(words));
const ready = () => waitFor(() => expect(find('h1') && !find('.loading')).toBe(true));

/** Queries by role are slow on a page of boards, and hide what is in a closed sheet. */
function control(name: string | RegExp) {
  const matches = (text: string) => (typeof name === 'string' ? text === name : name.test(text));
  return [...document.querySelectorAll<HTMLElement>('button, a, summary')].find((element) =>
    matches(element.getAttribute('aria-label') ?? element.textContent.trim()),
  );
}

async function press(...names: (string | RegExp)[]) {
  for (const name of names) {
    await waitFor(() => expect(control(name), String(name)).toBeDefined());
    const element = control(name)!;
    if (element instanceof HTMLAnchorElement) act(() => navigate(element.getAttribute('href')!));
    else fireEvent.click(element);
    await ready();
  }
}

/** Presses buttons in the game's own choice of board, which may have to be opened first. */
async function choose(...names: string[]) {
  for (const name of names) {
    if (!find('.peg-boards')) fireEvent.click(await within(find('main')).findByTitle('Boards'));
    await press(name);
  }
}

function tap(...holes: string[]) {
  for (const hole of holes) fireEvent.keyDown(find(`[data-hole="${hole}"]`), { key: 'Enter' });
}

const jump = (jumps: string[]) => tap(...jumps.flatMap((name) => name.split('-')));

/** Opens an address afresh. With none, it is a reload. */
async function visit(href = location.hash) {
  cleanup();
  forgetReadings();
  navigate(href);
  render(<App />, { wrapper: StrictMode });
  await ready();
}

async function copiedLink() {
  const writeText = vi.fn();
  Object.defineProperty(navigator, 'clipboard', { value: { writeText }, configurable: true });
  await press('Copy link');
  return new URL(writeText.mock.calls[0][0]).hash;
}

async function watchSolve(jumps: number) {
  await press('Solve', 'Pause');
  while (pegs() > 14 - jumps) await press('Step');
}

const linkTo = (game: Game) => `#/game/${serializeGame(game)}`;
const current = () => readKept(location.hash)!.game;
const played = () => namesOf(current().jumps.slice(0, current().cursor));
const card = (title: RegExp) => control(title)!;

describe('no game is lost', () => {
  it('to a change of board or of side', async () => {
    await visit('#/board/triangle-5');
    jump(WIN);
    await choose('English', 'Triangle');
    expect(pegs()).toBe(1);
    await choose('Larger', 'Smaller', 'Smaller', 'Larger');
    expect(pegs()).toBe(1);
    await choose('Larger', 'Larger', 'Larger');
    await visit();
    await press('Back to my game');
    expect([location.hash, pegs()]).toEqual(['#/board/triangle-5', 1]);
  });

  it('to leaving a triangle, since Triangle returns to the last side', async () => {
    await visit('#/board/triangle-8');
    jump(['a3-a1']);
    await visit('#/board/english');
    await choose('Triangle');
    expect([location.hash, pegs()]).toEqual(['#/board/triangle-8', 34]);
    await press('Boards');
    expect(card(/Triangle 8/)).toHaveTextContent('Continue with 34 pegs');
  });

  it('to a change of rules, and each game has an address of its own', async () => {
    await visit('#/board/english');
    const addresses = [];
    for (const [rule, jumps] of [
      ['Reverse play', ['d2-d4']],
      ['Diagonal jumps', ['d4-d2']],
      ['Reverse play', ['d4-d6', 'd6-b4']],
      ['Diagonal jumps', ['d2-d4', 'b4-d2', 'f5-d3']],
    ]) {
      jump(jumps);
      addresses.push([location.hash, pegs()]);
      await choose(rule);
    }
    expect(addresses).toEqual([
      ['#/board/english', 31],
      ['#/board/english/reverse', 2],
      ['#/board/english-diagonal/reverse', 3],
      ['#/board/english-diagonal', 29],
    ]);
    for (const [href, count] of addresses) {
      await visit(href);
      expect(pegs()).toBe(count);
    }
  });

  it('to a second id of the same board', async () => {
    await visit('#/board/cross-2/reverse');
    jump(['d4-d2']);
    await visit('#/board/english/reverse');
    expect(played()).toEqual(['d4-d2']);
  });

  it('to Solve, even after a reload', async () => {
    await visit('#/board/triangle-5');
    jump(WIN.slice(0, 10));
    await watchSolve(1);
    await press('Stop');
    await visit();
    await press('Back to my game');
    expect([played(), pegs()]).toEqual([WIN.slice(0, 10), 4]);
    jump(WIN.slice(10));
    await press('This game');
    await says(/Your best Won in \d+ moves, with help/);
  });

  it('to Quit or Start, even after a reload', async () => {
    await visit('#/board/triangle-5');
    jump(WIN.slice(0, 3));
    await press('Quit');
    await visit();
    await press('Back to my game');
    expect([played(), control('Back to my game')]).toEqual([WIN.slice(0, 3), undefined]);
    await press('Start');
    tap('a3');
    jump(['a1-a3']);
    await press('Start');
    tap('c3');
    await visit();
    await press('This game', '2 earlier games', /from a1: 11 pegs,/);
    expect(played()).toEqual(WIN.slice(0, 3));
  });

  it('to a reload during the review of a win', async () => {
    await visit('#/board/triangle-5');
    jump(WIN);
    await press('Review game', /c5\W.*c3/);
    expect(pegs()).toBeGreaterThan(10);
    await visit();
    expect(pegs()).toBe(1);
    await press('Boards');
    expect(card(/^Triangle15/)).toHaveTextContent(/holes[^]*looks\.Won in \d+ moves$/);
  });

  it('on a link: neither its solution nor the player’s own jumps', async () => {
    await visit(linkTo(after(restart(after(createGame(), WIN)), WIN.slice(0, 1))));
    jump(['a3-c3']);
    await press('Show as it was sent');
    expect([pegs(), namesOf(current().jumps)]).toEqual([13, WIN]);
    await visit();
    await press('Back to my game');
    expect(played()).toEqual([WIN[0], 'a3-c3']);
  });

  it('to Play in the editor, however often', async () => {
    const jumps = ['d2-d4', 'f3-d3', 'e1-e3'];
    await visit('#/editor');
    const play = () => fireEvent.click(within(find('main')).getByText('Play'));
    for (let time = 0; time < 3; time++) {
      play();
      await says('A linked game');
      if (time === 0) jump(jumps);
      else expect(pegs()).toBe(32);
      if (time < 2) await press('Editor');
    }
    await press('Back to my game');
    expect(played()).toEqual(jumps);
  });

  it('to a board button in the editor, even after leaving the page', async () => {
    await visit('#/editor');
    tap('c1', 'd1');
    await press('Triangle', 'Boards');
    await visit('#/editor');
    await press('Undo');
    expect(pegs()).toBe(30);
  });

  it('to another tab, which this one follows', async () => {
    await visit('#/board/triangle-5');
    jump(WIN.slice(0, 1));
    other.saveKept(location.hash, { game: after(createGame(), WIN.slice(0, 9)), earlier: [] });
    hearOtherTab();
    expect(pegs()).toBe(5);
    await press('Undo');
    expect([other.readKept(location.hash)!.game.cursor, control('Back to my game')]).toEqual([
      8,
      undefined,
    ]);
  });

  it('to midnight, and the Daily link moves on', async () => {
    await visit('#/daily');
    jump(MONDAY_WIN.slice(0, 2));
    vi.setSystemTime(new Date('2026-12-22T00:05'));
    fireEvent(document, new Event('visibilitychange'));
    await visit();
    await says('21 December 2026');
    expect(played()).toEqual(MONDAY_WIN.slice(0, 2));
    await press('Daily');
    await says('22 December 2026 · Easy');

    vi.setSystemTime(new Date('2026-12-23T00:05'));
    fireEvent(document, new Event('visibilitychange'));
    await says('23 December 2026 · Medium');
  });
});

describe('results are true', () => {
  it('a card opens the player’s own win as theirs', async () => {
    await visit('#/board/triangle-5');
    jump(WIN);
    await press('Results', /Triangle, from a1/);
    await says('One of your results');
    expect([pegs(), screen.queryByText(/not among your results/)]).toEqual([1, null]);
  });

  it('a daily puzzle keeps its date and its credit through a link, and its card', async () => {
    await visit('#/daily');
    const link = await copiedLink();
    vi.setSystemTime(new Date('2027-03-01T12:00'));
    await visit(`${link}).`);
    await says('21 December 2026 · Easy');
    jump(MONDAY_WIN);
    await press('Results', /^21 December 2026/);
    await says('Solved on try 1, with no hints');
    expect([location.hash, control('Share result')]).toEqual([
      `#/daily/${MONDAY}`,
      expect.anything(),
    ]);
  });

  it('so does a recent puzzle’s link that names no date', async () => {
    await visit(linkTo(monday));
    await says('21 December 2026 · Easy');
  });

  it('a daily puzzle counts one try after a reload, Undo and the same jump', async () => {
    await visit('#/daily');
    jump(MONDAY_WIN);
    await visit();
    await press('Undo');
    jump(MONDAY_WIN.slice(-1));
    expect(readResults()).toHaveLength(1);
    await press('This game');
    await says('1 puzzle in a row');
  });

  it('a coach left on at another board is off at the daily puzzle', async () => {
    await visit('#/board/triangle-5');
    other.changeSettings({ coach: true });
    hearOtherTab();
    await press('Daily');
    jump(MONDAY_WIN);
    await says('Solved on try 1, with no hints');
  });

  it('Solve watched in another tab is help', async () => {
    await visit('#/daily');
    const there = other.openKeptGame(await dailyPlace(MONDAY));
    there.store.getState().playLine(after(monday, MONDAY_WIN).jumps);
    there.store.getState().step();
    there.keep('solve');
    there.store.getState().reset();
    there.keep('reset');
    hearOtherTab();
    jump(MONDAY_WIN);
    await says('Solved on try 1, with help');
  });

  it('a game that the solver began can be continued', async () => {
    await visit('#/board/triangle-5');
    await watchSolve(2);
    await press('Boards');
    expect(card(/^Triangle15/)).toHaveTextContent('Continue with 12 pegs');
  });
});

it('the Boards page has a board of every family', async () => {
  await visit('#/boards');
  const shown = [...document.querySelectorAll('.game-card')].map(
    (link) => describeBoard(link.getAttribute('href').split('/')[2]).name,
  );
  expect(shown).toEqual(expect.arrayContaining(boardFamilies.map(({ family }) => family)));
});

it('asks the browser to keep its storage once a jump is played', async () => {
  const persist = vi.fn(async () => true);
  Object.defineProperty(navigator, 'storage', { value: { persist }, configurable: true });
  const page = (await openTab()).openKeptGame({ href: '#/board/triangle-5', fresh: createGame() });
  expect(persist).not.toHaveBeenCalled();
  for (const ends of after(createGame(), WIN).jumps) {
    page.store.getState().play(ends);
    page.keep('play');
  }
  expect(persist).toHaveBeenCalledOnce();
});
