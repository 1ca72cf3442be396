import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

function onPath(names: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

function find(setting: string, candidates: string[]): string | undefined {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen))
    throw new Error(`${setting} is ${chosen}, which does not exist.`);
  return chosen || candidates.find((path) => existsSync(path));
}

/** From the setting PEG_CHROMIUM, or PATH, or a usual place, or Playwright's own download. */
export function findChromium(): string | undefined {
  return find('PEG_CHROMIUM', [
    ...onPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ]);
}

export function chromiumLaunch(): LaunchOptions {
  // Without a graphics card, Chromium emulates one, which is far slower than drawing directly.
  return { executablePath: findChromium(), args: ['--disable-gpu'] };
}

/** From the setting PEG_FIREFOX, or PATH, or a usual place. */
export function findFirefox(): string | undefined {
  return find('PEG_FIREFOX', [
    ...onPath(['firefox-esr', 'firefox']),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ]);
}

/** From the setting PEG_WEBKIT_DRIVER, or PATH. It is of no use without a virtual screen. */
export function findWebKitDriver(): string | undefined {
  if (!onPath(['xvfb-run']).some(existsSync)) return undefined;
  return find('PEG_WEBKIT_DRIVER', onPath(['WebKitWebDriver']));
}
