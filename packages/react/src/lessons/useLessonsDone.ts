import { PegError, type LessonId } from '@peg/core';
import { useRef, useState } from 'react';
import { propError, type GameProps } from '../provider/gameProps.js';
import { checkHandlers } from '../provider/propChecks.js';
import { createSaveSlot, type SaveSlot } from '../saving/SaveSlot.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

/** What `onLessonDone` receives. */
export interface LessonDone {
  readonly lesson: LessonId;
  /** Every lesson that is done, this one included. */
  readonly done: readonly string[];
}

/** How a lesson or a course tells of progress, and remembers it. */
export interface ProgressProps extends Pick<GameProps, 'onStorageProblem'> {
  /** Called each time that the learner finishes a lesson. */
  onLessonDone?: (event: LessonDone) => void;
  /** Keeps the list of finished lessons in localStorage. Lessons and courses can share a key. */
  storageKey?: string;
}

const VERSION = 1;

const isIds = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((id) => typeof id === 'string');

const union = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())];

/** Ids that this release does not know are kept, for the later one that wrote them. */
function parse(text: string): string[] {
  const { version, done } = JSON.parse(text);
  if (version > VERSION) throw new PegError('newer-version', 'A later release saved this.');
  if (version === VERSION && isIds(done)) return done;
  throw new PegError('damaged-progress', 'This is not a list of finished lessons.');
}

/** The lessons that are done, by the host's word or the learner's play, and the way to add one. */
export function useLessonsDone(
  { storageKey, onLessonDone, onStorageProblem }: ProgressProps,
  given: readonly string[] = [],
): [done: readonly string[], finish: (lesson: LessonId) => void] {
  checkHandlers({ onLessonDone, onStorageProblem });
  if (storageKey !== undefined && (typeof storageKey !== 'string' || !storageKey)) {
    throw propError('"storageKey" must be a name, as in "lessons".');
  }
  if (!isIds(given)) throw propError('"done" must be a list of lesson ids.');

  const [own, setOwn] = useState<readonly string[]>([]);
  const slot = useRef<SaveSlot<string[]>>(undefined);
  const report = useRef(onStorageProblem);
  useBrowserLayoutEffect(() => void (report.current = onStorageProblem));
  useBrowserLayoutEffect(() => {
    if (!storageKey) return;
    const opened = createSaveSlot({
      storageKey,
      parse,
      serialize: (done) => JSON.stringify({ version: VERSION, done }),
      merge: union,
      onProblem: (problem) => report.current?.(problem),
    });
    const follow = (): void => setOwn(opened.read() ?? []);
    const stop = opened.subscribe(follow);
    slot.current = opened;
    follow();
    return () => {
      stop();
      slot.current = undefined;
      setOwn([]);
    };
  }, [storageKey]);

  function finish(lesson: LessonId): void {
    // Another lesson on this page may have used the key, and no event tells of that.
    const done = union(slot.current?.read() ?? own, [lesson]);
    setOwn(done);
    slot.current?.write(done);
    onLessonDone?.({ lesson, done: union(given, done) });
  }

  return [union(given, own), finish];
}
