import type { BoardOrId } from '@peg/core';
import { propError } from '../provider/gameProps.js';
import { checkChoice } from '../provider/propChecks.js';

/** A control that the panel can show. Later releases may add values. */
export type ControlName =
  'undo' | 'redo' | 'reset' | 'start' | 'hint' | 'solve' | 'quit' | 'boards' | 'size';

/** A further choice that the player can be offered. Later releases may add values. */
export type VariantName = 'families' | 'diagonal' | 'reverse';

/** What the panel offers. */
export interface ControlOptions {
  /** The controls to show. Buttons keep the order given. Default: all. */
  controls?: readonly ControlName[];
  /** The boards to choose from. Default: the triangle, and those of `namedBoardIds`. */
  boards?: readonly BoardOrId[];
  /** Offers every family of boards in every size, and switches for the two games. Default: none. */
  variants?: readonly VariantName[];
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

function checkList(prop: string, list: unknown, allowed?: string[]): void {
  if (!Array.isArray(list)) throw propError(`"${prop}" must be an array.`);
  if (allowed) for (const name of list) checkChoice(prop, name ?? null, allowed);
}

export function checkControls(
  controls: readonly string[],
  allowed: string[],
  boards: unknown = [],
  variants: unknown = [],
): void {
  checkList('boards', boards);
  checkList('controls', controls, allowed);
  checkList('variants', variants, ['families', 'diagonal', 'reverse']);
}
