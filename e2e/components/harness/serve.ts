// Builds the scenarios with React in development mode, so that its warnings show, and serves them.
import react from '@vitejs/plugin-react';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, preview, type Connect, type InlineConfig } from 'vite';
import { pegSources } from '../../../tooling/pegSources.ts';

process.env.NODE_ENV = 'development';
const port = Number(process.argv[2]);
const folder = join(tmpdir(), `peg-scenarios-${port}`);

function config(side: 'client' | 'server'): InlineConfig {
  return {
    configFile: false,
    root: import.meta.dirname,
    mode: 'development',
    logLevel: 'error',
    plugins: [pegSources(), react()],
    // As in a host's bundle, the browser's side fetches the extras late.
    resolve: { alias: side === 'client' ? { './useExtras.js': './useExtras.browser.js' } : {} },
    ssr: { noExternal: true },
    build: {
      outDir: join(folder, side),
      emptyOutDir: true,
      minify: false,
      ...(side === 'server' && {
        ssr: 'server.tsx',
        rolldownOptions: {
          output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
        },
      }),
    },
  };
}

let serverBuild: Promise<typeof import('./server.tsx')> | undefined;

async function renderOnServer(url: URL) {
  serverBuild ??= build(config('server')).then(
    () => import(pathToFileURL(join(folder, 'server/server.mjs')).href),
  );
  return (await serverBuild).render(url);
}

const servePage: Connect.NextHandleFunction = async (request, response, next) => {
  const url = new URL(request.url!, 'http://localhost');
  if (url.pathname.startsWith('/assets/')) return next();
  if (url.pathname === '/favicon.ico') return response.writeHead(204).end();
  try {
    const shell = await readFile(join(folder, 'client/index.html'), 'utf8');
    const markup = url.searchParams.has('server') ? await renderOnServer(url) : '';
    const policy = url.searchParams.get('policy');
    if (policy) response.setHeader('Content-Security-Policy', policy);
    response.setHeader('Content-Type', 'text/html');
    response.end(shell.replace('</main>', () => `${markup}</main>`));
  } catch (error) {
    next(error);
  }
};

await build(config('client'));
await preview({
  ...config('client'),
  preview: { port, strictPort: true },
  plugins: [
    { name: 'pages', configurePreviewServer: (server) => void server.middlewares.use(servePage) },
  ],
});
