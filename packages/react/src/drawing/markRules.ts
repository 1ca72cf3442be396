// What makes a mark valid, and how it is put into words.
import type { Board, HoleId } from '@peg/core';
import type { MarkMessages } from '../messages/marks.js';
import { checkChoice, propError } from '../provider/gameProps.js';
import type { BadgeSign, Mark } from '../store/Mark.js';
import { centreOf } from './geometry.js';

const SIGNS: BadgeSign[] = ['tick', 'cross', 'query', 'veil', 'diamond'];

/** The holes that a mark is about. An arrow is about the one that it leaves. */
export function holesOf(mark: Mark): readonly HoleId[] {
  if (mark.kind === 'arrow') return [mark.from];
  return mark.kind === 'region' || mark.kind === 'badge' ? mark.holes : [mark.hole];
}

/** Throws a `PegError` unless every mark can be drawn on the board. */
export function checkMarks(board: Board, marks: readonly Mark[]): void {
  if (!Array.isArray(marks)) throw propError('"marks" must be an array.');
  for (const mark of marks as Mark[]) {
    checkChoice('kind', mark?.kind ?? null, ['arrow', 'ring', 'label', 'region', 'badge']);
    checkChoice('tone', mark.tone, ['accent', 'good', 'bad', 'muted']);
    if (mark.kind === 'badge') checkChoice('sign', mark.sign ?? null, SIGNS);
    const holes = mark.kind === 'arrow' ? [mark.from, mark.to] : holesOf(mark);
    if (!Array.isArray(holes)) throw propError(`A ${mark.kind} needs a list of "holes".`);
    for (const hole of holes) centreOf(board, hole);
  }
}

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
