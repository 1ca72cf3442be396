import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/test/**', 'e2e/**'];
const STORIES = ['**/*.stories.tsx'];

// A folder imports only from the tiers before its own.
const CORE_TIERS = [
  'model',
  'board',
  'rules',
  'game',
  'notation',
  'search',
  'proofs',
  'solver',
  'analysis',
  'analysis/counting analysis/shortest',
  'puzzles',
  'lessons',
  'problems worker',
];
const REACT_TIERS = [
  'messages',
  'locales',
  'search',
  'store',
  'saving',
  'provider',
  'drawing',
  'ui',
  'diagram',
  'svg',
  'board cup controls',
  'history',
  'coach replay',
  'lessons editor',
  'solitaire',
  'element',
];

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const publicExportsOnly = {
  regex:
    '^@peg/(core/(?!(worker|problems)$)|react/(?!(diagram|svg|element|locales/\\w+|styles\\.css|board\\.css)$))|/(core|react)/(src|dist)/',
  message: 'Use the public exports of another package.',
};

function importDirection(source, tiers, outside) {
  const folders = tiers.map((tier) => tier.split(' '));
  return folders.flatMap((tier, level) =>
    tier.map((folder) => {
      const later = folders
        .slice(level)
        .flat()
        .filter((other) => other !== folder && !other.startsWith(`${folder}/`))
        // A folder inside another is reached from its sibling by its last name alone.
        .map((other) => other.replace(/^(.*\/)/, '($1)?'));
      const upstream = {
        regex: `^(\\.\\./)+(${[...later.map((other) => `${other}/`), 'index\\.js'].join('|')})`,
        message: `${folder}/ imports only from the folders before it. See docs/internals/architecture.md.`,
      };
      return {
        files: [`${source}/${folder}/**`],
        ignores: [...TESTS, ...STORIES],
        rules: forbid(upstream, publicExportsOnly, outside),
      };
    }),
  );
}

export default defineConfig(
  globalIgnores([
    '**/dist',
    'dist-size',
    '**/storybook-static',
    'test-results',
    'playwright-report',
  ]),
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['**/*.jsx'], languageOptions: { globals: { ...globals.browser, ...globals.jest } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['packages/react/**/*.{ts,tsx}', '**/*.tsx', 'apps/**/*.ts'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
  },
  importDirection('packages/core/src', CORE_TIERS, {
    regex: '^(react|@peg/|node:)',
    message: '@peg/core runs anywhere, so it imports neither React nor Node.',
  }),
  importDirection('packages/react/src', REACT_TIERS, {
    regex: '/apps/|^@peg/(demo|react)',
    message: '@peg/react imports neither the apps nor itself by name.',
  }),
  {
    files: ['packages/*/src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'throwIfAborted', message: "Jest 29's jsdom lacks it. Read signal.aborted." },
      ],
    },
  },
  { files: ['apps/**', 'recipes/**'], rules: forbid(publicExportsOnly) },
);
