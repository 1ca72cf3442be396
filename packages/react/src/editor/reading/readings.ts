// What a text may mean, and how the parsers are tried without giving up at the first error.
import { PegError, sameGame, type Game } from '@peg/core';

export interface Reading {
  readonly kind: 'position' | 'jumps' | 'game';
  readonly game: Game;
  readonly pegSymbol?: string;
  /** The text has other readings, so the player must choose even if this one stands alone. */
  readonly unsure?: boolean;
}

/** Readings, or the reason why there are none. */
export type Attempt = Reading[] | PegError;

export function attempt(read: () => Reading[]): Attempt {
  try {
    return read();
  } catch (error) {
    if (error instanceof PegError) return error;
    throw error;
  }
}

export const readingsIn = (result: Attempt): Reading[] =>
  result instanceof PegError ? [] : result;

export const asChoices = (readings: Reading[]): Reading[] =>
  readings.map((reading) => ({ ...reading, unsure: true }));

/** The plain reading, or if that is ambiguous, each different one that some option gives. */
export function settle<Options>(
  read: (options?: Options) => Reading[],
  options: () => Options[],
): Reading[] {
  const plain = attempt(read);
  if (!(plain instanceof PegError)) return plain;
  if (plain.code !== 'ambiguous-text') throw plain;
  const readings = options()
    .flatMap((option) => readingsIn(attempt(() => read(option))))
    .filter((one, index, all) => all.findIndex(({ game }) => sameGame(game, one.game)) === index);
  if (readings.length === 0) throw plain;
  return asChoices(readings);
}
