import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defaultExclude, defineConfig } from 'vitest/config';
import { chromiumLaunch } from './tooling/findBrowser.ts';
import { fromRoot } from './tooling/paths.ts';
import { pegSources } from './tooling/pegSources.ts';

/** `npm run test:quick` leaves out the tests that spend their time in searches. */
const SEARCH_HEAVY = [
  'packages/core/src/{solver,analysis,puzzles,problems}/**',
  'packages/react/src/{coach,editor,solitaire}/**/*.test.tsx',
];
const exclude = [...defaultExclude, ...(process.argv.includes('--mode=quick') ? SEARCH_HEAVY : [])];

const inJsdom = {
  exclude,
  include: ['packages/react/**/*.test.{ts,tsx}', 'apps/demo/src/**/*.test.{ts,tsx}'],
  environment: 'jsdom',
  setupFiles: ['packages/react/test/setup.ts'],
  testTimeout: 60_000,
};

const react18 = [
  {
    find: /^(react|react-dom|@testing-library\/react)(?=$|\/)/,
    replacement: fromRoot('tooling/react-18/node_modules/$1'),
  },
];

export default defineConfig({
  test: {
    // Vitest would keep one core free, which halves the speed of a machine that has two.
    maxWorkers: '100%',
    coverage: {
      include: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
      exclude: ['**/*.stories.tsx'],
      reporter: ['text-summary', 'html'],
      reportsDirectory: 'test-results/coverage',
    },
    projects: [
      {
        plugins: [pegSources()],
        test: {
          name: 'core',
          include: ['packages/core/**/*.test.ts'],
          exclude,
          testTimeout: 120_000,
        },
      },
      { plugins: [pegSources()], test: { ...inJsdom, name: 'react' } },
      {
        plugins: [pegSources()],
        resolve: { alias: react18 },
        test: {
          ...inJsdom,
          name: 'react-18',
          include: ['packages/react/**/*.test.{ts,tsx}'],
          env: { REACT_MAJOR: '18' },
        },
      },
      {
        plugins: [pegSources()],
        test: { name: 'docs', include: ['tooling/*.test.ts'], testTimeout: 300_000 },
      },
      {
        plugins: [storybookTest({ configDir: fromRoot('.storybook') })],
        test: {
          name: 'stories',
          testTimeout: 60_000,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: chromiumLaunch() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
