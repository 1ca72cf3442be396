import { counted, format } from './format.ts';

const RECORDS = {
  game: 'a saved game',
  result: 'a saved result',
  settings: 'your saved settings',
  progress: 'your progress in the lessons, the book and the puzzles',
  drawing: 'your drawing in the editor',
};

/** What a stored record holds, as far as a notice about it needs to say. */
export type RecordKind = keyof typeof RECORDS;

/** Notices about storage, and export and import. */
export const storage = {
  damaged: ({ kind }: { kind: RecordKind }) =>
    `We found damage in ${RECORDS[kind]}. It is set aside, and nothing is erased.`,
  newer: ({ kind }: { kind: RecordKind }) =>
    `A newer version of this site wrote ${RECORDS[kind]}. It is set aside untouched, and nothing will be saved over it.`,
  unavailable:
    'This browser’s storage is full or blocked. You can play on, but games and results will last only until you close or reload the page. Settings can export them to a file.',
  earlierGamesFull: ({ most }: { most: number }) =>
    `This board has ${counted(most, 'earlier game')}, the most it can keep. The next will replace the oldest.`,

  title: 'Your games and results',
  persistent:
    'They are kept in this browser, which has agreed not to clear them. Export them to move to another device.',
  notPersistent:
    'They are kept in this browser, which may clear them: Safari does after seven days without a visit. Export a copy to be safe, or to move to another device.',
  export: 'Export to a file',
  import: 'Import a file',
  imported: ({ games, results }: { games: number; results: number }) =>
    `Imported ${counted(games, 'game')} and ${counted(results, 'result')}. What was here is kept.`,
  /** When the file had no new game or result, but had progress, settings or a drawing. */
  importedOthers: 'The file is imported. What was here is kept.',
  importedNothing: 'Everything in that file was here already.',
  importNotStored: 'Storage is full or blocked, so not all of the file will outlast this visit.',
  /** `reason` is one of the sentences below. */
  refused: ({ reason }: { reason: string }) => `${reason} Nothing was changed.`,
  fileUnreadable: 'The file could not be read.',
  fileEmpty: 'The file is empty.',
  fileForeign: 'This is not a file that Export made.',
  fileEncoding:
    'This is not a file that Export made. If you saved it from an editor, save it as UTF-8.',
  fileTooLarge: ({ megabytes }: { megabytes: number }) =>
    `This is not a file that Export made. It is larger than ${format.number(megabytes)} MB.`,
  fileCutShort: 'The file was cut short or changed after its export.',
  fileDamaged: ({ part }: { part: string }) => `The file is damaged at “${part}”.`,
  fileNewer: 'This file is from a newer version of the site. Go online and reload to update.',
};
