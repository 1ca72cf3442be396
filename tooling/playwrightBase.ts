import type { PlaywrightTestConfig } from '@playwright/test';
import { chromiumLaunch } from './findBrowser.ts';
import { fromRoot } from './paths.ts';

/** The settings of a browser suite whose pages `command` serves on `port`. */
export function browserSuite(name: string, command: string, port: number): PlaywrightTestConfig {
  return {
    testMatch: '*.spec.ts',
    outputDir: fromRoot(`test-results/${name}`),
    reporter: 'dot',
    forbidOnly: Boolean(process.env.CI),
    workers: 1,
    timeout: 120_000,
    expect: { timeout: 20_000 },
    use: { baseURL: `http://localhost:${port}`, launchOptions: chromiumLaunch() },
    webServer: { command, port, cwd: fromRoot('.'), timeout: 300_000 },
  };
}
