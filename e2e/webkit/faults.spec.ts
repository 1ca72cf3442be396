// Places where WebKit behaves unlike Chromium and Firefox.
import { DEMO_PORT, expect, SCENARIOS_PORT, test } from './webkit.ts';

/** Runs in the page. Counts the pixels that plainly differ between two screenshots. */
async function differingPixels(...screenshots) {
  const [a, b] = await Promise.all(
    screenshots.map(async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return a.filter((green, index) => index % 4 === 1 && Math.abs(green - b[index]) > 4).length;
}

// WebKit paints a segment of no length a second time, which shows where the paint is translucent.
for (const board of ['triangle-5', 'diamond-41']) {
  test(`no corner of ${board} has a pale disc`, async ({ webkit }) => {
    await webkit.open(DEMO_PORT, `/#/board/${board}`);
    await webkit.centreOf('.peg-surface path');
    const drawn = await webkit.screenshot();
    await webkit.evaluate(() => {
      for (const path of document.querySelectorAll('.peg-surface path')) {
        path.setAttribute('d', path.getAttribute('d').replace(/M([^ML]+)L\1(?=M|$)/g, ''));
      }
    });
    expect(await webkit.evaluate(differingPixels, drawn, await webkit.screenshot())).toBe(0);
  });
}

test('the link to the current page is underlined', async ({ webkit }) => {
  await webkit.open(DEMO_PORT, '/#/boards');
  await webkit.centreOf('nav a[aria-current]');
  const line = await webkit.evaluate(
    () => getComputedStyle(document.querySelector('nav a[aria-current]')).textDecorationLine,
  );
  expect(line).toBe('underline');
});

test('the worker goes on searching while the page is busy', async ({ webkit }) => {
  await webkit.open(SCENARIOS_PORT, '/worker');
  await webkit.click('button', 'Search');
  await expect.poll(() => webkit.evaluate(() => window.reports?.length ?? 0)).toBeGreaterThan(1);
  const [from, to] = await webkit.evaluate(() => {
    const end = performance.now() + 2500;
    while (performance.now() < end);
    // The second half of the busy time, by the worker's clock.
    return [1250, 2400].map((ms) => window.reports.at(-1) + ms);
  });
  await expect.poll(() => webkit.evaluate(() => window.reports.at(-1))).toBeGreaterThan(to);
  const reports = await webkit.evaluate(() => window.reports);
  expect(reports.filter((ms) => ms > from && ms < to)).not.toEqual([]);
});
