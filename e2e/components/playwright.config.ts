import { defineConfig } from '@playwright/test';
import { browserSuite } from '../../tooling/playwrightBase.ts';

// Runs on different ports keep their builds and results apart, so they can go on side by side.
const port = Number(process.env.PEG_PORT ?? 5340);
const suite = browserSuite(
  `components-${port}`,
  `npx tsx e2e/components/harness/serve.ts ${port}`,
  port,
);

export default defineConfig(suite);
