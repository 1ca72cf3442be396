import { PegError } from '@peg/core';
import type { Messages } from './Messages.js';

/** The host's strings over a component's own, so that a bundle holds only the strings it uses. */
export function withOverrides<Defaults extends Partial<Messages>>(
  defaults: Defaults,
  overrides: Partial<Messages> | undefined,
): Defaults {
  const given = Object.entries(overrides ?? {}).filter(([, message]) => message !== undefined);
  for (const [name, message] of given) {
    const kind = typeof defaults[name as keyof Messages];
    if (kind !== 'undefined' && kind !== typeof message) {
      throw new PegError('invalid-prop', `"messages.${name}" must be a ${kind}.`);
    }
  }
  return { ...defaults, ...Object.fromEntries(given) };
}
