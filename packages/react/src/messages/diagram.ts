import type { HoleId } from '@peg/core';
import { counted } from './plural.js';

/** What `<PegDiagram>` says to a screen reader. */
export interface DiagramMessages {
  /** `marks` are the marks in words. */
  diagramLabel: (diagram: {
    pegs: HoleId[];
    empty: HoleId[];
    goal: HoleId[];
    marks: string[];
  }) => string;
}

/** A longer list is no help to a listener. */
const MOST_NAMED = 16;

export const diagramMessages: DiagramMessages = {
  diagramLabel({ pegs, empty, goal, marks }) {
    const named = (what: string, holes: HoleId[]): string[] =>
      holes.length > 0 && holes.length <= MOST_NAMED ? [`${what}: ${holes.join(', ')}`] : [];
    return [
      `Peg solitaire board, ${counted(pegs.length, 'peg')} in ${counted(pegs.length + empty.length, 'hole')}`,
      ...(pegs.length <= empty.length ? named('Pegs', pegs) : named('Empty', empty)),
      ...named('Goal', goal),
      ...marks,
    ].join('. ');
  },
};
