// Makes puzzles in the worker before they are asked for, so that the next one needs no wait.
import {
  randomBoard,
  type Board,
  type BoardOrId,
  type Direction,
  type RatedPuzzle,
} from '@peg/core';
import { generateRatedPuzzle } from '@peg/core/worker';

/** What kind of puzzle is wanted. */
export interface Order {
  readonly rating: number;
  /** Default: any of the mixed boards. */
  readonly board?: Board;
  /** A new shape on the board's lattice, in place of the board itself. */
  readonly isRandom?: boolean;
  readonly direction?: Direction;
}

const MIXED_BOARDS = ['english', 'european', 'triangle-6', 'hexagon-37'];
const MIXED_LATTICES = ['square', 'triangular'] as const;

function boardFor({ board, isRandom }: Order, seed: number): BoardOrId {
  if (board) return isRandom ? randomBoard({ seed, lattice: board.lattice }) : board;
  const choice = seed % (MIXED_BOARDS.length + MIXED_LATTICES.length);
  const lattice = MIXED_LATTICES.at(choice - MIXED_BOARDS.length);
  return MIXED_BOARDS.at(choice) ?? randomBoard({ seed, lattice });
}

async function make(order: Order, signal?: AbortSignal): Promise<RatedPuzzle> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { rating, direction } = order;
  return generateRatedPuzzle({ board: boardFor(order, seed), rating, direction, seed, signal });
}

const keyOf = ({ rating, board, isRandom, direction }: Order): string =>
  [rating, isRandom ? board?.lattice : board?.id, direction].join();

const ready = new Map<string, { puzzle: Promise<RatedPuzzle>; making: AbortController }>();

/** Begins a puzzle for each order that has none, and drops those made for any other. */
export function keepReady(orders: readonly Order[]): void {
  const wanted = new Map(orders.map((order) => [keyOf(order), order]));
  for (const [key, { making }] of ready) {
    if (wanted.has(key)) continue;
    making.abort();
    ready.delete(key);
  }
  for (const [key, order] of wanted) {
    if (ready.has(key)) continue;
    const making = new AbortController();
    const puzzle = make(order, making.signal);
    // Whoever takes the puzzle hears of a failure.
    puzzle.catch(() => undefined);
    ready.set(key, { puzzle, making });
  }
}

export function takePuzzle(order: Order): Promise<RatedPuzzle> {
  const made = ready.get(keyOf(order));
  ready.delete(keyOf(order));
  return made?.puzzle ?? make(order);
}
