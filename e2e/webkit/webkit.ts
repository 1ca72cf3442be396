// WebKitGTK, the engine of Safari, under a virtual screen. Each test gets a browser with no history.
import { test as base, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { findWebKitDriver } from '../../tooling/findBrowser.ts';

export { expect };

export const DEMO_PORT = Number(process.env.PEG_PORT ?? 5360);
export const SCENARIOS_PORT = DEMO_PORT + 1;
const DRIVER_PORT = DEMO_PORT + 2;

/** One command of the W3C WebDriver protocol. */
async function command(method: string, path: string, body?: object) {
  const url = `http://127.0.0.1:${DRIVER_PORT}${path}`;
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

const [DOWN, UP] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));

/** An element, by a CSS selector and, if given, its exact text or label. */
type Target = [selector: string, name?: string];

export class WebKit {
  constructor(private readonly session: string) {}

  send = (path: string, body: object = {}) => command('POST', `${this.session}/${path}`, body);

  /** Runs a function in the page, and waits for its promise. */
  evaluate = (run, ...args) =>
    this.send('execute/sync', { script: `return (${run})(...arguments);`, args });

  async open(port: number, path: string) {
    await this.send('url', { url: `http://localhost:${port}${path}` });
    await this.evaluate(() => {
      window.problems = [];
      addEventListener('error', ({ message }) => problems.push(message));
      addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)));
      console.error = (...words) => problems.push(words.join(' '));
    });
  }

  count = (selector: string) =>
    this.evaluate((selector) => document.querySelectorAll(selector).length, selector);

  text = (selector: string) =>
    this.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector);

  /** Waits for an element, and gives its centre in the window. */
  async centreOf(...[selector, name]: Target) {
    const find = (selector, name) => {
      const found = [...document.querySelectorAll(selector)].find(
        (element) =>
          element.getClientRects().length > 0 &&
          (!name ||
            [element.textContent.trim(), element.getAttribute('aria-label')].includes(name)),
      );
      found?.scrollIntoView({ block: 'nearest' });
      const box = found?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    };
    let centre;
    await expect
      .poll(
        async () => (centre = await this.evaluate(find, selector, name ?? '')),
        name ?? selector,
      )
      .toBeTruthy();
    return { x: centre[0], y: centre[1] };
  }

  private mouse = (...actions: object[]) =>
    this.send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });

  private moveTo = async (...target: Target) => ({
    type: 'pointerMove',
    ...(await this.centreOf(...target)),
  });

  click = async (...target: Target) => this.mouse(await this.moveTo(...target), DOWN, UP);

  /** Presses on the first element, moves through the others, and lets go after `whileHeld`. */
  async drag([first, ...rest]: string[], whileHeld?: () => Promise<unknown>) {
    await this.mouse(await this.moveTo(first), DOWN);
    for (const selector of rest) await this.mouse(await this.moveTo(selector));
    await whileHeld?.();
    await this.mouse(UP);
  }

  /** Holds these keys down in order, then lets them go. */
  press(...keys: string[]) {
    const actions = [
      ...keys.map((value) => ({ type: 'keyDown', value })),
      ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
    ];
    return this.send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** A PNG, in base64. Taken at once, it could show the frame before. */
  async screenshot(): Promise<string> {
    await this.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return command('GET', `${this.session}/screenshot`);
  }
}

export const test = base.extend<{ webkit: WebKit }, { driver: void }>({
  driver: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const path = findWebKitDriver();
      if (!path) throw new Error('These tests need WebKitWebDriver and xvfb-run.');
      const screen = ['-a', '-s', '-screen 0 1400x1000x24'];
      const env = { ...process.env, DBUS_SESSION_BUS_ADDRESS: 'disabled:', NO_AT_BRIDGE: '1' };
      // In a group of its own, so that the screen, the driver and the browser end together.
      const driver = spawn(
        'xvfb-run',
        [...screen, path, `--port=${DRIVER_PORT}`, '--host=127.0.0.1'],
        {
          env,
          detached: true,
          stdio: 'ignore',
        },
      );
      try {
        await expect(() => command('GET', '/status')).toPass({ timeout: 60_000 });
        await provide();
      } finally {
        process.kill(-driver.pid!);
      }
    },
    { scope: 'worker', auto: true },
  ],

  // eslint-disable-next-line no-empty-pattern
  async webkit({}, provide, testInfo) {
    const { sessionId } = await command('POST', '/session', { capabilities: {} });
    const webkit = new WebKit(`/session/${sessionId}`);
    try {
      await webkit.send('window/rect', { x: 0, y: 0, width: 1280, height: 860 });
      await provide(webkit);
      await writeFile(testInfo.outputPath('end.png'), await webkit.screenshot(), 'base64');
      expect(await webkit.evaluate(() => problems), 'errors in the page').toEqual([]);
    } finally {
      await command('DELETE', `/session/${sessionId}`);
    }
  },
});
