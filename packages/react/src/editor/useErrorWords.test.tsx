import { createGame, PegError, readText, serializeGame } from '@peg/core';
import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { editorMessages } from '../messages/editor.js';
import { textErrorMessages } from '../messages/textErrors.js';
import { MessageOverrides } from '../messages/useMessages.js';
import { useErrorWords } from './useErrorWords.js';

function explain(error, messages = {}) {
  const wrapper = ({ children }) => (
    <MessageOverrides.Provider value={messages}>{children}</MessageOverrides.Provider>
  );
  return renderHook(useErrorWords, { wrapper }).result.current(error);
}

function errorOf(text, game = createGame()) {
  try {
    readText(text, { game });
  } catch (error) {
    return error;
  }
  throw new Error(`${text} was read`);
}

/** A translation in which each message is only its own key. It notes the values that it gets. */
function translation() {
  const given = {};
  const english = { ...textErrorMessages, editorJumpsStart: editorMessages.editorJumpsStart };
  const messages = Object.fromEntries(
    Object.entries(english).map(([key, message]) => [
      key,
      typeof message === 'string' ? key : (values) => ((given[key] = values), key),
    ]),
  );
  return { given, messages: { ...messages, editorBoardInError: () => 'BOARD' } };
}

const onTriangle = { board: 'BOARD', boardName: expect.stringMatching(/^Triangle/) };

test.each([
  ['hello there', { textNoDiagram: { text: 'hello there' } }],
  ['.\nxx\nxxx\nxxx\nxxxxx', { textMiscountedRow: { row: 4, cells: 3, expected: 4 } }],
  [
    '.\nx x\nx q x\nx x x x\nx x x x x',
    { textStraySymbol: { ...onTriangle, strays: [{ symbol: 'q', row: 3, cell: 2 }] } },
  ],
  ['7x7:PPHPP', { textIdLength: { width: 7, height: 7, expected: 49, letters: 5 } }],
  ['7x7cross#12345', { textRandomSeed: undefined }],
  [serializeGame(createGame()).slice(0, -1), { textDamagedGame: undefined }],
  ['v99-english-0000000000', { textNewerVersion: undefined }],
  [
    'a3-a1, c3-z9',
    {
      textIllegalJump: { number: 2, text: 'c3-z9' },
      textUnknownHole: { ...onTriangle, hole: 'z9' },
      editorJumpsStart: undefined,
    },
  ],
  [
    '4-1, 6-4, 6-1',
    {
      textIllegalJump: { number: 3, text: '6-1' },
      textNoPeg: { hole: 'c3' },
      textNumbering: { kind: 'holes', first: 1 },
      editorJumpsStart: undefined,
    },
  ],
])('a translator words all of the error for %j, and gets its values', (text, expected) => {
  const { given, messages } = translation();
  expect(explain(errorOf(text), messages)).toBe(Object.keys(expected).join(' '));
  for (const [key, values] of Object.entries(expected)) {
    if (values) expect(given[key]).toMatchObject(values);
  }
});

test.each([
  ['ambiguous-text', { reason: 'not-yet-known' }, 'textUnreadable'],
  ['illegal-jump', { reason: 'not-yet-known', jumpIndex: 0 }, 'textIllegalJump editorJumpsStart'],
])('an error %s with no message of its own never shows core’s English', (code, details, words) => {
  const error = new PegError(code, 'Pass board to choose.', details);
  expect(explain(error, translation().messages)).toBe(words);
});

test('editorError has the last word', () => {
  const editorError = ({ code, message }) => `[${code}] ${message}`;
  expect(explain(errorOf('a3-a1, c3-z9'), { editorError })).toMatch(
    /^\[illegal-jump\] Jump 2, "c3-z9", cannot be played\. There is no hole "z9" on the Triangle/,
  );
});
