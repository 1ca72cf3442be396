// The editor's drawing, with every version that its Undo and Redo can reach.
import { createGame, parseGame, sameGame, type Game } from '@peg/core';
import type { EditorHistory } from '@peg/react';
import {
  ensure,
  gameText,
  readRecord,
  saveDelayMs,
  watchRecords,
  writeRecord,
  type Format,
} from './records.ts';

const KEY = 'game:editor';

/** Opening the editor reads every version, so a huge board keeps fewer: 20 on the largest. */
const MOST_HOLES_IN_ALL = 402_000;

const FIRST_DRAFT: EditorHistory = {
  versions: [createGame({ board: 'english' })],
  index: 0,
};

const holesOf = (game: Game): number => game.start.board.holes.length;

function withinLimit({ versions, index }: EditorHistory): EditorHistory {
  let holes = versions.reduce((sum, game) => sum + holesOf(game), 0);
  let oldest = 0;
  while (oldest < index && holes > MOST_HOLES_IN_ALL) holes -= holesOf(versions[oldest++]);
  return { versions: versions.slice(oldest), index: index - oldest };
}

export const DRAFT: Format<EditorHistory> = {
  kind: 'drawing',
  keys: /^game:editor$/,
  version: 2,
  read(fields) {
    if (fields.version === 1) return { versions: [parseGame(fields.game as string)], index: 0 };
    const versions = (fields.versions as string[]).map((text) => parseGame(text));
    const index = fields.index as number;
    ensure(Number.isInteger(index) && index in versions);
    return { versions, index };
  },
  write(history) {
    const { versions, index } = withinLimit(history);
    return { versions: versions.map(gameText), index };
  },
  // Undo reaches the other drawing.
  merge(own, other) {
    const added = other.versions.filter((game) => !own.versions.some((it) => sameGame(it, game)));
    return { versions: [...added, ...own.versions], index: own.index + added.length };
  },
  delayMs: ({ versions, index }) => saveDelayMs(versions[index]),
};

export const readDraft = (): EditorHistory => readRecord(KEY, DRAFT) ?? FIRST_DRAFT;

export const saveDraft = (history: EditorHistory): void => writeRecord(KEY, DRAFT, history);

export const watchDraft = (listener: () => void): (() => void) => watchRecords(KEY, listener);
