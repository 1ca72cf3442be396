import { PegError, type Game } from '@peg/core';
import type { Messages } from '../messages/Messages.js';
import type { SearchLimits } from '../search/limits.js';
import { checkGame } from '../store/checkGame.js';
import type { StorageProblem } from '../store/StorageProblem.js';
import type { GameChange, PegStore } from '../store/state.js';

/** Who owns the game. Give at most one of `defaultGame`, `game` and `store`. */
export interface GameProps {
  /** The first game, when the component keeps the state. Read once. */
  defaultGame?: Game;
  /** The game, when the host keeps the state. It moves only when this prop does. */
  game?: Game;
  /** Called once for each change, or with `game`, for each change that the player asks for. */
  onGameChange?: (change: GameChange) => void;
  /** A store from `createPegStore`. */
  store?: PegStore;
  /** Keeps each line that a new jump would replace, and records who played each jump. */
  keepLines?: boolean;
  /** Keeps the game in localStorage under this key, and restores it after mounting. */
  storageKey?: string;
  /** Called when a saved game cannot be read, or the game cannot be saved. */
  onStorageProblem?: (problem: StorageProblem) => void;
  /** How much time and memory each search may use. */
  searchLimits?: SearchLimits;
  /** Replaces any of the strings. */
  messages?: Partial<Messages>;
}

export const GAME_PROPS: string[] = [
  'defaultGame',
  'game',
  'onGameChange',
  'store',
  'keepLines',
  'storageKey',
  'onStorageProblem',
  'searchLimits',
  'messages',
] satisfies (keyof GameProps)[];

export function propError(message: string): PegError {
  return new PegError('invalid-prop', message);
}

/** Parts the game props that were given from all the others. */
export function splitGameProps<Props extends GameProps>(
  props: Props,
): [GameProps, Omit<Props, keyof GameProps>] {
  const [given, others]: Record<string, unknown>[] = [{}, {}];
  for (const [name, value] of Object.entries(props)) {
    if (!GAME_PROPS.includes(name)) others[name] = value;
    else if (value !== undefined) given[name] = value;
  }
  return [given, others as Omit<Props, keyof GameProps>];
}

/** Nothing can be drawn without a game, so this check never waits for the others. */
export function checkGameSource({ store, defaultGame, game }: GameProps): void {
  if (store !== undefined && !store?.getState) {
    throw propError('"store" must come from createPegStore().');
  }
  for (const [name, given] of Object.entries({ defaultGame, game })) {
    try {
      if (given !== undefined) checkGame(given);
    } catch (error) {
      throw propError(`"${name}" is not a playable game. ${(error as Error).message}`);
    }
  }
}
