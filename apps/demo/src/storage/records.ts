// Versioned JSON records in localStorage. The library's save slots do the storing: they set damaged
// text aside, hear other tabs, and keep in memory whatever cannot be written.
import { PegError, serializeGame, type Game } from '@peg/core';
import { createSaveSlot, type SaveSlot, type StorageProblem } from '@peg/react';
import type { RecordKind } from '../messages/storage.ts';
import { notify } from './notices.ts';

const PREFIX = 'peg-demo:';
/** `<key>:set-aside:<number>`, or `set-aside:<id>:<key>` from version 1 of the site. */
const SET_ASIDE = /:set-aside:\d+$|^set-aside:[^:]*:/;

export type Fields = Record<string, unknown>;

export interface Format<Value> {
  readonly kind: RecordKind;
  /** Matches the keys that hold this format. */
  readonly keys: RegExp;
  readonly version: number;
  /** Reads this version and every earlier one. Throws if the fields are not such a record. */
  readonly read: (fields: Fields, key: string) => Value;
  readonly write: (value: Value) => Fields;
  /** Joins two records of one key, from two tabs or from a file. `own` has the last word. */
  readonly merge: (own: Value, other: Value) => Value;
  readonly delayMs?: (value: Value) => number;
}

/** Text that could not be read, and the key where it was found. */
export interface Unreadable {
  readonly key: string;
  readonly text: string;
}

const slots = new Map<string, SaveSlot<unknown>>();

/** Throws unless a record's field is as its format says. */
export function ensure(condition: boolean): asserts condition {
  if (!condition) throw new TypeError('The record does not match its format.');
}

/** An ISO 8601 time, in UTC so that times sort as text. `Date` alone would guess at 01/02/2027. */
export function readTime(field: unknown): string {
  ensure(typeof field === 'string' && /^\d{4}-\d\d-\d\d[T ]\d/.test(field));
  return new Date(field).toISOString();
}

/** An id that no other tab will choose. Ids sort by time. */
export function uniqueId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

const texts = new WeakMap<Game, string>();

/** A record holds many games, and a change touches only one of them. */
export function gameText(game: Game): string {
  if (!texts.has(game)) texts.set(game, serializeGame(game));
  return texts.get(game) as string;
}

/** Writing a huge board at every jump would make the solver's playback stutter. */
export function saveDelayMs(game: Game): number {
  return game.start.board.holes.length > 300 ? 1500 : 0;
}

export function decode<Value>(key: string, fields: Fields, format: Format<Value>): Value {
  const version = fields.version as number;
  ensure(Number.isInteger(version) && version >= 1);
  if (version > format.version) {
    throw new PegError('newer-version', 'The record is from a later version.');
  }
  return format.read(fields, key);
}

export function encode<Value>(value: Value, format: Format<Value>): Fields {
  return { version: format.version, ...format.write(value) };
}

function report({ problem }: StorageProblem, kind: RecordKind): void {
  notify({
    text: ({ storage }) =>
      problem === 'unavailable' ? storage.unavailable : storage[problem]({ kind }),
  });
}

function recordAt<Value>(key: string, format: Format<Value>): SaveSlot<Value> {
  const slot =
    (slots.get(key) as SaveSlot<Value> | undefined) ??
    createSaveSlot({
      storageKey: PREFIX + key,
      parse: (text) => decode(key, JSON.parse(text) as Fields, format),
      serialize: (value) => JSON.stringify(encode(value, format)),
      merge: format.merge,
      delayMs: format.delayMs,
      // The newer version is a reload away, and will look for its record here.
      leaveNewer: true,
      onProblem: (problem) => report(problem, format.kind),
    });
  slots.set(key, slot as SaveSlot<unknown>);
  return slot;
}

/** Stores every record that is waiting. Says whether all of them are stored. */
export function flushRecords(): boolean {
  return [...slots.values()].map((slot) => slot.flush()).every(Boolean);
}

/** The keys of everything that the site has stored, or none if storage is blocked. */
function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function keysOf({ keys }: { keys: RegExp }): string[] {
  return [...new Set([...storedKeys(), ...slots.keys()])].filter((key) => keys.test(key)).sort();
}

/** The readable records of a format, in the order of their keys. */
export function recordsOf<Value>(format: Format<Value>): [key: string, value: Value][] {
  return keysOf(format).flatMap((key): [string, Value][] => {
    const value = readRecord(key, format);
    return value === undefined ? [] : [[key, value]];
  });
}

/** Whether any record of a format passes a test. It reads no more of them than it must. */
export function someRecord<Value>(format: Format<Value>, test: (value: Value) => boolean): boolean {
  return keysOf(format).some((key) => {
    const value = readRecord(key, format);
    return value !== undefined && test(value);
  });
}

/** The stored texts that are not among `readable`: those set aside, and a newer version's. */
export function unreadableRecords(readable: (key: string) => boolean): Unreadable[] {
  return storedKeys()
    .filter((key) => !readable(key))
    .sort()
    .map((key) => ({
      key: key.replace(SET_ASIDE, ''),
      text: localStorage.getItem(PREFIX + key) ?? '',
    }));
}

export function setAsideRecords(): Unreadable[] {
  return unreadableRecords((key) => !SET_ASIDE.test(key));
}

/** Adds a text to those set aside, unless it is among them. Says whether it is there now. */
export function keepUnreadable({ key, text }: Unreadable): boolean {
  if (unreadableRecords(() => false).some((it) => it.key === key && it.text === text)) return true;
  try {
    let number = 1;
    while (localStorage.getItem(`${PREFIX}${key}:set-aside:${number}`) !== null) number++;
    localStorage.setItem(`${PREFIX}${key}:set-aside:${number}`, text);
    return true;
  } catch {
    return false;
  }
}

const watchers = new Set<{ prefix: string; listener: () => void }>();

/** Without a key, any record may have changed. */
function tellWatchers(key?: string): void {
  for (const { prefix, listener } of [...watchers]) if (!key || key.startsWith(prefix)) listener();
}

// A slot hears only of its own key, and another tab may add a new one.
addEventListener('storage', ({ key }) => tellWatchers(key?.replace(PREFIX, '')));
addEventListener('pageshow', () => tellWatchers());

/** Calls the listener when any tab writes a key with this prefix. Returns the way to stop. */
export function watchRecords(prefix: string, listener: () => void): () => void {
  const watcher = { prefix, listener };
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function writeRecord<Value>(key: string, format: Format<Value>, value: Value): void {
  recordAt(key, format).write(value);
  tellWatchers(key);
}

export function readRecord<Value>(key: string, format: Format<Value>): Value | undefined {
  return recordAt(key, format).read();
}
