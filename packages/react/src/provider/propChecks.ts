// Clear errors for a host's mistakes. A lone board fetches these with its extras.
import {
  checkGameSource,
  GAME_PROPS,
  propError,
  splitGameProps,
  type GameProps,
} from './gameProps.js';

/** What passes to the root. The game's own callbacks do not, since there they would never be called. */
const ATTRIBUTE =
  /^(aria-|data-|item[A-Z]|on(?!Game|Storage|Quit|Coach|Hole|Jump|Solve)[A-Z]|(id|className|style|dir|lang|title|role|tabIndex|hidden|inert|translate|slot|part|popover|accessKey|autoFocus|draggable|spellCheck|suppressHydrationWarning)$)/;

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
  checkGameSource(props);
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

export function checkProviderProps(props: GameProps): void {
  checkGameProps(props);
  const others = Object.keys(splitGameProps(props)[1]);
  rejectUnknownProps(
    'PegProvider',
    others.filter((name) => name !== 'onQuit' && name !== 'children'),
  );
}

/** A board takes the game props only when no provider has them. */
export function checkBoardGameProps(props: GameProps, isProvided: boolean): void {
  const [misplaced] = Object.keys(props);
  if (isProvided && misplaced) {
    throw propError(
      `<PegBoard> inside a provider cannot take "${misplaced}". Move it to the <PegProvider>, ` +
        'or give this board a <PegProvider> of its own.',
    );
  }
  checkGameProps(props);
}

/** Checks the props that a component passes on to its root element. */
export function checkPartProps(
  component: string,
  props: { theme?: string; colorScheme?: string; className?: string },
): void {
  const { theme, colorScheme, ...attributes } = props;
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  rejectUnknownProps(
    component,
    given.map(([name]) => name).filter((name) => !ATTRIBUTE.test(name)),
  );
  checkChoice('theme', theme, ['wood', 'marble', 'plain']);
  checkChoice('colorScheme', colorScheme, ['light', 'dark']);
}

/** No prop is silently ignored. */
function rejectUnknownProps(component: string, names: string[]): void {
  const [name] = names;
  if (name) throw propError(`<${component}> has no prop "${name}". ${fixFor(name)}`);
}

function fixFor(prop: string): string {
  if ([...GAME_PROPS, 'onQuit'].includes(prop)) return 'It belongs on a <PegProvider>.';
  return ['board', 'empty', 'pegs', 'goal', 'direction'].includes(prop)
    ? `Pass defaultGame={createGame({ ${prop} })} to whatever owns the game.`
    : 'Remove it, or put it on a wrapper.';
}
