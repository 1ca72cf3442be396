import { PegError, quote, shown } from '../model/errors.js';
import { DEFAULT_MEMORY_LIMIT_MB, DEFAULT_TIME_LIMIT_MS } from '../model/limits.js';
import { checkOptions } from '../model/options.js';
import type { SearchOptions } from '../model/search.js';
import { isReverse } from '../rules/direction.js';

const NAMES = ['goal', 'direction', 'signal', 'timeLimitMs', 'memoryLimitMb', 'onProgress'];

/** A search's options, checked, and with the default limits. The goal is checked with its board. */
export function readOptions(
  options: SearchOptions,
): SearchOptions & { timeLimitMs: number; memoryLimitMb: number } {
  checkOptions(options, NAMES);
  const { signal, onProgress } = options;
  if (signal && typeof signal.aborted !== 'boolean') {
    throw badOption('signal', 'an AbortSignal, such as controller.signal', signal);
  }
  if (onProgress && typeof onProgress !== 'function') {
    throw badOption('onProgress', 'a function', onProgress);
  }
  return {
    direction: isReverse(options) ? 'reverse' : 'forward',
    signal,
    onProgress,
    timeLimitMs: checkLimit('timeLimitMs', options.timeLimitMs ?? DEFAULT_TIME_LIMIT_MS),
    memoryLimitMb: checkLimit('memoryLimitMb', options.memoryLimitMb ?? DEFAULT_MEMORY_LIMIT_MB),
  };
}

function checkLimit(name: string, value: number): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw badOption(name, 'a number from 0 up', value);
}

function badOption(name: string, allowed: string, value: unknown): PegError {
  const message = `${name} must be ${allowed}, but got ${quote(value)}.`;
  return new PegError('invalid-option', message, { option: name, allowed, value: shown(value) });
}
