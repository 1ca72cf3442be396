import type { Board, HoleId } from '@peg/core';
import { propError } from '../provider/gameProps.js';
import { checkChoice } from '../provider/propChecks.js';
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
