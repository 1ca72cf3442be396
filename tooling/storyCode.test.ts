import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readStories } from '../.storybook/readStories.ts';
import { moduleOf } from '../.storybook/storyCode.ts';
import { fromRoot } from './paths.ts';
import { typeErrors } from './typeErrors.ts';

// That the code also draws what its story does is checked in a browser, by .storybook/checkCode.tsx.
it('compiles the code of every story against the public types', () => {
  const modules = readdirSync(fromRoot('packages/react/src'), { recursive: true })
    .filter((file) => file.endsWith('.stories.tsx'))
    .flatMap((file) =>
      Object.entries(readStories(fromRoot(`packages/react/src/${file}`))).map(([name, source]) => [
        `${file}.${name}.tsx`,
        moduleOf(source),
      ]),
    );
  expect(modules.length).toBeGreaterThan(100);
  expect(typeErrors(modules)).toBe('');
});
