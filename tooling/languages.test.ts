import { expect, it } from 'vitest';
import { words as german } from '../apps/demo/src/languages/de.ts';
import { english } from '../apps/demo/src/messages/words.ts';
import { faultsOf, faultsOfLanguage, pluralFaults, translations } from './languages/faults.ts';

it.each(translations)('%s says all that the English says', async (code) => {
  expect(await faultsOfLanguage(code)).toEqual([]);
});

it('has every language that the guide promises', () => {
  expect(translations.toSorted().join(' ')).toBe('ar de es fr it ja nl pl pt ru tr zh');
});

it('finds each kind of fault', () => {
  const library = {
    ...german.library,
    undo: undefined,
    rewind: 'Zurückspulen',
    pegsOnBoard: 'Steine',
    closed: english.library.closed,
    hintPeg: () => 'Nimm diesen Stein.',
    offerVacancy: ({ loch }) => `Neu beginnen, mit ${loch} leer`,
    hintJump: ({ sprung }) => sprung.from,
    cupLabel: ({ count }) => `Schale: ${count}`,
    saveNewer: () => 'Das Spiel ist zu neu.',
  };
  const faults = faultsOf({ ...german, library }).join('\n');
  for (const fault of [
    'undo is missing',
    'rewind is not in the English',
    'pegsOnBoard must be a function',
    'closed is in English',
    'hintPeg drops',
    'offerVacancy shows code',
    'hintJump throws',
    'cupLabel does not show 12.345',
    'saveNewer does not tell',
  ]) {
    expect(faults).toContain(`library.${fault}`);
  }
});

it('finds a plural that lacks one of the language’s forms', () => {
  const source = "plural(count, { one: '# pionek', other: '# pionków' })";
  expect(pluralFaults(source, 'pl')).toEqual([expect.stringContaining('lacks few, many')]);
});
