import type { Locator, Page } from '@playwright/test';
import {
  centreOf,
  distance,
  dragJump,
  expectPegsAtRest,
  holeCentre,
  nextFrames,
} from './geometry.ts';
import {
  button,
  clickJumps,
  expect,
  hole,
  openWithExtras,
  part,
  pegs,
  test,
  WINNING_LINE,
} from './helpers.ts';

const pegFrom = (drawing: Locator, origin: string) => drawing.locator(`[data-origin="${origin}"]`);

/** Opens a scenario with its flights loaded and the clock of all animations stopped. */
async function openFrozen(page: Page, scenario: string) {
  const library = page.waitForResponse(/\/animate-/);
  await openWithExtras(page, scenario);
  await page.evaluate((url) => import(url).then(() => {}), (await library).url());
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
}

/** The animations that run by the clock. One that follows a scroll position moves nothing itself. */
const timedAnimations = (page: Page) =>
  page.evaluateHandle(() =>
    document.getAnimations().filter(({ timeline }) => timeline === document.timeline),
  );

const countAnimations = async (page: Page) =>
  (await timedAnimations(page)).evaluate((animations) => animations.length);

const showMoment = async (page: Page, ms: number) =>
  (await timedAnimations(page)).evaluate((animations, time) => {
    for (const animation of animations) animation.currentTime = time;
  }, ms);

async function finishFlights(page: Page) {
  await (await timedAnimations(page)).evaluate((all) => all.forEach((one) => one.finish()));
  await nextFrames(page);
}

test('a peg arcs over its neighbour, which then flies to the cup, and back on Undo', async ({
  page,
}) => {
  await openFrozen(page, 'game');
  await clickJumps(page, 'a3-a1');
  await finishFlights(page);
  await clickJumps(page, 'c3-a3');
  const [from, over, to] = await Promise.all(['c3', 'b3', 'a3'].map((id) => holeCentre(page, id)));
  const pitch = distance(from, over);
  const [board, cup] = [part(page, 'board'), part(page, 'cup')];
  const [jumper, taken, waiting] = [
    pegFrom(board, 'c3'),
    pegFrom(cup, 'b3'),
    board.locator('.peg-taken'),
  ];

  await showMoment(page, 0);
  expect(distance(await centreOf(jumper), from)).toBeLessThan(1);
  await showMoment(page, 160);
  const inAir = await centreOf(jumper);
  expect(Math.abs(inAir.x - over.x)).toBeLessThan(pitch / 2);
  expect(over.y - inAir.y).toBeGreaterThan(pitch / 3);
  await expect(waiting).toHaveCSS('opacity', '1');
  await expect(taken).toBeHidden();

  await showMoment(page, 251);
  await expect(waiting).toHaveCSS('opacity', '0');
  await expect(taken).toBeVisible();
  expect(distance(await centreOf(taken), over)).toBeLessThan(2);
  await showMoment(page, 480);
  const onTheWay = await centreOf(taken);

  await finishFlights(page);
  const inCup = await centreOf(taken);
  expect(distance(await centreOf(jumper), to)).toBeLessThan(1);
  expect(distance(inCup, await centreOf(cup))).toBeLessThan(pitch / 2);
  expect(Math.min(distance(onTheWay, over), distance(onTheWay, inCup))).toBeGreaterThan(pitch);

  await button(page, 'Undo').click();
  await showMoment(page, 0);
  expect(distance(await centreOf(pegFrom(board, 'b3')), inCup)).toBeLessThan(2);
  expect(distance(await centreOf(jumper), to)).toBeLessThan(1);
  await finishFlights(page);
  await expectPegsAtRest(page);
  await expect(part(cup, 'peg')).toHaveCount(1);
});

test('a dropped peg settles from where it was let go', async ({ page }) => {
  await openFrozen(page, 'board');
  // The board forgets a drop after a moment, which a busy machine could use up.
  await page.evaluate(() => void (performance.now = () => 0));
  await dragJump(page, 'a3-a1');
  await showMoment(page, 0);
  const peg = await centreOf(pegFrom(part(page, 'board'), 'a3'));
  expect(distance(peg, await holeCentre(page, 'a1'))).toBeLessThan(2);
});

test('with reduced motion nothing is animated', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openFrozen(page, 'game');
  await clickJumps(page, 'a3-a1');
  await dragJump(page, 'c5-a3');
  await button(page, 'Undo').click();
  await button(page, 'Start').click();
  expect(await countAnimations(page)).toBe(0);
  await expectPegsAtRest(page);
});

test('rapid changes end on the latest position, with no peg stranded', async ({ page }) => {
  await openWithExtras(page, 'game');
  await page.evaluate(async (line) => {
    const { play, seek, undo, redo, reset } = store.getState();
    const steps = [
      ...line
        .map((jump) => jump.split('-'))
        .map(
          ([from, to]) =>
            () =>
              play({ from, to }),
        ),
      ...[undo, undo, redo, reset, redo, redo, () => seek(11), undo, reset, () => seek(6), undo],
    ];
    for (const [index, step] of steps.entries()) {
      step();
      // Some changes share a frame, and the others each interrupt a flight.
      await (index % 3 ? new Promise(requestAnimationFrame) : Promise.resolve());
    }
  }, WINNING_LINE);
  await expectPegsAtRest(page);
  expect(await pegs(page)).toHaveLength(9);
  await expect.poll(() => countAnimations(page)).toBe(0);
  const cup = part(page, 'cup');
  await expect(part(cup, 'peg').filter({ visible: true })).toHaveCount(5);
  for (const peg of await part(cup, 'peg').all()) {
    expect(distance(await centreOf(peg), await centreOf(cup))).toBeLessThan(70);
  }
  // A flight leaves no style behind that would outlast a host's hiding of the game.
  await page.evaluate(() => void (document.body.style.visibility = 'hidden'));
  await expect(part(page, 'peg').filter({ visible: true })).toHaveCount(0);
});

test('the game plays on if the animation library cannot load', async ({ page, problems }) => {
  await page.route(/\/animate-/, (route) => route.abort());
  await openWithExtras(page, 'game');
  await dragJump(page, 'a3-a1');
  await expect(hole(page, 'a1')).toHaveAttribute('data-filled');
  await expectPegsAtRest(page);
  for (const problem of problems.splice(0)) expect(problem).toContain('Failed to load resource');
});
