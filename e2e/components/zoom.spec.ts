import { createGame, pointOf } from '@peg/core';
import type { Page } from '@playwright/test';
import {
  boxOf,
  centreOf,
  distance,
  draggedPeg,
  dragTo,
  expectHeldAt,
  fingersOn,
  holeCentre,
  nextFrames,
} from './geometry.ts';
import { button, expect, hole, holesThatAre, open, part, test } from './helpers.ts';

const pitch = async (page: Page) =>
  distance(await holeCentre(page, 'a3'), await holeCentre(page, 'b3'));

/** Whether a press on the hole's centre would reach it. */
const isInView = (page: Page, id: string) =>
  hole(page, id).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function openLarge(page: Page, side: number, props = {}) {
  await open(page, 'zoom', { board: `triangle-${side}`, ...props });
  await expect(button(page, 'Zoom out')).toBeDisabled();
}

async function zoomRightIn(page: Page) {
  const zoomIn = button(page, 'Zoom in');
  while (await zoomIn.isEnabled()) await zoomIn.click();
}

// Above 2,000 holes, a board is drawn in batches.
for (const side of [20, 64]) {
  test(`side ${side} zooms by its buttons, and is drawn and dragged true`, async ({ page }) => {
    await openLarge(page, side, { at: pointOf(`triangle-${side}`, 'b3') });
    const [box, wholePitch] = [await boxOf(part(page, 'board')), await pitch(page)];
    await zoomRightIn(page);
    expect(await pitch(page)).toBeCloseTo(56, 0);
    expect(await boxOf(part(page, 'board'))).toEqual(box);

    const ring = part(page, 'mark');
    expect(distance(await centreOf(ring), await holeCentre(page, 'c3'))).toBeLessThan(1);
    expect((await boxOf(ring)).width).toBeLessThan(70);
    const own = await centreOf(page.locator('#own'));
    expect(distance(own, await holeCentre(page, 'b3'))).toBeLessThan(1);

    // Both sides start with a1 or a2 empty.
    const [from, to] = side % 3 === 1 ? ['a4', 'a2'] : ['a3', 'a1'];
    const landing = await holeCentre(page, to);
    await dragTo(page, from, landing);
    await expectHeldAt(page, landing);
    await page.mouse.up();
    await expect(hole(page, to)).toHaveAttribute('data-filled');
    expect(await holeCentre(page, to)).toEqual(landing);
    await expect
      .poll(async () => distance(await centreOf(page.locator(`[data-at="${to}"]`)), landing))
      .toBeLessThan(1);

    const zoomOut = button(page, 'Zoom out');
    while (await zoomOut.isEnabled()) await zoomOut.click();
    expect(await pitch(page)).toBeCloseTo(wholePitch, 2);
  });
}

test('a mouse pans without losing its selection, and Ctrl and the wheel zoom', async ({ page }) => {
  await openLarge(page, 20);
  const spot = await holeCentre(page, 'c5');
  await page.mouse.move(spot.x, spot.y);
  await page.keyboard.down('Control');
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(() => pitch(page)).toBeGreaterThan(40);
  expect(distance(await holeCentre(page, 'c5'), spot)).toBeLessThan(3);

  await hole(page, 'a3').click();
  const to = { x: spot.x - 50, y: spot.y - 40 };
  await dragTo(page, 'c5', to);
  await page.mouse.up();
  expect(distance(await holeCentre(page, 'c5'), to)).toBeLessThan(2);
  expect(await holesThatAre(page, 'selected')).toEqual(['a3']);
});

test('the view follows the focus and a solution, and ends with its board', async ({ page }) => {
  await openLarge(page, 20);
  await hole(page, 'a1').focus();
  for (const key of ['+', '+', 'End']) await page.keyboard.press(key);
  expect([await isInView(page, 't20'), await isInView(page, 'a1')]).toEqual([true, false]);
  for (let step = 0; step < 8; step++) await page.keyboard.press('ArrowLeft');
  expect([await isInView(page, 'l20'), await isInView(page, 't20')]).toEqual([true, false]);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Zoom in')).toBeFocused();

  const unseen = await page.evaluate(async () => {
    await store.getState().solve();
    const view = document.querySelector('.peg-layers')!.getBoundingClientRect();
    const missed = [];
    while (store.getState().playback) {
      store.getState().step();
      const { jumps, cursor } = store.getState().game;
      for (const id of Object.values(jumps[cursor - 1])) {
        const box = document.querySelector(`[data-hole="${id}"]`)!.getBoundingClientRect();
        const room = [
          box.left - view.left,
          view.right - box.right,
          box.top - view.top,
          view.bottom - box.bottom,
        ];
        if (Math.min(...room) < -1) missed.push(id);
      }
    }
    return { missed, played: store.getState().game.cursor };
  });
  expect(unseen).toEqual({ missed: [], played: 208 });

  await page.evaluate((game) => store.getState().load(game), createGame());
  await expect(button(page, 'Zoom in')).toHaveCount(0);
  for (const id of ['a1', 'a5', 'e5']) expect(await isInView(page, id)).toBe(true);
});

test('the buttons cover no hole of a full square', async ({ page }) => {
  const holes = [...'abcdefghijkl'].flatMap((column) =>
    Array.from({ length: 12 }, (_, row) => `${column}${row + 1}`),
  );
  await open(page, 'board', { shape: { lattice: 'square', holes }, setup: { empty: ['a1'] } });
  const { top } = await boxOf(button(page, 'Zoom in'));
  expect(top).toBeGreaterThan((await boxOf(hole(page, 'l12'))).bottom);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

  test('two fingers zoom, even from a peg, and one pans or plays', async ({ page }) => {
    await openLarge(page, 20);
    const fingers = await fingersOn(page);
    const [a, b] = [await holeCentre(page, 'a3'), await holeCentre(page, 'c7')];
    const wholePitch = await pitch(page);
    await fingers.send('touchStart', [a]);
    await fingers.send('touchStart', [a, b]);
    for (const share of [0.25, 0.5]) {
      const by = share * (b.y - a.y);
      await fingers.send('touchMove', [
        { ...a, y: a.y - by / 2 },
        { ...b, y: b.y + 1.5 * by },
      ]);
    }
    await expect.poll(() => pitch(page)).toBeCloseTo(2 * wholePitch, 0);
    await expect(draggedPeg(page)).toHaveCount(0);
    await fingers.lift();
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);

    await fingers.slide(await holeCentre(page, 'c3'), await holeCentre(page, 'a1'));
    await fingers.lift();
    await expect(hole(page, 'a1')).toHaveAttribute('data-filled');

    const start = await holeCentre(page, 'd8');
    await fingers.slide(start, { x: start.x, y: start.y - 120 });
    await nextFrames(page);
    await expect.poll(async () => start.y - (await holeCentre(page, 'd8')).y).toBeGreaterThan(80);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
