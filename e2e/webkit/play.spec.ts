import { WINNING_LINE } from '../components/helpers.ts';
import { DEMO_PORT, expect, test } from './webkit.ts';

const hole = (id) => `[data-hole="${id}"]`;
const PEGS = '[data-part="hole"][data-filled]';
const MESSAGE = '[data-part="message"]';
const CONTROL_KEY = '\uE009';

async function byClicks(webkit, jump) {
  for (const id of jump.split('-')) await webkit.click(hole(id));
}

async function byDrag(webkit, jump) {
  const [from, to] = jump.split('-').map(hole);
  const landing = await webkit.centreOf(to);
  await webkit.drag([from, to], () =>
    expect.poll(() => webkit.centreOf('[data-dragging]')).toEqual(landing),
  );
}

test('a whole game by clicks and drags, with a reload in the middle', async ({ webkit }) => {
  await webkit.open(DEMO_PORT, '/#/board/triangle-5');
  for (const [index, jump] of WINNING_LINE.entries()) {
    if (index === 6) {
      expect(await webkit.evaluate(() => problems)).toEqual([]);
      // With another query, this loads the page afresh.
      await webkit.open(DEMO_PORT, '/?again#/board/triangle-5');
      await expect.poll(() => webkit.count(PEGS)).toBe(8);
    }
    await (index % 3 === 1 ? byDrag : byClicks)(webkit, jump);
    await expect.poll(() => webkit.count(PEGS)).toBe(13 - index);
  }
  await expect.poll(() => webkit.text('main')).toContain('A perfect game');
});

test('Undo’s shortcut works after a click on a button', async ({ webkit }) => {
  await webkit.open(DEMO_PORT, '/#/board/triangle-5');
  for (const jump of WINNING_LINE.slice(0, 3)) await byClicks(webkit, jump);
  await webkit.click('button', 'Undo');
  await webkit.press(CONTROL_KEY, 'z');
  await expect.poll(() => webkit.count(PEGS)).toBe(13);
});

test('a hint names a jump that can be played', async ({ webkit }) => {
  await webkit.open(DEMO_PORT, '/#/board/english');
  for (const words of ['Try the peg', 'Jump from']) {
    await webkit.click('button', 'Hint');
    await expect.poll(() => webkit.text(MESSAGE)).toContain(words);
  }
  const [, from, to] = (await webkit.text(MESSAGE)).match(/from ([a-g]\d) to ([a-g]\d)/);
  await byClicks(webkit, `${from}-${to}`);
  await expect.poll(() => webkit.count(PEGS)).toBe(31);
});

test('Solve plays to the last peg', async ({ webkit }) => {
  await webkit.open(DEMO_PORT, '/#/board/triangle-5');
  await webkit.click('button', 'Solve');
  await expect.poll(() => webkit.count(PEGS), { timeout: 60_000 }).toBe(1);
});

test('the editor takes taps and drags, judges the position, and plays it', async ({ webkit }) => {
  await webkit.open(DEMO_PORT, '/#/editor');
  await webkit.click('button', 'Clear');
  await webkit.drag(['c4', 'd4'].map(hole));
  await webkit.click(hole('f4'));
  await expect.poll(() => webkit.text('main')).toContain('Solvable in 2 jumps');
  await webkit.click('button', 'Play');
  await webkit.centreOf('[data-movable]');
  await byClicks(webkit, 'c4-e4');
  await expect.poll(() => webkit.count(PEGS)).toBe(2);
});
