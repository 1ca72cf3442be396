// `npm run language de`: checks the types and the texts of one language, or of all that are named.
import { readFileSync } from 'node:fs';
import { fromRoot } from '../paths.ts';
import { typeErrors } from '../typeErrors.ts';
import { faultsOfLanguage, filesOf, translations } from './faults.ts';

const codes = process.argv.slice(2);
if (codes.length === 0 || !codes.every((code) => translations.includes(code))) {
  console.error(`Name a language. These have files: ${translations.join(', ')}.`);
  process.exit(1);
}

for (const code of codes) {
  const errors = typeErrors(
    filesOf(code).map((path) => [path, readFileSync(fromRoot(path), 'utf8')]),
  );
  const faults = [errors, ...(await faultsOfLanguage(code))].filter(Boolean);
  console.log(faults.join('\n') || `${code}: no faults found`);
  if (faults.length > 0) process.exitCode = 1;
}
