import { PegError, quote, shown } from '../model/errors.js';
import { checkOptions } from '../model/options.js';
import type { Direction } from '../model/types.js';

/** Which way play runs. A `Game` will do, as in `legalJumps(positionOf(game), game)`. */
export interface RuleOptions {
  /** Default: `'forward'`. */
  readonly direction?: Direction;
}

/** Checks the direction. An index or a key is ignored, so that `positions.map(legalJumps)` works. */
export function isReverse(options?: RuleOptions | number): boolean {
  // A bare "reverse" or a misspelt option must not pass for forward play.
  if ((options as unknown) === 'reverse' || options instanceof Object)
    checkOptions(options, ['direction']);
  const direction: unknown = (options as RuleOptions | undefined)?.direction ?? 'forward';
  if (direction === 'forward' || direction === 'reverse') return direction === 'reverse';
  throw new PegError(
    'invalid-option',
    `Unknown direction ${quote(direction)}. Use "forward" or "reverse".`,
    { option: 'direction', value: shown(direction), allowed: ['forward', 'reverse'] },
  );
}
