// `npm test`: every suite that this machine's browsers allow, and a plain word on any that they do not.
import { spawnSync } from 'node:child_process';
import { findChromium, findFirefox, findWebKitDriver } from './findBrowser.ts';

const IN_NODE = ['vitest run --project core --project react --project react-18 --project docs'];
const IN_CHROMIUM = [
  'vitest run --project stories',
  'playwright test -c e2e/components',
  'playwright test -c e2e/demo',
];
const IN_WEBKIT = ['playwright test -c e2e/webkit'];

function succeeds(command: string, timeout?: number): boolean {
  console.log(`\n> ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit', timeout }).status === 0;
}

if (!findChromium()) succeeds('playwright install chromium --no-shell', 5 * 60_000);

const skipped: string[] = [];
if (!findChromium()) {
  skipped.push(
    'the stories, the component tests in a browser, and the demo tests. ' +
      'Install Chromium or Chrome, or set PEG_CHROMIUM to its path.',
  );
} else if (!findFirefox()) {
  skipped.push('the game in Firefox. Install Firefox, or set PEG_FIREFOX to its path.');
}
if (!findWebKitDriver()) {
  skipped.push('the demo in WebKit. It runs on Linux, with webkit2gtk-driver, xvfb and xauth.');
}

const suites = [
  ...IN_NODE,
  ...(findChromium() ? IN_CHROMIUM : []),
  ...(findWebKitDriver() ? IN_WEBKIT : []),
];
const failed = suites.filter((suite) => !succeeds(suite));

for (const tests of skipped) console.warn(`\nSKIPPED, for want of a browser: ${tests}`);
for (const suite of failed) console.error(`\nFAILED: ${suite}`);
const mayNotSkip = process.env.CI === 'true' && skipped.length > 0;
if (mayNotSkip) console.error('\nFAILED: under CI=true no test may be skipped.');
process.exitCode = failed.length > 0 || mayNotSkip ? 1 : 0;
