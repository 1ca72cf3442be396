import { defineConfig } from '@playwright/test';
import { browserSuite } from '../../tooling/playwrightBase.ts';

const PORT = Number(process.env.PEG_PORT ?? 5330);
const BASE = '/games/pegs/';

const suite = browserSuite('demo', `npx tsx e2e/demo/serve.ts ${PORT} ${BASE}`, PORT);

export default defineConfig(suite, {
  use: {
    baseURL: `http://localhost:${PORT}${BASE}`,
    serviceWorkers: 'block',
    timezoneId: 'UTC',
    // Painting flights without a GPU is slow, and the components' own suite covers them.
    reducedMotion: 'reduce',
  },
  projects: [
    { name: 'desktop', use: { viewport: { width: 1280, height: 720 } } },
    {
      name: 'phone',
      grep: /@phone/,
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
  ],
});
