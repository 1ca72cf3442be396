import type { HoleId } from '@peg/core';
import { counted } from './plural.js';

/** What a screen reader says of a mark that has no `description`. */
export interface MarkMessages {
  markArrow: (mark: { from: HoleId; to: HoleId }) => string;
  markRing: (mark: { hole: HoleId }) => string;
  markLabel: (mark: { hole: HoleId; text: string }) => string;
  /** A region, or badges. */
  markHoles: (mark: { holes: readonly HoleId[] }) => string;
  /** A hole's label, and then each mark on it in words. */
  markedHoleLabel: (hole: { label: string; marks: string[] }) => string;
}

export const markMessages: MarkMessages = {
  markArrow: ({ from, to }) => `arrow from ${from} to ${to}`,
  markRing: ({ hole }) => `ring on ${hole}`,
  markLabel: ({ hole, text }) => `label on ${hole}: ${text}`,
  markHoles: ({ holes }) =>
    `marked: ${holes.length > 8 ? counted(holes.length, 'hole') : holes.join(' ')}`,
  markedHoleLabel: ({ label, marks }) => [label, ...marks].join(', '),
};
