// Reads an element's attributes. Each reader throws a PegError that names the attribute at fault.
import {
  createGame,
  getBoard,
  parseGame,
  PegError,
  play,
  type Direction,
  type Game,
} from '@peg/core';

/** The attributes that say which game an element starts with. */
export const GAME_ATTRIBUTES = [
  'game',
  'board',
  'direction',
  'diagram',
  'empty',
  'pegs',
  'goal',
  'jumps',
];

/** Each of these attributes already says what those in its list would. */
const EXCLUDES = {
  game: GAME_ATTRIBUTES.filter((name) => name !== 'game'),
  diagram: ['empty', 'pegs'],
  empty: ['pegs'],
};

let readers: typeof import('./readers.js') | undefined;

/** Whether the element has a diagram or jumps, and the code that reads them is yet to load. */
export const lacksReaders = (element: Element): boolean =>
  !readers && ['diagram', 'jumps'].some((name) => element.hasAttribute(name));

export async function loadReaders(): Promise<void> {
  readers = await import('./readers.js');
}

/** An attribute as `parse` reads it, or undefined if the element lacks it. */
export function readAttribute<Value>(
  element: Element,
  attribute: string,
  parse: (text: string) => Value,
): Value | undefined {
  const text = element.getAttribute(attribute);
  if (text === null) return undefined;
  try {
    return parse(text);
  } catch (error) {
    const message = `The attribute "${attribute}" cannot be read. ${(error as Error).message}`;
    throw new PegError('invalid-attribute', message, { attribute });
  }
}

/** The words of a list, which spaces or commas separate. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** An attribute that is on by being there. Templates write "false" where they mean to leave it out. */
export function readSwitch(element: Element, attribute: string): boolean {
  return (element.getAttribute(attribute) ?? 'false') !== 'false';
}

/** The game that the attributes describe. With none, it is the 15-hole triangle. */
export function readGame(element: Element): Game {
  if (lacksReaders(element)) {
    throw new PegError('not-ready', 'This element is still loading. Await its "ready" first.');
  }
  for (const [attribute, others] of Object.entries(EXCLUDES)) {
    const other =
      element.hasAttribute(attribute) && others.find((name) => element.hasAttribute(name));
    if (other) {
      const message = `The attributes "${attribute}" and "${other}" clash. Keep only one of them.`;
      throw new PegError('invalid-attribute', message, { attribute, other });
    }
  }
  const read = <Value>(attribute: string, parse: (text: string) => Value): Value | undefined =>
    readAttribute(element, attribute, parse);

  const board = read('board', (id) => getBoard(id.trim().toLowerCase()));
  const { direction } =
    read('direction', (text) =>
      createGame({ direction: text.trim().toLowerCase() as Direction }),
    ) ?? {};
  const { start } =
    read('diagram', (text) => ({ start: readers!.parsePosition(text, { board }) })) ??
    read('empty', (text) => createGame({ board, empty: wordsOf(text) })) ??
    read('pegs', (text) => createGame({ board, pegs: wordsOf(text) })) ??
    createGame({ board, direction });
  const setup = { ...start, direction };
  const game =
    read('goal', (text) => createGame({ ...setup, goal: wordsOf(text) })) ?? createGame(setup);
  const playAll = (text: string): Game =>
    readers!
      .parseJumps(text, start, { direction })
      .reduce((played, jump) => play(played, jump), game);
  return read('game', parseGame) ?? read('jumps', playAll) ?? game;
}
