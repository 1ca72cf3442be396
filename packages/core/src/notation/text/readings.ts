// What a text may mean, and how the parsers are tried without giving up at the first error.
import { getBoard, namedBoardIds } from '../../board/catalogue.js';
import { createGame } from '../../game/createGame.js';
import { withStart } from '../../game/edits.js';
import { sameGame } from '../../game/equality.js';
import { positionOf } from '../../game/replay.js';
import { PegError } from '../../model/errors.js';
import type { Board, BoardOrId, Game } from '../../model/types.js';
import type { ParseJumpsOptions } from '../jumps/numberings.js';
import { parseJumps } from '../jumps/parseJumps.js';
import { parsePosition, type ParsePositionOptions } from '../positions/parsePosition.js';

/** One way to read a text. */
export interface Reading {
  /** Its jumps, unless it is a saved game, are ready to redo. */
  readonly game: Game;
  readonly kind: 'position' | 'jumps' | 'game';
  /** A stable code for what had to be guessed. Later releases may add values. */
  readonly doubt?: string;
  /** The symbol that was taken for a peg, where that is a guess. */
  readonly pegSymbol?: string;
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

const doubted = (readings: Reading[], doubt: string): Reading[] =>
  readings.map((reading) => ({ doubt, ...reading }));

/** The plain reading, or if that is ambiguous, each different one that some option gives. */
function settle<Options>(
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
  return doubted(readings, String(plain.details.reason));
}

/** The boards that most published solutions are for. */
const USUAL_BOARDS = ['triangle-5', 'english', 'european'];

/** A shorter list fits some vacancy by chance, and is more likely a slip. */
const FEWEST_JUMPS_TO_PLACE = 4;
const MOST_CHARACTERS_REREAD = 100_000;

/** The jumps in a text, played from the game's cursor. */
export function readJumps(text: string, from: Game): Reading[] {
  const start = withStart(from, positionOf(from));
  return settle<ParseJumpsOptions>(
    (options) => {
      const jumps = parseJumps(text, start.start, options);
      return jumps.length > 0 ? [{ kind: 'jumps', game: { ...start, jumps } }] : [];
    },
    () =>
      ([undefined, 'column-row', 'row-column'] as const).flatMap((axes) =>
        ([1, 0] as const).map((numberFrom) => ({ numberFrom, axes })),
      ),
  );
}

/** A book's solution often has another vacancy or board. Those that fit are offered, never assumed. */
export function readJumpsFromAnyStart(text: string, shown: Game): Reading[] {
  const fromShown = attempt(() => readJumps(text, shown));
  if (!(fromShown instanceof PegError)) return fromShown;
  if (fromShown.code !== 'illegal-jump') throw fromShown;
  const { board } = shown.start;
  const others = USUAL_BOARDS.filter((id) => id !== board.id).map(getBoard);
  for (const boards of [[board], others]) {
    const readings = boards.flatMap((each) => readFromEachVacancy(text, each));
    if (readings.length > 0) return doubted(readings, 'other-start');
  }
  throw fromShown;
}

function readFromEachVacancy(text: string, board: Board): Reading[] {
  if (board.holes.length * text.length > MOST_CHARACTERS_REREAD) return [];
  return board.holes
    .map(({ id }) => attempt(() => readJumps(text, createGame({ board, empty: [id] }))))
    .flatMap(readingsIn)
    .filter(({ game }) => game.jumps.length >= FEWEST_JUMPS_TO_PLACE);
}

/** Pegs, holes and what is off the board, with a few to spare for separators. */
const MOST_SYMBOLS = 6;

const TRIANGLES = [
  'triangle-4',
  'triangle-5',
  'triangle-6',
  'triangle-7',
  'triangle-8',
  'triangle-9',
];

/** The positions that a diagram may show. The goal stays if the board does. */
export function readPositions(text: string, shown: Game): Reading[] {
  function read(options: ParsePositionOptions): Reading[] {
    const game = withStart(shown, parsePosition(text, options));
    return [{ kind: 'position', game, pegSymbol: options.pegSymbol }];
  }
  return settle<BoardOrId>(
    (board) =>
      settle<string>(
        (pegSymbol) => read({ board, pegSymbol }),
        () => commonSymbols(text),
      ),
    () => [shown.start.board, ...TRIANGLES, ...namedBoardIds],
  );
}

function commonSymbols(text: string): string[] {
  const counts = new Map<string, number>();
  for (const [symbol] of text.toLowerCase().matchAll(/-1|[^\s,[\]"]/gu)) {
    counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_SYMBOLS)
    .map(([symbol]) => symbol);
}
