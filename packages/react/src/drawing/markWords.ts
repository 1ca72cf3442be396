import type { HoleId } from '@peg/core';
import type { MarkMessages } from '../messages/marks.js';
import type { Mark } from '../store/Mark.js';
import { holesOf } from './markRules.js';

/** Words to add to the labels of holes. */
export interface Notes {
  readonly byHole: ReadonlyMap<HoleId, string[]>;
  readonly addTo: MarkMessages['markedHoleLabel'];
}

export function describeMark(mark: Mark, messages: MarkMessages): string {
  if (mark.description !== undefined) return mark.description;
  if (mark.kind === 'arrow') return messages.markArrow(mark);
  if (mark.kind === 'ring') return messages.markRing(mark);
  return mark.kind === 'label' ? messages.markLabel(mark) : messages.markHoles(mark);
}

/** The marks in words, for the labels of their holes. Undefined if there is nothing to say. */
export function notesOf(marks: readonly Mark[], messages: MarkMessages): Notes | undefined {
  const byHole = new Map<HoleId, string[]>();
  for (const mark of marks) {
    const words = describeMark(mark, messages);
    for (const hole of words ? holesOf(mark) : []) {
      byHole.set(hole, [...(byHole.get(hole) ?? []), words]);
    }
  }
  return byHole.size > 0 ? { byHole, addTo: messages.markedHoleLabel } : undefined;
}
