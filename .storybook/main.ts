import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { pegSources } from '../tooling/pegSources.ts';
import { storySources } from './readStories.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/react/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/react/src/**/*.tsx'],
      exclude: ['**/*.{stories,test}.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
    },
  },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [pegSources(), storySources()],
      // Were these found only when first imported, Vite would reload the page in mid-test.
      optimizeDeps: {
        include: ['prettier/standalone', 'prettier/plugins/babel', 'prettier/plugins/estree'],
      },
    }),
};

export default config;
