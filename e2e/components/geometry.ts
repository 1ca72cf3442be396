// Where things are on the screen, and gestures between them.
import type { Locator, Page } from '@playwright/test';
import { expect, hole, part, pegs, type Scope } from './helpers.ts';

export interface Point {
  x: number;
  y: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The box of the shape alone. Playwright's own `boundingBox` would add the stroke. */
export const boxOf = (element: Locator): Promise<DOMRect> =>
  element.evaluate((node) => node.getBoundingClientRect().toJSON());

export async function centreOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

export const holeCentre = (scope: Scope, id: string) => centreOf(hole(scope, id));

export const draggedPeg = (scope: Scope) => scope.locator('[data-part="peg"][data-dragging]');

/** Presses the mouse on a hole and moves it to a point, without letting go. */
export async function dragTo(page: Page, from: string, to: Point) {
  const start = await holeCentre(page, from);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
}

/** Plays a jump such as 'a3-a1' with the mouse. */
export async function dragJump(page: Page, jump: string) {
  const [from, to] = jump.split('-');
  await hole(page, from).scrollIntoViewIfNeeded();
  await dragTo(page, from, await holeCentre(page, to));
  await page.mouse.up();
}

export async function expectHeldAt(scope: Scope, point: Point) {
  await expect
    .poll(async () => distance(await centreOf(draggedPeg(scope)), point))
    .toBeLessThan(1.5);
}

/** Waits until the board's pegs are drawn in exactly its filled holes. */
export async function expectPegsAtRest(scope: Scope) {
  const holesUnderPegs = () =>
    part(scope, 'board').evaluate((board) => {
      const centres = (selector: string) =>
        [...board.querySelectorAll(selector)].map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return { id: element.getAttribute('data-hole'), x: x + width / 2, y: y + height / 2 };
        });
      const holes = centres('[data-hole]');
      return centres('[data-part="peg"]')
        .map((peg) => holes.find(({ x, y }) => Math.hypot(x - peg.x, y - peg.y) < 0.5)?.id)
        .sort();
    });
  await expect(draggedPeg(scope)).toHaveCount(0);
  await expect(async () => {
    expect(await holesUnderPegs()).toEqual((await pegs(scope)).sort());
  }).toPass({ timeout: 20_000, intervals: [100] });
}

/** Resolves once the page has drawn again, so that "nothing happened" can be checked. */
export const nextFrames = (page: Page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Touches that go through the browser's own gesture handling, so they can scroll. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points: Point[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    send,
    async slide(from: Point, to: Point) {
      await send('touchStart', [from]);
      for (const share of [0.25, 0.5, 0.75, 1]) {
        const point = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
        await send('touchMove', [point]);
      }
      await nextFrames(page);
    },
    lift: () => send('touchEnd', []),
  };
}
