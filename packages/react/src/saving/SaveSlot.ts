import { PegError } from '@peg/core';
import type { StorageProblem } from '../store/StorageProblem.js';

/** What `createSaveSlot` takes. */
export interface SaveSlotOptions<Value> {
  readonly storageKey: string;
  /** Throws if it cannot read the text. The code `newer-version` marks a later version's text. */
  readonly parse: (text: string) => Value;
  readonly serialize: (value: Value) => string;
  /** How long the writing of a costly value may wait for later ones. Default: no time. */
  readonly delayMs?: (value: Value) => number;
  /** Joins a value that is yet to be stored with one that another tab has stored meanwhile. */
  readonly merge?: (own: Value, stored: Value) => Value;
  /** Leaves a later version's text in place and saves nothing, rather than setting it aside. */
  readonly leaveNewer?: boolean;
  /** Called once for each problem, however many saves it spoils. */
  readonly onProblem?: (problem: StorageProblem) => void;
  /** Called when saving works again after a problem that stopped it. */
  readonly onRecover?: () => void;
}

/** One key of localStorage. Text that cannot be read is never written over. */
export interface SaveSlot<Value> {
  /** The latest value, even if it could not be stored. The same object until it changes. */
  readonly read: () => Value | undefined;
  readonly write: (value: Value) => void;
  /** Stores a waiting value now. Says whether everything written is stored. */
  readonly flush: () => boolean;
  /** Calls the listener when this tab or another changes the value. Returns the way to stop. */
  readonly subscribe: (listener: () => void) => () => void;
}

// A phone may end a hidden page with no `pagehide`. A page that comes back from the browser's
// cache has missed the `storage` events.
const EVENTS = ['storage', 'pagehide', 'visibilitychange', 'pageshow'];

/** Keeps a value under a key of localStorage, as `storageKey` keeps a game. */
export function createSaveSlot<Value>(options: SaveSlotOptions<Value>): SaveSlot<Value> {
  const { storageKey, parse, serialize, merge } = options;
  const listeners = new Set<() => void>();
  /** Parsing a game replays it, so text that has not changed is not parsed again. */
  let stored: { text: string; value: Value } | undefined;
  let unsaved: { value: Value } | undefined;
  let announced: Value | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** A problem that still stops saving. */
  let obstacle: StorageProblem | undefined;

  function report(problem: StorageProblem): void {
    const stopsSaving = !problem.setAsideKey;
    const isTold = problem.problem === obstacle?.problem && problem.text === obstacle.text;
    if (stopsSaving && isTold) return;
    obstacle = stopsSaving ? problem : undefined;
    options.onProblem?.(problem);
  }

  /** Brings `stored` up to date, and says whether the key may be written. */
  function inspect(): boolean {
    let text: string | null;
    try {
      text = localStorage.getItem(storageKey);
    } catch (error) {
      report({ problem: 'unavailable', storageKey, error });
      return false;
    }
    if (text === stored?.text) return true;
    stored = undefined;
    if (text === null) return true;
    try {
      stored = { text, value: parse(text) };
      return true;
    } catch (error) {
      const isNewer = error instanceof PegError && error.code === 'newer-version';
      const setAsideKey = isNewer && options.leaveNewer ? undefined : setAside(storageKey, text);
      const problem = isNewer ? 'newer' : 'damaged';
      report({ problem, storageKey, text, ...(setAsideKey && { setAsideKey }) });
      return setAsideKey !== undefined;
    }
  }

  function store(): void {
    const before = stored;
    // Another tab, perhaps of a newer version, may have written since this one last looked.
    if (!unsaved || !inspect()) return;
    if (merge && stored && stored !== before) unsaved.value = merge(unsaved.value, stored.value);
    const { value } = unsaved;
    try {
      const text = serialize(value);
      localStorage.setItem(storageKey, text);
      stored = { text, value };
    } catch (error) {
      return report({ problem: 'unavailable', storageKey, error });
    }
    unsaved = undefined;
    if (obstacle) options.onRecover?.();
    obstacle = undefined;
  }

  function read(): Value | undefined {
    if (!unsaved) inspect();
    return (unsaved ?? stored)?.value;
  }

  function announce(): void {
    const value = read();
    if (value === announced) return;
    announced = value;
    for (const listener of [...listeners]) listener();
  }

  function flush(): boolean {
    clearTimeout(timer);
    timer = undefined;
    store();
    listen();
    announce();
    return !unsaved;
  }

  function hear(event: Event): void {
    const key = (event as StorageEvent).key ?? storageKey;
    if (key === storageKey) flush();
  }

  function listen(): void {
    const change = listeners.size > 0 || timer ? addEventListener : removeEventListener;
    for (const type of EVENTS) change(type, hear, true);
  }

  return {
    read,
    flush,
    write(value) {
      unsaved = { value };
      const delay = options.delayMs?.(value);
      if (!delay) return void flush();
      timer ??= setTimeout(flush, delay);
      listen();
      announce();
    },
    subscribe(listener) {
      if (listeners.size === 0) announced = read();
      listeners.add(listener);
      listen();
      return () => {
        listeners.delete(listener);
        listen();
      };
    },
  };
}

/** Moves a text to the first numbered key that is free or already holds it, if there is room. */
function setAside(storageKey: string, text: string): string | undefined {
  try {
    for (let number = 1; ; number++) {
      const key = `${storageKey}:set-aside:${number}`;
      const held = localStorage.getItem(key);
      if (held !== null && held !== text) continue;
      localStorage.setItem(key, text);
      localStorage.removeItem(storageKey);
      return key;
    }
  } catch {
    return undefined;
  }
}
