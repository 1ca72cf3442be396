import { runBundled } from '../../bench/runBundled.ts';

await runBundled(
  `import { makeBook } from '../tooling/book/makeBook.ts'; await makeBook();`,
  'inherit',
);
// Imported only now, as it reads the data that has just been written.
await import('./contactSheets.ts');
