import { PegError, type SearchLimit } from '@peg/core';
import { createContext } from 'react';

/** How much each search may use. */
export interface SearchLimits {
  /** Default: 10,000 for Solve, Hint and the editor, and from 3,000 to 16,000 for the coach. */
  readonly timeLimitMs?: number;
  /** Default: 256. */
  readonly memoryLimitMb?: number;
}

export const SearchLimitsContext = /* @__PURE__ */ createContext<SearchLimits | undefined>(
  undefined,
);

export function checkLimits(limits: SearchLimits | undefined): void {
  const isLimit = ([name, value = 0]: [string, number?]): boolean =>
    /^(timeLimitMs|memoryLimitMb)$/.test(name) && value >= 0;
  if (
    limits === undefined ||
    (typeof limits === 'object' && Object.entries(limits ?? {}).every(isLimit))
  )
    return;
  throw new PegError(
    'invalid-option',
    '"searchLimits" takes timeLimitMs and memoryLimitMb, from 0 up.',
  );
}

/** A phone ends a page that takes much over a quarter of its memory. Only Chromium says how much it has. */
function mostMemoryMb(): number {
  const { deviceMemory = 4 } = navigator as { deviceMemory?: number };
  return Math.min(256 * deviceMemory, 2048);
}

/** The limits for another try, after a search met `limit`. Undefined if the device allows no more. */
export function raiseLimit(
  limits: SearchLimits,
  limit: SearchLimit = 'time',
): SearchLimits | undefined {
  const { timeLimitMs = 10_000, memoryLimitMb = 256 } = limits;
  if (limit === 'time') return { ...limits, timeLimitMs: Math.max(6 * timeLimitMs, 1000) };
  const raised = Math.min(Math.max(4 * memoryLimitMb, 16), mostMemoryMb());
  return raised > memoryLimitMb ? { ...limits, memoryLimitMb: raised } : undefined;
}
