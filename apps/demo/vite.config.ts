import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { pegSources } from '../../tooling/pegSources.ts';
import { languageFiles } from './languageFiles.ts';
import { storybookSignpost } from './storybookSignpost.ts';

const offlineApp = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Peg solitaire',
    short_name: 'Pegs',
    description: 'Boards of every shape, a daily puzzle, lessons, an editor and a solver.',
    theme_color: '#f4ecdd',
    background_color: '#f4ecdd',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: [{ name: 'Daily puzzle', url: './#/daily' }],
  },
  workbox: {
    globPatterns: ['*.{html,svg,png}', 'assets/*'],
    // Every route is in the fragment, so any other path, such as Storybook's, is not the app's.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    importScripts: ['sw-extras.js'],
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  base: './',
  // Like a static host, the servers answer an unknown path with 404.
  appType: 'mpa',
  plugins: [pegSources(), react(), languageFiles(), storybookSignpost(), offlineApp],
});
