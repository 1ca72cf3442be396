import type { HoleId } from '@peg/core';

/** What the board says to a screen reader. */
export interface BoardMessages {
  boardLabel: string;
  boardInstructions: string;
  /** `landings` are where this hole's peg can jump; `target` marks a landing of the selected peg. */
  holeLabel: (hole: {
    hole: HoleId;
    filled: boolean;
    landings: HoleId[];
    target: boolean;
    goal: boolean;
  }) => string;
}

export const boardMessages: BoardMessages = {
  boardLabel: 'Peg solitaire board',
  boardInstructions:
    'Arrow keys move between holes. Enter selects a peg, then its landing hole. ' +
    'M visits the pegs that can jump. Escape deselects.',
  holeLabel: ({ hole, filled, landings, target, goal }) =>
    [
      hole,
      filled ? 'peg' : 'empty',
      landings.length > 0 && `can jump to ${landings.join(' or ')}`,
      target && 'land here',
      goal && 'goal',
    ]
      .filter(Boolean)
      .join(', '),
};
