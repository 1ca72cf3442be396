import type { Page } from '@playwright/test';
import { boxOf, draggedPeg, expectPegsAtRest, fingersOn, holeCentre } from './geometry.ts';
import { expect, hole, holesThatAre, openWithExtras, pegs, test } from './helpers.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

const scrolled = (page: Page) => page.evaluate(() => scrollY);

test('taps select and jump', async ({ page }) => {
  await openWithExtras(page, 'board');
  await hole(page, 'a3').tap();
  await hole(page, 'a1').tap();
  await expect(hole(page, 'a1')).toHaveAttribute('data-filled');
});

test('a finger drags a peg, and the page keeps still', async ({ page }) => {
  await openWithExtras(page, 'board');
  const fingers = await fingersOn(page);
  await fingers.slide(await holeCentre(page, 'a3'), await holeCentre(page, 'a1'));
  await fingers.lift();
  await expect(hole(page, 'a1')).toHaveAttribute('data-filled');
  await expectPegsAtRest(page);
  expect(await scrolled(page)).toBe(0);
  await hole(page, 'c3').tap();
  await expect(hole(page, 'c3')).toHaveAttribute('data-selected');
});

for (const width of [390, 900]) {
  test(`on a board ${width} wide the peg lifts clear, and lands where it shows`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 1000 });
    await openWithExtras(page, 'board', { parentStyle: { maxWidth: width } });
    const fingers = await fingersOn(page);
    const [finger, target] = [await holeCentre(page, 'b3'), await holeCentre(page, 'a1')];
    await fingers.slide(await holeCentre(page, 'a3'), finger);
    const peg = await boxOf(draggedPeg(page).locator('.peg-body'));
    expect(finger.y - peg.bottom).toBeGreaterThan(15);
    expect(peg.x + peg.width / 2).toBeCloseTo(finger.x, 0);
    const lift = finger.y - (peg.y + peg.height / 2);
    await fingers.send('touchMove', [{ x: target.x, y: target.y + lift }]);
    await fingers.lift();
    await expect(hole(page, 'a1')).toHaveAttribute('data-filled');
  });
}

test('a tap that wobbles selects, and never jumps', async ({ page }) => {
  // Here a landing lies about where a lifted peg would be.
  await openWithExtras(page, 'board', {
    setup: { board: 'english' },
    parentStyle: { maxWidth: 180 },
  });
  const fingers = await fingersOn(page);
  const peg = await holeCentre(page, 'd6');
  for (const wobble of [3, 8]) {
    await fingers.slide(peg, { x: peg.x, y: peg.y - wobble });
    await fingers.lift();
    await expect(hole(page, 'd6')).toHaveAttribute('data-selected');
    await page.evaluate(() => store.getState().select(null));
  }
  expect(await pegs(page)).toHaveLength(32);
});

test('a slide of 20 px makes no jump of 72 px, wherever on the peg it begins', async ({ page }) => {
  await openWithExtras(page, 'board', {
    setup: { board: 'wiegleb' },
    parentStyle: { maxWidth: 363 },
  });
  const fingers = await fingersOn(page);
  const [peg, landing] = [await holeCentre(page, 'e7'), await holeCentre(page, 'e5')];
  expect(peg.y - landing.y).toBeCloseTo(72, 0);
  for (const y of [peg.y, peg.y - 16]) {
    await fingers.slide({ x: peg.x, y }, { x: peg.x, y: y - 20 });
    await fingers.lift();
    await expect(hole(page, 'e7')).toHaveAttribute('data-selected');
    await page.evaluate(() => store.getState().select(null));
  }
  expect(await pegs(page)).toHaveLength(44);
  await fingers.slide(peg, landing);
  await fingers.lift();
  await expect(hole(page, 'e5')).toHaveAttribute('data-filled');
});

test('with jumpRuns, one slide makes a run of jumps', async ({ page }) => {
  const setup = { board: 'english', pegs: ['c5', 'c4', 'd3', 'e4', 'f5', 'a3'] };
  await openWithExtras(page, 'board', { setup, jumpRuns: true });
  const fingers = await fingersOn(page);
  const [start, ...stops] = await Promise.all(
    ['c5', 'c3', 'e3', 'e5', 'g5'].map((id) => holeCentre(page, id)),
  );
  await fingers.send('touchStart', [start]);
  for (const stop of stops) await fingers.send('touchMove', [stop]);
  await expect.poll(() => pegs(page)).toEqual(['a3', 'e5', 'f5']);
  await fingers.lift();
  await expect.poll(() => pegs(page)).toEqual(['a3', 'g5']);
  await expectPegsAtRest(page);
  expect(await scrolled(page)).toBe(0);
});

test('a cancelled touch sends the peg home', async ({ page }) => {
  await openWithExtras(page, 'board');
  const fingers = await fingersOn(page);
  await fingers.slide(await holeCentre(page, 'a3'), await holeCentre(page, 'a1'));
  await expect(draggedPeg(page)).toHaveCount(1);
  await fingers.send('touchCancel', []);
  await expectPegsAtRest(page);
  expect(await pegs(page)).toHaveLength(14);
  expect(await holesThatAre(page, 'selected')).toEqual([]);
});

test('a second finger leaves the drag alone', async ({ page }) => {
  await openWithExtras(page, 'board');
  const fingers = await fingersOn(page);
  const target = await holeCentre(page, 'a1');
  await fingers.slide(await holeCentre(page, 'a3'), target);
  await fingers.send('touchStart', [target, await holeCentre(page, 'c3')]);
  await fingers.lift();
  await expect(hole(page, 'a3')).not.toHaveAttribute('data-filled');
  await expect(hole(page, 'c3')).toHaveAttribute('data-filled');
});

const SCROLLERS = [
  ['a peg that cannot jump', 'c5', false],
  ['an empty hole', 'a1', false],
  ['a read-only board', 'a3', true],
] as const;
for (const [name, id, readOnly] of SCROLLERS) {
  test(`a touch on ${name} scrolls the page`, async ({ page }) => {
    await openWithExtras(page, 'board', { readOnly });
    const fingers = await fingersOn(page);
    const start = await holeCentre(page, id);
    await fingers.slide(start, { x: start.x, y: start.y - 120 });
    await fingers.lift();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await pegs(page)).toHaveLength(14);
  });
}
