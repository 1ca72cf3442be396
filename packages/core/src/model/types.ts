/** A hole's name: its column letter (`aa` follows `z`) and its row number, with row 1 on top. */
export type HoleId = string;

/**
 * How holes line up. `square` has four directions and `triangular` six. `diagonal` is `square` with
 * its diagonals, so it has eight. Later releases may add values.
 */
export type Lattice = 'square' | 'triangular' | 'diagonal';

/**
 * Which way play runs. In reverse a peg jumps over an empty hole into an empty hole, and a new peg
 * fills the hole that it passed.
 */
export type Direction = 'forward' | 'reverse';

/** A hole, with its lattice coordinates counted from 0. */
export interface Hole {
  readonly id: HoleId;
  readonly column: number;
  readonly row: number;
}

/** One peg passing over a neighbouring hole. It takes the peg there or, in reverse, leaves one. */
export interface Jump {
  readonly from: HoleId;
  readonly over: HoleId;
  readonly to: HoleId;
}

/** Enough to name a jump, since the hole between follows from its ends. */
export type JumpEnds = Pick<Jump, 'from' | 'to'>;

/** A shape to play on. Its holes are in reading order. */
export interface Board {
  readonly id: string;
  readonly lattice: Lattice;
  readonly holes: Hole[];
}

/** A board, or the id of one in the catalogue. */
export type BoardOrId = Board | string;

/** The pegs on a board, in reading order. */
export interface Position {
  readonly board: Board;
  readonly pegs: HoleId[];
}

/** Exactly the pegs to leave. No goal means one peg anywhere or, in reverse, one empty hole. */
export type Goal = HoleId[];

/** A start and its history. Jumps from `cursor` on have been undone, and can be redone. */
export interface Game {
  readonly start: Position;
  readonly goal?: Goal;
  readonly jumps: Jump[];
  readonly cursor: number;
  /** Absent in forward play. */
  readonly direction?: 'reverse';
  /** Other lines that were played, each whole from the start. Absent until there is one. */
  readonly sideLines?: Jump[][];
  /** Who played what. Absent while every jump is the player's own, and no help has been seen. */
  readonly authorship?: Authorship;
}

/** Who played a jump: the player unaided, the player with help, a link's sender, or the solver. */
export type Author = 'player' | 'helped' | 'link' | 'solver';

/** A game's record of authors and help. Read it with `creditOf`, `authorsOf` and `hasSeenHelp`. */
export interface Authorship {
  /** The player has seen help, so each new jump of theirs is `helped`. */
  readonly helped: boolean;
  /** For each line of `linesOf`, a digit for each jump: 0 player, 1 helped, 2 link, 3 solver. */
  readonly lines: string[];
}

/** `stuck` means that no jump is left and the goal is not met. */
export type GameStatus = 'playing' | 'won' | 'stuck';

/** Where to draw a hole: neighbours are 1 apart, and y grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}
