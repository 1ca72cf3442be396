import type { BoardOrId } from '@peg/core';
import { checkChoice, propError } from '../provider/gameProps.js';

/** A control that the panel can show. Later releases may add values. */
export type ControlName =
  'undo' | 'redo' | 'reset' | 'start' | 'hint' | 'solve' | 'quit' | 'boards' | 'size';

/** What the panel offers. */
export interface ControlOptions {
  /** The controls to show. Buttons keep the order given. Default: all. */
  controls?: readonly ControlName[];
  /** The boards to choose from. Default: the catalogue. */
  boards?: readonly BoardOrId[];
}

export const CONTROL_NAMES: ControlName[] = [
  'undo',
  'redo',
  'reset',
  'start',
  'hint',
  'solve',
  'quit',
  'boards',
  'size',
];

export function checkControls(
  controls: readonly string[],
  allowed: string[],
  boards: unknown = [],
): void {
  if (!Array.isArray(boards)) throw propError('"boards" must be an array.');
  if (!Array.isArray(controls)) throw propError('"controls" must be an array.');
  for (const name of controls) checkChoice('controls', name ?? null, allowed);
}
