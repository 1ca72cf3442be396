// Everything that the site keeps, as one file. Importing adds to what is here, and removes nothing.
import { PegError } from '@peg/core';
import { getWords, type Words } from '../messages/words.ts';
import { DRAFT } from './draft.ts';
import { KEPT } from './games.ts';
import { PROGRESS } from './progress.ts';
import {
  decode,
  encode,
  flushRecords,
  keepUnreadable,
  readRecord,
  recordsOf,
  unreadableRecords,
  writeRecord,
  type Fields,
  type Format,
  type Unreadable,
} from './records.ts';
import { RESULT } from './results.ts';
import { SETTINGS } from './settings.ts';

const KIND = 'peg-solitaire-backup';
const VERSION = 1;
const FORMATS = [SETTINGS, KEPT, DRAFT, RESULT, PROGRESS] as unknown as Format<unknown>[];

/** Browsers give a site 5 to 10 MB, so no export comes near this. */
const MOST_MEGABYTES = 20;

/** Why a file was refused, in words for the player. */
export class BackupError extends Error {}

/** How many records an import added or changed. */
export interface Imported {
  readonly games: number;
  readonly results: number;
  readonly others: number;
  /** False if storage is full or blocked, so that some of them will last only until a reload. */
  readonly stored: boolean;
}

interface Entry {
  readonly key: string;
  readonly format: Format<unknown>;
  readonly value: unknown;
}

export function exportBackup(): string {
  const records = Object.fromEntries(
    FORMATS.flatMap((format) =>
      recordsOf(format).map(([key, value]) => [key, encode(value, format)]),
    ),
  );
  const unreadable = unreadableRecords((key) => Object.hasOwn(records, key));
  return `${JSON.stringify({ kind: KIND, version: VERSION, records, unreadable }, null, 2)}\n`;
}

const words = (): Words['storage'] => getWords().storage;
const damaged = (part: string): BackupError => new BackupError(words().fileDamaged({ part }));

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isUnreadable = (item: unknown): item is Unreadable =>
  isObject(item) && typeof item.key === 'string' && typeof item.text === 'string';

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new BackupError(words().fileEmpty);
  if (text.includes('\0')) throw new BackupError(words().fileEncoding);
  try {
    return JSON.parse(text);
  } catch {
    throw new BackupError(text.includes(KIND) ? words().fileCutShort : words().fileForeign);
  }
}

function readEntry([key, fields]: [string, unknown]): Entry {
  const format = FORMATS.find(({ keys }) => keys.test(key));
  if (!format) throw damaged(key.slice(0, 60));
  try {
    return { key, format, value: decode(key, fields as Fields, format) };
  } catch (error) {
    const isNewer = error instanceof PegError && error.code === 'newer-version';
    throw isNewer ? new BackupError(words().fileNewer) : damaged(key.slice(0, 60));
  }
}

function readBackup(text: string): { entries: Entry[]; unreadable: Unreadable[] } {
  const file = parseJson(text);
  if (!isObject(file) || file.kind !== KIND) throw new BackupError(words().fileForeign);
  const { version, records, unreadable } = file;
  if (typeof version === 'number' && version > VERSION) throw new BackupError(words().fileNewer);
  if (version !== VERSION) throw damaged('version');
  if (!isObject(records)) throw damaged('records');
  if (!Array.isArray(unreadable) || !unreadable.every(isUnreadable)) throw damaged('unreadable');
  return { entries: Object.entries(records).map(readEntry), unreadable };
}

/** The entry joined with the record that is here, or nothing if that has it all already. */
function merged(entry: Entry): Entry[] {
  const { key, format } = entry;
  const own = readRecord(key, format);
  if (own === undefined) return [entry];
  const value = format.merge(own, entry.value);
  const isSame = JSON.stringify(format.write(value)) === JSON.stringify(format.write(own));
  return isSame ? [] : [{ key, format, value }];
}

/** Throws a `BackupError`, having changed nothing, unless the whole file can be read. */
export async function importBackup(file: Pick<File, 'size' | 'text'>): Promise<Imported> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new BackupError(words().fileTooLarge({ megabytes: MOST_MEGABYTES }));
  }
  const { entries, unreadable } = readBackup(await file.text());
  const changes = entries.flatMap(merged);
  for (const { key, format, value } of changes) writeRecord(key, format, value);
  const count = (of: unknown): number => changes.filter(({ format }) => format === of).length;
  return {
    games: count(KEPT),
    results: count(RESULT),
    others: count(SETTINGS) + count(DRAFT) + count(PROGRESS),
    stored: [...unreadable.map(keepUnreadable), flushRecords()].every(Boolean),
  };
}
