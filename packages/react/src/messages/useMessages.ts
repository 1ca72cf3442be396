import { createContext, useContext, useMemo } from 'react';
import type { Messages } from './Messages.js';
import { withOverrides } from './withOverrides.js';

export const MessageOverrides = /* @__PURE__ */ createContext<Partial<Messages> | undefined>(
  undefined,
);

/** A component's strings, with those that the nearest provider replaces. */
export function useMessages<Defaults extends Partial<Messages>>(defaults: Defaults): Defaults {
  const overrides = useContext(MessageOverrides);
  return useMemo(() => withOverrides(defaults, overrides), [defaults, overrides]);
}
