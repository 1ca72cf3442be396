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

const GAME_PROPS: string[] = [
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

export function checkChoice(prop: string, value: unknown, choices: readonly unknown[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw propError(`"${prop}" cannot take ${JSON.stringify(value)}. Use ${choices.join(', ')}.`);
}

export function checkHandlers(handlers: Record<string, unknown>): void {
  for (const [name, handler] of Object.entries(handlers)) {
    if (handler !== undefined && typeof handler !== 'function') {
      throw propError(`"${name}" must be a function.`);
    }
  }
}

export function checkGameProps(props: GameProps & { onQuit?: unknown }): void {
  const owners = (['defaultGame', 'game', 'store'] as const).filter(
    (name) => props[name] !== undefined,
  );
  if (owners.length > 1) {
    throw propError(`"${owners.join('" and "')}" each supply the game. Keep only one of them.`);
  }
  const [owner] = owners;
  if (owner === 'store') {
    if (!props.store?.getState) throw propError('"store" must come from createPegStore().');
  } else if (owner) {
    try {
      checkGame(props[owner] as Game);
    } catch (error) {
      throw propError(`"${owner}" is not a playable game. ${(error as Error).message}`);
    }
  }
  const { onGameChange, onStorageProblem, onQuit } = props;
  checkHandlers({ onGameChange, onStorageProblem, onQuit });
  if (
    props.storageKey !== undefined &&
    (typeof props.storageKey !== 'string' || !props.storageKey)
  ) {
    throw propError('"storageKey" must be a name, as in "game".');
  }
  checkChoice('keepLines', props.keepLines, [true, false]);
  if (props.messages !== undefined && typeof props.messages !== 'object') {
    throw propError('"messages" must be an object, as in { undo: "Back" }.');
  }
}

/** No prop is silently ignored. */
export function rejectUnknownProps(component: string, names: string[]): void {
  const [name] = names;
  if (name) throw propError(`<${component}> has no prop "${name}". ${fixFor(name)}`);
}

function fixFor(prop: string): string {
  if ([...GAME_PROPS, 'onQuit'].includes(prop)) return 'It belongs on a <PegProvider>.';
  return ['board', 'empty', 'pegs', 'goal', 'direction'].includes(prop)
    ? `Pass defaultGame={createGame({ ${prop} })} to whatever owns the game.`
    : 'Remove it, or put it on a wrapper.';
}
