import { createGame } from '@peg/core';
import { createFormats, PegDiagram, PegEditor, PegSolitaire } from '@peg/react';
import { ar } from '@peg/react/locales/ar';
import { de } from '@peg/react/locales/de';
import { en } from '@peg/react/locales/en';
import { render } from '@testing-library/react';
import { expect, it } from 'vitest';
import { midGame } from '../../test/games.js';

const languagesIn = (root: Element) =>
  new Set([...root.querySelectorAll<HTMLElement>('.peg-part')].map((it) => `${it.lang} ${it.dir}`));

it.each([
  ['a game', <PegSolitaire key="game" messages={ar} />],
  ['an editor', <PegEditor key="editor" messages={ar} />],
  ['a diagram', <PegDiagram key="diagram" position={createGame().start} messages={ar} />],
])('gives every part of %s the language and direction of its messages', (_, part) => {
  expect(languagesIn(render(part).container)).toEqual(new Set(['ar rtl']));
});

it('leaves both to the page when the messages name neither', () => {
  const { container } = render(<PegSolitaire messages={{ undo: 'Cofnij' }} />);
  expect(container.querySelector('[lang], [dir]')).toBeNull();
});

it('lets the host’s own lang stand', () => {
  const { container } = render(<PegSolitaire messages={de} lang="de-CH" />);
  expect(container.firstElementChild).toHaveAttribute('lang', 'de-CH');
});

it('says the same with en as with no messages', () => {
  const textWith = (messages) =>
    render(<PegSolitaire messages={messages} defaultGame={midGame()} />).container.textContent;
  expect(textWith(en)).toBe(textWith(undefined));
});

it('forms plurals, numbers and lists as each language does', () => {
  expect([1, 2, 3, 11, 100].map((count) => ar.pegsOnBoard({ count }).split(' على')[0])).toEqual([
    'وتد واحد',
    'وتدان',
    '3 أوتاد',
    '11 وتدًا',
    '100 وتد',
  ]);
  expect(de.cupLabel({ count: 20_099 })).toBe('Schale mit 20.099 Steinen');
  expect(createFormats('de').list(['a1', 'b2', 1000], 'or')).toBe('a1, b2 oder 1.000');
});
