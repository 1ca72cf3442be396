import type { Locator, Page } from '@playwright/test';
import { boxOf, centreOf, dragJump, dragTo, expectPegsAtRest, holeCentre } from './geometry.ts';
import { button, clickJumps, expect, hole, open, part, pegs, test } from './helpers.ts';

function expectInside(inner: DOMRect, outer: DOMRect) {
  expect(inner.left).toBeGreaterThanOrEqual(outer.left - 1);
  expect(inner.top).toBeGreaterThanOrEqual(outer.top - 1);
  expect(inner.right).toBeLessThanOrEqual(outer.right + 1);
  expect(inner.bottom).toBeLessThanOrEqual(outer.bottom + 1);
}

/** The game is inside its parent, is a fair size, has its pegs on its wood, and can be played. */
async function expectToFit(page: Page) {
  await expect(hole(page, 'a1')).toBeVisible();
  const game = await boxOf(page.locator('#game'));
  const wood = await boxOf(page.locator('.peg-surface-top'));
  expectInside(game, await boxOf(page.locator('#parent')));
  expectInside(wood, game);
  expect(wood.width).toBeGreaterThan(120);
  const corner = await holeCentre(page, 'a5');
  expect(corner.x).toBeCloseTo(wood.left, 0);
  expect(Math.abs(corner.y - wood.bottom)).toBeLessThan(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await dragJump(page, 'a3-a1');
  await expect(hole(page, 'a1')).toHaveAttribute('data-filled');
}

const neighbour = 'Some text that shares the parent.';
const LAYOUTS = {
  'a flex row': { parentStyle: { display: 'flex', width: 500 }, neighbour },
  'a centred flex row': { parentStyle: { display: 'flex', justifyContent: 'center' } },
  'a flex column': { parentStyle: { display: 'flex', flexDirection: 'column', width: 500 } },
  'a centred flex column': {
    parentStyle: { display: 'flex', flexDirection: 'column', alignItems: 'center' },
  },
  'a grid': {
    parentStyle: { display: 'grid', gridTemplateColumns: '1fr 1fr', width: 600 },
    neighbour,
  },
  'a centred grid': { parentStyle: { display: 'grid', placeItems: 'center', width: 320 } },
  'an inline block': { parentStyle: { display: 'inline-block' } },
  'a dialog': { within: 'dialog' },
  'shadow DOM': { within: 'shadow', parentStyle: { width: 500 } },
  'a right-to-left page': { dir: 'rtl', parentStyle: { width: 500 } },
};
for (const [name, layout] of Object.entries(LAYOUTS)) {
  test(`the board, and the whole game, fit ${name}`, async ({ page }) => {
    for (const whole of [false, true]) {
      await open(page, 'layout', { ...layout, whole });
      await expectToFit(page);
    }
  });
}

for (const body of [
  'display: flex',
  'display: grid; place-items: center',
  'display: flex; flex-direction: column; align-items: center',
  'position: absolute',
]) {
  test(`the game and the editor fit a phone, wrapped in a page with ${body}`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    for (const scenario of ['game', 'editor']) {
      await open(page, scenario);
      await page.evaluate((css) => (document.body.style.cssText = css), body);
      expect((await boxOf(page.locator('.peg-part').first())).width).toBeGreaterThan(300);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
}

test('long labels stay inside their buttons', async ({ page }) => {
  const messages = { undo: 'Rückgängig', redo: 'Wiederherstellen', reset: 'Zurücksetzen' };
  await open(page, 'game', { messages });
  for (const width of [360, 1100]) {
    await page.setViewportSize({ width, height: 800 });
    const spilling = await page
      .locator('.peg-actions > *')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(spilling).toBe(0);
  }
});

test('a set width holds in a flex row', async ({ page }) => {
  for (const whole of [false, true]) {
    await open(page, 'layout', { whole, parentStyle: { display: 'flex' }, style: { width: 560 } });
    expect((await boxOf(page.locator('#game'))).width).toBe(560);
  }
});

const SHORT_LAYOUTS = {
  'a set height': { parentStyle: { height: 240 }, style: { height: 240 } },
  'a maximum height': { parentStyle: { height: 240 }, style: { maxHeight: 240 } },
  "its parent's height": { parentStyle: { height: 240 }, style: { height: '100%' } },
  "at most its parent's height": { parentStyle: { height: 240 }, style: { maxHeight: '100%' } },
  'a short flex column': {
    parentStyle: { display: 'flex', flexDirection: 'column', height: 300 },
    neighbour,
  },
  'a short flex row': { parentStyle: { display: 'flex', height: 240 } },
  'a short grid row': { parentStyle: { display: 'grid', gridTemplateRows: '240px' } },
};
for (const [name, layout] of Object.entries(SHORT_LAYOUTS)) {
  test(`the board fits ${name}`, async ({ page }) => {
    await open(page, 'layout', layout);
    await expectToFit(page);
  });
}

test('on a phone the parts stack, in a dialog too, and nothing scrolls sideways', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const within of [undefined, 'dialog']) {
    await open(page, 'layout', { whole: true, within });
    await expectToFit(page);
    const board = await boxOf(part(page, 'board'));
    expect((await boxOf(button(page, 'Undo'))).top).toBeGreaterThan(board.bottom);
    expect(board.right).toBeLessThan(320);
  }
});

test('a game that changes in a hidden tab is right when shown', async ({ page }) => {
  await open(page, 'layout', { whole: true, parentStyle: { display: 'none' } });
  await page.evaluate(() => store.getState().play({ from: 'a3', to: 'a1' }));
  await page.evaluate(() => store.getState().play({ from: 'c5', to: 'a3' }));
  await page.evaluate(() => store.getState().reset());
  await page.locator('#parent').evaluate((parent) => parent.removeAttribute('style'));
  await expectPegsAtRest(page);
  await expectToFit(page);
});

test('right-to-left text mirrors neither the board nor its arrows', async ({ page }) => {
  await open(page, 'layout', LAYOUTS['a right-to-left page']);
  expect((await holeCentre(page, 'a5')).x).toBeLessThan((await holeCentre(page, 'b5')).x);
  await hole(page, 'a5').press('ArrowRight');
  await expect(hole(page, 'b5')).toBeFocused();
});

test('in shadow DOM, focus follows the peg and outlives a button', async ({ page }) => {
  await open(page, 'layout', { whole: true, within: 'shadow' });
  await clickJumps(page, 'a3-a1');
  await page.keyboard.press('Control+z');
  await expect(hole(page, 'a3')).toBeFocused();
  await button(page, 'Quit').click();
  await button(page, 'New game').click();
  await expect(hole(page, 'a3')).toBeFocused();
});

test('in a dialog, Escape ends a drag or a selection before it closes anything', async ({
  page,
}) => {
  await open(page, 'layout', { within: 'dialog' });
  await dragTo(page, 'a3', await holeCentre(page, 'a1'));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await hole(page, 'a3').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await pegs(page)).toHaveLength(14);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

const SCREENS = [
  { width: 360, height: 640, board: 320 },
  { width: 375, height: 553, board: 280 },
  { width: 740, height: 340, board: 270 },
  { width: 1280, height: 720, board: 480 },
];
const ACTIONS = ['Undo', 'Redo', 'Reset', 'Start', 'Hint', 'Solve', 'Quit'];
const ENGLISH = { setup: { board: 'english' }, defaultCoach: true };
/** The shortest way to be stuck on the English board. */
const DEAD_END = 'd2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5'.split(' ');

async function tapJumps(page: Page, ...jumps: string[]) {
  for (const id of jumps.flatMap((jump) => jump.split('-'))) await hole(page, id).tap();
}

/** Nothing scrolls, and each of these is in view, all but the rounding of its edges. */
async function expectOnScreen(page: Page, ...elements: Locator[]) {
  for (const element of elements) await expect(element).toBeInViewport({ ratio: 0.97 });
  const { width, height } = page.viewportSize()!;
  const scrolled = await page
    .locator('html')
    .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
  expect(scrolled).toEqual([width, height]);
}

/** The buttons in view that something else lies over, and the words split between two lines. */
const faultsOf = (page: Page) =>
  page.evaluate(() => {
    const faults: string[] = [];
    for (const element of document.querySelectorAll('.peg-button:not(.peg-moves *)')) {
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      const { x, y, width, height } = element.getBoundingClientRect();
      // Scrolled out of its box is not covered.
      const box = element.closest('.peg-goals')?.closest('.peg-status');
      if (box && y + height / 2 > box.getBoundingClientRect().bottom) continue;
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      if (!element.contains(onTop)) faults.push(`covered: ${element.textContent}`);
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.textContent!.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
      }
    }
    return faults;
  });

for (const { board: leastBoard, ...viewport } of SCREENS) {
  test.describe(`by touch at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });
    const isPhone = viewport.width < 1000;

    test('the whole game is on the screen, and nothing moves', async ({ page }) => {
      await open(page, 'screen', ENGLISH);
      const fixed = [
        part(page, 'board'),
        part(page, 'cup'),
        page.getByRole('switch'),
        button(page, 'Rules'),
        ...ACTIONS.map((name) => button(page, name)),
      ];
      const places = () => Promise.all(fixed.map(boxOf));
      await expect(part(page, 'verdict')).toBeVisible();
      const atFirst = await places();
      async function expectSteady(...shown: Locator[]) {
        await expectOnScreen(page, ...shown);
        await expect.poll(places).toEqual(atFirst);
        expect(await faultsOf(page)).toEqual([]);
      }

      await expectSteady(...fixed, part(page, 'verdict'));
      const [board, cup, ...buttons] = atFirst;
      // The wood is a path with a broad stroke.
      const wood = await page.locator('.peg-surface-top').evaluate((path: SVGPathElement) => {
        const stroke = parseFloat(getComputedStyle(path).strokeWidth);
        return (path.getBBox().width + stroke) * path.getScreenCTM()!.a;
      });
      expect(wood).toBeGreaterThanOrEqual(leastBoard);
      expect(cup.left).toBeGreaterThan(viewport.width * 0.7);
      expect(cup.top).toBeGreaterThan(board.top + board.height * 0.4);
      for (const { width, height } of buttons) {
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }

      await button(page, 'Hint').tap();
      await expect(part(page, 'message')).toContainText('Try the peg');
      await expectSteady(part(page, 'message'), part(page, 'verdict'));

      await tapJumps(page, ...DEAD_END);
      await expect(part(page, 'verdict')).toHaveAttribute('data-verdict', 'lost');
      await expectSteady(part(page, 'message'), part(page, 'verdict'), button(page, 'Review game'));

      await button(page, 'Start').tap();
      await expectSteady(button(page, 'Cancel'));
      await hole(page, 'd1').tap();
      await expectSteady(button(page, 'Back to my game'), page.getByText('Tap its hole'));
      await button(page, 'd4').tap();
      await expect(hole(page, 'd4')).toHaveAccessibleName(/goal/);
      await button(page, 'Back to my game').tap();
      await button(page, 'Quit').tap();
      await expectSteady(button(page, 'New game'), button(page, 'Back to my game'));
    });

    test('a tap on the wood stops Solve, and a Step too many does nothing', async ({ page }) => {
      await open(page, 'screen', { setup: { board: 'triangle-4' } });
      await button(page, 'Solve').tap();
      await button(page, 'Pause').tap();
      const playback = ['Resume', 'Step', 'Stop', 'Speed 1×'].map((name) => button(page, name));
      await expectOnScreen(page, ...playback);
      expect(await faultsOf(page)).toEqual([]);
      const step = await centreOf(button(page, 'Step'));
      const [left, right] = [await holeCentre(page, 'a4'), await holeCentre(page, 'b4')];
      await page.touchscreen.tap((left.x + right.x) / 2, left.y + (right.x - left.x) * 0.55);
      await expect(button(page, 'Step')).toBeHidden();

      await button(page, 'Solve').tap();
      await button(page, 'Pause').tap();
      while (await button(page, 'Step').isVisible()) await page.touchscreen.tap(step.x, step.y);
      const isOnControl = ({ x, y }: typeof step) =>
        document.elementFromPoint(x, y)!.closest('button, [data-hole]') !== null;
      expect(await page.evaluate(isOnControl, step)).toBe(false);
      await page.touchscreen.tap(step.x, step.y);
      expect(await pegs(page)).toHaveLength(1);
    });

    test('the moves and the review leave the board in play, and other sheets fit', async ({
      page,
    }) => {
      await open(page, 'screen', { setup: { board: 'english' } });
      const board = await boxOf(part(page, 'board'));
      async function expectClearOfBoard(sheet: Locator) {
        await expectOnScreen(page, sheet);
        const { left, top } = await boxOf(sheet);
        expect(left >= board.right || top >= board.bottom - 4).toBe(true);
        expect(await boxOf(part(page, 'board'))).toEqual(board);
      }

      if (isPhone) await button(page, 'Moves').tap();
      await tapJumps(page, ...DEAD_END);
      await expect(part(page, 'move-list')).toContainText('d7–d5');
      await expectClearOfBoard(part(page, 'move-list'));
      if (isPhone) await button(page, 'Close Moves').tap();

      await button(page, 'Review game').tap();
      const review = page.getByRole('group', { name: 'Review', exact: true });
      await expectOnScreen(page, button(page, 'Try again from here'));
      await expectClearOfBoard(review);
      await page.keyboard.press('Escape');
      await expect(review).toBeHidden();

      await button(page, 'Rules').tap();
      await expectOnScreen(page, page.getByText('Jump a peg over'));
      await button(page, 'Close Rules').tap();
      if (isPhone) await button(page, 'Boards').tap();
      await expectOnScreen(page, button(page, 'Triangle'), button(page, 'Hexagon'));
      expect(await faultsOf(page)).toEqual([]);
      await button(page, 'Asymmetric').tap();
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect.poll(() => pegs(page)).toHaveLength(38);
    });

    test('a lesson is on the screen, and nothing moves', async ({ page }) => {
      await open(page, 'screen', { lesson: 'six' });
      const fixed = [part(page, 'board'), part(page, 'cup'), button(page, 'Show me a jump')];
      const places = () => Promise.all(fixed.map(boxOf));
      const atFirst = await places();
      await button(page, 'Show me a jump').tap();
      await expectOnScreen(page, ...fixed, page.getByText(/^Jump from/), button(page, 'Reset'));
      await expect.poll(places).toEqual(atFirst);
      expect(await faultsOf(page)).toEqual([]);
    });
  });
}
