import { PegError, quote, shown } from '../model/errors.js';
import type { Direction } from '../model/types.js';

/** Which way play runs. A `Game` will do, as in `legalJumps(positionOf(game), game)`. */
export interface RuleOptions {
  /** Default: `'forward'`. */
  readonly direction?: Direction;
}

/** Checks the direction. A number is ignored, so that `positions.map(legalJumps)` works. */
export function isReverse(options?: RuleOptions | number): boolean {
  const direction: unknown = (options as RuleOptions | undefined)?.direction ?? 'forward';
  if (direction === 'forward' || direction === 'reverse') return direction === 'reverse';
  throw new PegError(
    'invalid-option',
    `Unknown direction ${quote(direction)}. Use "forward" or "reverse".`,
    { option: 'direction', value: shown(direction), allowed: ['forward', 'reverse'] },
  );
}
