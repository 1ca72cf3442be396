import type { Page } from '@playwright/test';
import {
  draggedPeg,
  dragJump,
  dragTo,
  expectHeldAt,
  expectPegsAtRest,
  holeCentre,
  nextFrames,
} from './geometry.ts';
import { expect, hole, holesThatAre, openWithExtras, pegs, test } from './helpers.ts';

async function expectJumped(page: Page) {
  await expect(hole(page, 'a1')).toHaveAttribute('data-filled');
  expect(await pegs(page)).toHaveLength(13);
  expect(await holesThatAre(page, 'selected')).toEqual([]);
  await expectPegsAtRest(page);
}

async function expectSentHome(page: Page) {
  await expectPegsAtRest(page);
  expect(await pegs(page)).toHaveLength(14);
  expect(await holesThatAre(page, 'selected')).toEqual([]);
}

test('a mouse drags a peg, which marks its landings on the way', async ({ page }) => {
  await openWithExtras(page, 'board');
  const point = await holeCentre(page, 'a1');
  await dragTo(page, 'a3', point);
  await expectHeldAt(page, point);
  expect(await holesThatAre(page, 'target')).toEqual(['a1']);
  await page.mouse.up();
  await expectJumped(page);
  await hole(page, 'c3').click();
  await expect(hole(page, 'c3')).toHaveAttribute('data-selected');
});

test('a pen drags a peg', async ({ page }) => {
  await openWithExtras(page, 'board');
  const session = await page.context().newCDPSession(page);
  const pen = { pointerType: 'pen', button: 'left', clickCount: 1 } as const;
  const [from, to] = [await holeCentre(page, 'a3'), await holeCentre(page, 'a1')];
  await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...pen, ...from });
  await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...pen, ...to });
  await expectHeldAt(page, to);
  await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...pen, ...to });
  await expectJumped(page);
});

const PARENTS = {
  shrunken: { transform: 'scale(0.5)' },
  stretched: { transform: 'scale(1.5, 0.8)', transformOrigin: '0 0' },
  zoomed: { zoom: 1.25 },
  scrolled: { height: 260, overflow: 'auto' },
};
for (const [name, parentStyle] of Object.entries(PARENTS)) {
  test(`the peg stays under the pointer in a ${name} parent`, async ({ page }) => {
    await openWithExtras(page, 'board', { parentStyle });
    await page.locator('#parent').evaluate((parent) => parent.scrollTo(0, 40));
    const point = await holeCentre(page, 'a1');
    await dragTo(page, 'a3', point);
    await expectHeldAt(page, point);
    await page.mouse.up();
    await expectJumped(page);
  });
}

const shiftLayout = (page: Page, height: number) =>
  page.locator('#banner').evaluate((banner, px) => void (banner.style.height = `${px}px`), height);

test('the right jump is played after the page has shifted', async ({ page }) => {
  await openWithExtras(page, 'board');
  await dragJump(page, 'a3-a1');
  await shiftLayout(page, 215);
  await dragJump(page, 'c5-a3');
  await expect(hole(page, 'c5')).not.toHaveAttribute('data-filled');
  await expect(hole(page, 'a3')).toHaveAttribute('data-filled');
});

const UPSETS = {
  'the layout shifts': (page: Page) => shiftLayout(page, 190),
  'the page scrolls': async (page: Page) => {
    await page.mouse.wheel(0, 90);
    await page.waitForFunction(() => scrollY === 90);
  },
};
for (const [name, upset] of Object.entries(UPSETS)) {
  test(`the peg stays under a still pointer while ${name}`, async ({ page }) => {
    await openWithExtras(page, 'board');
    const point = await holeCentre(page, 'b3');
    await dragTo(page, 'a3', point);
    await upset(page);
    await expectHeldAt(page, point);
    const target = await holeCentre(page, 'a1');
    await page.mouse.move(target.x, target.y);
    await page.mouse.up();
    await expectJumped(page);
  });
}

test('a drop on a wrong hole, or off the board, sends the peg home', async ({ page }) => {
  await openWithExtras(page, 'board');
  for (const point of [await holeCentre(page, 'c4'), { x: 1270, y: 20 }]) {
    await dragTo(page, 'a3', point);
    await expectHeldAt(page, point);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);
    await page.mouse.up();
    await expectSentHome(page);
  }
});

const INTERRUPTIONS = {
  Escape: (page: Page) => page.keyboard.press('Escape'),
  'the right button': (page: Page) =>
    page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' })),
  'leaving the window': (page: Page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'the end of the game': (page: Page) => page.evaluate(() => store.getState().quit()),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} sends the peg home, even from over its target`, async ({ page }) => {
    await openWithExtras(page, 'board');
    await dragTo(page, 'a3', await holeCentre(page, 'a1'));
    await expect(draggedPeg(page)).toHaveCount(1);
    await interrupt(page);
    await expectSentHome(page);
    await page.mouse.up();
    await expectSentHome(page);
  });
}

test('a press that the host ends never becomes a drag', async ({ page }) => {
  await openWithExtras(page, 'board');
  const target = await holeCentre(page, 'a1');
  await dragTo(page, 'a3', await holeCentre(page, 'a3'));
  await page.evaluate(() => store.getState().quit());
  await page.mouse.move(target.x, target.y);
  await nextFrames(page);
  await expect(draggedPeg(page)).toHaveCount(0);
  await page.mouse.up();
  await expectSentHome(page);
});

test('a jump by the host ends the drag', async ({ page }) => {
  await openWithExtras(page, 'board');
  await dragTo(page, 'a3', await holeCentre(page, 'a1'));
  await page.evaluate(() => store.getState().play({ from: 'c3', to: 'a1' }));
  await page.mouse.up();
  await expectJumped(page);
  await expect(hole(page, 'a3')).toHaveAttribute('data-filled');
});

test('an unsteady click selects', async ({ page }) => {
  await openWithExtras(page, 'board');
  const { x, y } = await holeCentre(page, 'a3');
  await dragTo(page, 'a3', { x: x + 9, y });
  await page.mouse.up();
  await expectPegsAtRest(page);
  expect(await holesThatAre(page, 'selected')).toEqual(['a3']);
});

for (const jumpRuns of [false, true]) {
  test(`a drag through a landing ${jumpRuns ? 'jumps with' : 'does not jump without'} jumpRuns`, async ({
    page,
  }) => {
    const setup = { board: 'english', pegs: ['c5', 'c4', 'd3', 'e4'] };
    await openWithExtras(page, 'board', { setup, jumpRuns });
    await dragTo(page, 'c5', await holeCentre(page, 'c3'));
    const point = await holeCentre(page, 'e3');
    await page.mouse.move(point.x, point.y, { steps: 3 });
    await expectHeldAt(page, point);
    await page.mouse.up();
    await expectPegsAtRest(page);
    expect(await pegs(page)).toEqual(jumpRuns ? ['e3', 'e4'] : ['d3', 'c4', 'e4', 'c5']);
    expect(await holesThatAre(page, 'selected')).toEqual(jumpRuns ? ['e3'] : []);
  });
}
