import { listed } from './listed.js';
import { counted } from './plural.js';

/** The player's own text, cut short if it is long. */
interface Quoted {
  text: string;
}

/** Rows and cells count from 1. */
interface RowCount {
  row: number;
  cells: number;
  expected: number;
}

/** `board` is the words of `editorBoardInError`. A custom board has no `boardName`. */
interface OnBoard {
  board: string;
  boardName?: string;
}

/** How the holes were taken to be labelled. docs/reference/notation.md has an example of each. */
export type NumberingKind = keyof typeof NUMBERINGS;

/**
 * Why a pasted text was refused. Each key is `text` and then the error's `code` or its
 * `details.reason`, and is given the error's details.
 */
export interface TextErrorMessages {
  /** For a cause that has no message of its own. */
  textUnreadable: string;
  textTooLong: (limit: { megabytes: number }) => string;
  /** `reason` is `holes` if `most` counts holes. Otherwise it counts rows, and columns. */
  textBoardTooLarge: (limit: { reason: string; most: number }) => string;
  textDamagedGame: string;
  textNewerVersion: string;
  textNoJumps: (found: Quoted) => string;
  textNoDiagram: (found: Quoted) => string;
  textWordsAmongCells: (found: Quoted) => string;
  textTooManySymbols: (found: { count: number; symbols: string[] }) => string;
  /** One of the `strays`, which are one or two, is the slip. */
  textStraySymbol: (
    found: OnBoard & { strays: { symbol: string; row: number; cell: number }[] },
  ) => string;
  textShortRow: (found: RowCount) => string;
  textMiscountedRow: (found: RowCount & OnBoard) => string;
  textUnknownList: (found: { cells: number }) => string;
  textSeveralDiagrams: string;
  textNotAligned: string;
  textSeparateParts: string;
  textHeadingRows: (heading: Quoted) => string;
  textWhichPadding: (found: { symbols: string[] }) => string;
  textLostIndents: string;
  textRandomSeed: string;
  textIdLength: (id: {
    width: number;
    height: number;
    expected: number;
    letters: number;
  }) => string;

  /** `number` counts from 1. One of the messages below follows it, and says why. */
  textIllegalJump: (jump: { number: number; text?: string }) => string;
  textNotInLine: string;
  textNoPeg: (fault: { hole: string }) => string;
  textNothingToJump: (fault: { hole: string }) => string;
  /** Only in reverse play. */
  textPegBetween: (fault: { hole: string }) => string;
  textLandingFilled: (fault: { hole: string }) => string;
  textUnknownHole: (fault: OnBoard & { hole: string }) => string;
  /** The jump passes over `over`, but the text says `hole`. */
  textWrongOver: (fault: { over: string; hole: string }) => string;
  textNoNumbering: (fault: OnBoard) => string;
  textIncomplete: string;
  textNoSingleJump: string;
  /** Follows the cause, unless the text uses the holes' own names. Numbers begin at `first`. */
  textNumbering: (numbering: { kind: NumberingKind; first?: number }) => string;
}

const inQuotes = (symbols: string[]): string[] => symbols.map((symbol) => `"${symbol}"`);

const NUMBERINGS = {
  holes: 'the holes numbered',
  cells: 'every cell of the grid numbered',
  'column-row': 'column and then row, counted',
  'row-column': 'row and then column, counted',
  hexadecimal: 'the holes numbered in hexadecimal',
  letters: 'the holes lettered from A',
  'lettered-rows': 'letters for the rows',
  conway: "Conway's letters",
  key: 'the key in the text',
};

export const textErrorMessages: TextErrorMessages = {
  textUnreadable: 'This text could not be read as a diagram, a saved game or jumps.',
  textTooLong: ({ megabytes }) => `This text is too long. The most is ${megabytes} MB.`,
  textBoardTooLarge: ({ reason, most }) =>
    `A board has at most ${reason === 'holes' ? counted(most, 'hole') : `${most} rows and ${most} columns`}.`,
  textDamagedGame: 'This saved game was cut short or changed. Copy the whole text again.',
  textNewerVersion: 'This game was saved by a newer version. Update to open it.',
  textNoJumps: ({ text }) => `Found no jumps in "${text}". Write them as in "d2-d4" or "4 to 1".`,
  textNoDiagram: ({ text }) =>
    `Found no diagram in "${text}". Write a row a line, as in "x x . x", with x for a peg and a dot for an empty hole.`,
  textWordsAmongCells: ({ text }) => `"${text}" puts words among the cells. Take the words out.`,
  textTooManySymbols: ({ count, symbols }) =>
    `This diagram has ${count} symbols (${inQuotes(symbols).join(', ')}). Use one for a peg, one for an empty hole, and at most one for off the board.`,
  textStraySymbol: ({ board, strays }) =>
    `This diagram fits ${board}, but has a third symbol: ${listed(
      strays.map(({ symbol, row, cell }) => `"${symbol}" in row ${row}, cell ${cell}`),
      'or',
    )}. Use one symbol for a peg and one for an empty hole.`,
  textShortRow: ({ row, cells, expected }) =>
    `Row ${row} has ${counted(cells, 'cell')}, but the longest has ${expected}.`,
  textMiscountedRow: ({ row, cells, expected, board }) =>
    `Row ${row} has ${counted(cells, 'cell')} where ${board} has ${expected}. Mend the row.`,
  textUnknownList: ({ cells }) =>
    `No known board has ${counted(cells, 'cell')}. Put each row on its own line.`,
  textSeveralDiagrams: 'This text holds several diagrams. Put a blank line between them.',
  textNotAligned:
    'The symbols of this diagram do not line up, and its rows fit no known board. Space them evenly.',
  textSeparateParts:
    'This diagram falls into separate parts. Paste one board, with a symbol in every hole.',
  textHeadingRows: ({ text }) =>
    `Under "${text}" all rows must have the same length, with ● for a peg, ○ for an empty hole and · for off the board.`,
  textWhichPadding: ({ symbols }) =>
    `Either ${listed(inQuotes(symbols), 'or')} may be what is off the board. Use spaces for what is off it.`,
  textLostIndents:
    'These rows fit no known board, and may have lost their indentation. Indent the rows.',
  textRandomSeed: 'This is a random seed, which only Pegs can expand. Copy its game ID instead.',
  textIdLength: ({ width, height, expected, letters }) =>
    `A ${width}x${height} game ID has ${expected} letters, each P, H or O, but this one has ${letters}.`,

  textIllegalJump: ({ number, text }) =>
    `Jump ${number}${text ? `, "${text}",` : ''} cannot be played.`,
  textNotInLine: 'A jump runs along a line, over one hole, into the hole just beyond.',
  textNoPeg: ({ hole }) => `There is no peg in ${hole} to move.`,
  textNothingToJump: ({ hole }) => `There is no peg in ${hole} to jump over.`,
  textPegBetween: ({ hole }) =>
    `There is a peg in ${hole}, and a reverse jump passes over an empty hole.`,
  textLandingFilled: ({ hole }) => `It lands in ${hole}, which is not empty.`,
  textUnknownHole: ({ hole, board }) => `There is no hole "${hole}" on ${board}.`,
  textWrongOver: ({ over, hole }) => `It passes over ${over}, not ${hole}.`,
  textNoNumbering: ({ board }) => `No usual numbering of the holes on ${board} fits this text.`,
  textIncomplete: 'It needs a hole to start from and a hole to land in.',
  textNoSingleJump: 'No one jump leads from its diagram to the next.',
  textNumbering: ({ kind, first }) =>
    `The text was read with ${NUMBERINGS[kind]}${first === undefined ? '' : ` from ${first}`}.`,
};
