import { createGame, getBoard, namedBoardIds, pointOf } from '@peg/core';
import type { Page } from '@playwright/test';
import {
  button,
  clickJumps,
  expect,
  hole,
  holesThatAre,
  open,
  part,
  pegs,
  test,
  WINNING_LINE,
} from './helpers.ts';

const focusedHole = (page: Page) =>
  page.evaluate(() => document.activeElement!.getAttribute('data-hole')!);

const announcement = (page: Page) => part(page, 'board').locator('[aria-live]');

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Walks on the 15-hole triangle, with arrows alone. */
async function walkTo(page: Page, id: string) {
  const goal = pointOf('triangle-5', id);
  for (let at = await focusedHole(page); at !== id; at = await focusedHole(page)) {
    const { x, y } = pointOf('triangle-5', at);
    if (y === goal.y) await press(page, x < goal.x ? 'ArrowRight' : 'ArrowLeft');
    else await press(page, y < goal.y ? 'ArrowDown' : 'ArrowUp');
  }
}

/** Where each arrow leads from every hole that arrows can reach from the first. */
function exploreByArrows(page: Page) {
  return page.evaluate(() => {
    const holes = new Set([document.querySelector<SVGElement>('[data-hole]')!]);
    const steps = [];
    for (const from of holes) {
      for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
        from.focus();
        from.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        const to = document.activeElement as SVGElement;
        holes.add(to);
        if (to !== from) steps.push({ from: from.dataset.hole!, to: to.dataset.hole! });
      }
    }
    return { reached: [...holes].map(({ dataset }) => dataset.hole!).sort(), steps };
  });
}

test('the board is one tab stop, which remembers its hole', async ({ page }) => {
  await open(page, 'board');
  await press(page, 'Tab', 'Tab', 'ArrowDown', 'ArrowRight');
  await expect(hole(page, 'b2')).toBeFocused();
  await press(page, 'Tab');
  await expect(button(page, 'After')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(hole(page, 'b2')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(button(page, 'Before')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the board is one tab stop in the whole game too, with a hint drawn on it', async ({
  page,
}) => {
  await open(page, 'game');
  await button(page, 'Hint').click();
  await expect(part(page, 'message')).toContainText('Try the peg');
  await hole(page, 'a1').press('Tab');
  await expect(page.getByRole('switch', { name: 'Coach' })).toBeFocused();
});

test('a read-only board is no tab stop', async ({ page }) => {
  await open(page, 'board', { readOnly: true });
  await press(page, 'Tab', 'Tab');
  await expect(button(page, 'After')).toBeFocused();
});

test('arrows reach every hole of every board, one hole at a time', async ({ page }) => {
  await open(page, 'board');
  for (const board of ['triangle-5', 'triangle-8', ...namedBoardIds].map(getBoard)) {
    await page.evaluate((game) => store.getState().load(game), createGame({ board }));
    const { reached, steps } = await exploreByArrows(page);
    expect(reached).toEqual(board.holes.map(({ id }) => id).sort());
    for (const { from, to } of steps) {
      const [a, b] = [pointOf(board, from), pointOf(board, to)];
      expect(Math.hypot(a.x - b.x, a.y - b.y), `${board.id} ${from}-${to}`).toBeCloseTo(1);
    }
  }
});

for (const lattice of ['square', 'triangular']) {
  test(`arrows reach every island of a custom ${lattice} board`, async ({ page }) => {
    const holes = ['a1', 'b1', 'c1', 'h1', 'f2', 'a5', 'a6', 'i6', 'e9'];
    await open(page, 'board', { shape: { lattice, holes }, setup: { empty: ['a1'] } });
    expect((await exploreByArrows(page)).reached).toEqual(holes.sort());
  });
}

test('M visits the movable pegs, Space selects and Escape deselects', async ({ page }) => {
  await open(page, 'board', { setup: { board: 'english' } });
  await press(page, 'Tab', 'Tab');
  const visited = [];
  for (const key of ['m', 'm', 'm', 'm', 'm', 'Shift+M']) {
    await press(page, key);
    visited.push(await focusedHole(page));
  }
  expect(visited).toEqual(['d2', 'b4', 'f4', 'd6', 'd2', 'd6']);
  await press(page, 'Space');
  await expect(hole(page, 'd6')).toHaveAttribute('aria-pressed', 'true');
  await expect(hole(page, 'd6')).toHaveAccessibleName('d6, peg, can jump to d4');
  await expect(hole(page, 'd4')).toHaveAccessibleName('d4, empty, land here');
  await press(page, 'Escape');
  expect(await holesThatAre(page, 'selected')).toEqual([]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a whole game by keyboard, with its announcements', async ({ page }) => {
  await open(page, 'board');
  await press(page, 'Tab', 'Tab');
  await expect(announcement(page)).toBeEmpty();
  for (const [index, jump] of WINNING_LINE.entries()) {
    const [from, to] = jump.split('-');
    await walkTo(page, from);
    await press(page, 'Enter');
    await walkTo(page, to);
    await press(page, index % 2 ? 'Enter' : 'Space');
    const spoken = new RegExp(`^${from} jumped over \\w+ to ${to}\\. ${13 - index} pegs? left\\.`);
    await expect(announcement(page)).toHaveText(spoken);
    await expect(hole(page, to)).toBeFocused();
  }
  await expect(announcement(page)).toHaveText('c3 jumped over b2 to a1. 1 peg left. You won!');
  await press(page, 'Control+z');
  await expect(announcement(page)).toHaveText('Undid the jump from c3 to a1. 2 pegs left.');
  await expect(hole(page, 'c3')).toBeFocused();
  await press(page, 'Control+Shift+Z');
  await expect(hole(page, 'a1')).toBeFocused();
  expect(await pegs(page)).toEqual(['a1']);
});

test('a lost game is announced', async ({ page }) => {
  await open(page, 'board', { setup: { pegs: ['a2', 'a3', 'e5'] } });
  await press(page, 'Tab', 'Tab', 'm', 'Enter', 'ArrowDown', 'ArrowDown');
  await walkTo(page, 'a4');
  await press(page, 'Enter');
  await expect(announcement(page)).toContainText('2 pegs left. No jumps left. The game is over.');
});

test('undo and redo keys act once, and only on the game that has focus', async ({ page }) => {
  await open(page, 'many');
  const [first, second] = [page.locator('#first'), page.locator('#second')];
  await clickJumps(second, 'a3-a1', 'c5-a3');
  await clickJumps(first, 'a3-a1', 'c5-a3');
  await press(page, 'Control+z');
  await expect(part(first, 'cup')).toHaveAttribute('data-count', '1');
  await button(first, 'Quit').focus();
  await press(page, 'Control+y');
  await expect(part(first, 'cup')).toHaveAttribute('data-count', '2');

  for (const field of [page.getByLabel('Elsewhere'), first.getByLabel('Side')]) {
    await field.focus();
    await press(page, 'Control+z');
  }
  await expect(part(first, 'cup')).toHaveAttribute('data-count', '2');
  await expect(part(second, 'cup')).toHaveAttribute('data-count', '2');
});

const VANISHING = { Stop: 'Solve', Cancel: 'Start', 'New game': 'Quit' };
for (const [name, opener] of Object.entries(VANISHING)) {
  test(`focus goes to the board when ${name} disappears`, async ({ page }) => {
    await open(page, 'game');
    await button(page, opener).press('Enter');
    await button(page, name).press('Enter');
    await expect(button(page, name)).toHaveCount(0);
    await expect(page.locator('[data-hole]:focus-visible')).toHaveCount(1);
  });
}

test('focus stays on the board when its hole disappears, and is never taken', async ({ page }) => {
  await open(page, 'board');
  const load = (board: string) =>
    page.evaluate((game) => store.getState().load(game), createGame({ board }));
  await press(page, 'Tab', 'Tab');
  await load('english');
  await expect(hole(page, 'c1')).toBeFocused();
  await press(page, 'Tab');
  await load('triangle-5');
  await page.evaluate(() => store.getState().play({ from: 'a3', to: 'a1' }));
  await expect(button(page, 'After')).toBeFocused();
});
