// Playwright only runs these tests and their servers. WebKit itself is driven through WebDriver.
import { defineConfig } from '@playwright/test';
import { browserSuite } from '../../tooling/playwrightBase.ts';
import { DEMO_PORT, SCENARIOS_PORT } from './webkit.ts';

const demo = browserSuite('webkit', `npx tsx e2e/demo/serve.ts ${DEMO_PORT} /`, DEMO_PORT);
const scenarios = browserSuite(
  'webkit',
  `npx tsx e2e/components/harness/serve.ts ${SCENARIOS_PORT}`,
  SCENARIOS_PORT,
);

export default defineConfig(demo, { webServer: scenarios.webServer });
