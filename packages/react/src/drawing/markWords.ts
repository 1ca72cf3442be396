import type { HoleId } from '@peg/core';
import type { MarkMessages } from '../messages/marks.js';
import type { Mark } from '../store/Mark.js';
import { holesOf } from './markRules.js';

export function describeMark(mark: Mark, messages: MarkMessages): string {
  if (mark.description !== undefined) return mark.description;
  if (mark.kind === 'arrow') return messages.markArrow(mark);
  if (mark.kind === 'ring') return messages.markRing(mark);
  return mark.kind === 'label' ? messages.markLabel(mark) : messages.markHoles(mark);
}

/** The marks in words, to add to the labels of their holes. */
export function notesOf(marks: readonly Mark[], messages: MarkMessages): Map<HoleId, string> {
  const notes = new Map<HoleId, string>();
  for (const mark of marks) {
    const words = describeMark(mark, messages);
    for (const hole of words ? holesOf(mark) : []) {
      notes.set(hole, notes.has(hole) ? `${notes.get(hole)}, ${words}` : words);
    }
  }
  return notes;
}
