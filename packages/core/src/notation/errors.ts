// Every way in which a text can be refused. Each has a stable `reason`, and its message is worded
// from its details alone, so that a host can word it in another way.
import { PegError, quote, type ErrorDetails } from '../model/errors.js';
import { describeRefusal, type RefusedJump } from '../rules/jumps.js';

interface Shown {
  text: string;
}

interface Count {
  row: number;
  cells: number;
  expected: number;
}

const quoted = (texts: string[], joint: string): string => texts.map(quote).join(joint);

const UNREADABLE = {
  'not-text': ({ value }: { value: string }) => `Expected text, but got ${value}.`,
  'no-jumps': ({ text }: Shown) =>
    `Found no jumps in "${text}". Name both ends of each, as in "d2-d4", "4-1" or "(3,1) to (3,3)".`,
  'no-diagram': ({ text }: Shown) =>
    `Found no diagram in "${text}". Write a row a line, as in "x x . x", ` +
    'with x for a peg and a dot for an empty hole.',
  'words-among-cells': ({ text }: Shown) =>
    `"${text}" puts words among the cells. Paste one diagram, with nothing in it but cells.`,
  'too-many-symbols': ({ count, symbols }: { count: number; symbols: string[] }) =>
    `This diagram has ${count} symbols (${quoted(symbols, ', ')}). ` +
    'Use one for a peg, one for an empty hole, and at most one for off the board.',
  'stray-symbol': (found: {
    board: string;
    symbols: string[];
    odd: string[];
    rows: string[];
    cells: string[];
  }) =>
    `This diagram fits ${found.board}, but has 3 symbols (${quoted(found.symbols, ', ')}). ` +
    `The odd one is ${found.odd.map((odd, at) => `"${odd}" in row ${found.rows[at]}, cell ${found.cells[at]}`).join(', or ')}. ` +
    'Use one symbol for a peg and one for an empty hole.',
  'short-row': ({ row, cells, expected }: Count) =>
    `Row ${row} has ${cells} cells, but the longest has ${expected}.`,
  'unknown-list': ({ cells }: { cells: number }) =>
    `No known board has ${cells} cells. Put each row on its own line.`,
  'several-diagrams': () => 'This text holds several diagrams. Paste one alone.',
  'not-aligned': () =>
    'The symbols of this diagram do not line up, and its rows fit no known board. ' +
    'Space them evenly. Or pass board.',
  'separate-parts': () =>
    'This diagram falls into separate parts. Paste one board alone, with a symbol in every hole.',
  'heading-rows': ({ text }: Shown) =>
    `Under "${text}" all rows have the same length, with ● for a peg, ` +
    '○ for an empty hole and · for off the board.',
  'absent-peg-symbol': ({ pegSymbol, symbols }: { pegSymbol: string; symbols: string[] }) =>
    `pegSymbol is "${pegSymbol}", but the holes hold ${quoted(symbols, ' and ')}.`,
  'random-seed': () =>
    'This is a random seed, which only Pegs can expand. Copy its game ID instead.',
  'id-length': (id: { width: number; height: number; expected: number; letters: number }) =>
    `A ${id.width}x${id.height} game ID has ${id.expected} letters, each P, H or O, ` +
    `but this one has ${id.letters}.`,
};

const AMBIGUOUS = {
  'which-numbering': (rivals: { readings: string[]; numberings: string[]; options: string[] }) =>
    `This text has two readings: ${rivals.readings
      .map(
        (jumps, at) =>
          `"${jumps}" with ${describeNumbering(rivals.numberings[at])} (pass ${rivals.options[at]})`,
      )
      .join(', or ')}.`,
  'which-peg': ({ symbols, pegs }: { symbols: string[]; pegs: string[] }) =>
    `This diagram has two readings: ${symbols.map((symbol, at) => `"${symbol}" as the peg gives ${pegs[at]} pegs`).join(', and ')}. ` +
    `Pass pegSymbol to choose, as in { pegSymbol: "${symbols[0]}" }.`,
  'which-board': ({ cells, boards }: { cells: number; boards: string[] }) =>
    `A list of ${cells} holes may be ${boards.join(' or ')}. ` +
    `Pass board to choose, as in { board: "${boards[0]}" }.`,
  'which-padding': ({ symbols }: { symbols: string[] }) =>
    `This diagram has two readings: ${quoted(symbols, ' or ')} may be what is off the board. ` +
    'Use spaces for what is off it. Or pass board to choose.',
  'lost-indents': ({ rows }: { rows: string }) =>
    `Rows of "${rows}" holes fit no known board, and have two readings: flush left, or ` +
    'centred with the indentation lost. Indent the rows. Or pass board to choose.',
  'miscounted-row': ({ row, cells, expected, board }: Count & { board: string }) =>
    `Row ${row} has ${cells} cells where ${board} has ${expected}, so this diagram has two ` +
    `readings: ${board} with a slip, or a custom board. Mend the row. Or pass board.`,
};

const BY_CODE = {
  'unreadable-text': UNREADABLE,
  'ambiguous-text': AMBIGUOUS,
  'text-too-long': {
    'too-long': ({ megabytes }: { megabytes: number }) =>
      `This text is over ${megabytes} MB, which is the most allowed.`,
  },
  'board-too-large': {
    'large-diagram': ({ most }: { most: number }) =>
      `This diagram is too large. A board has at most ${most} rows and ${most} columns.`,
  },
  'board-mismatch': {
    'other-rows': ({
      rows,
      boardRows,
      board,
    }: {
      rows: string;
      boardRows: string;
      board: string;
    }) =>
      `This diagram has rows of "${rows}" cells, which do not fit the rows of "${boardRows}" holes on ${board}.`,
    'other-board': ({ drawn, board }: { drawn: string; board: string }) =>
      `This text shows ${drawn}, not ${board}.`,
  },
  'unsupported-board': {
    'not-square': ({ board, lattice }: { board: string; lattice: string }) =>
      `A Pegs game ID holds only a square lattice, and ${board} is ${lattice}. Use formatPosition().`,
  },
  'unsupported-position': {
    'nothing-to-play': ({ pegs, empty }: { pegs: number; empty: number }) =>
      `Pegs opens only a position with two pegs or more and an empty hole, but this one has ` +
      `${pegs} and ${empty}. Use formatPosition().`,
  },
};

type Groups = (typeof BY_CODE)[keyof typeof BY_CODE];
type Reason<Group = Groups> = Group extends unknown ? keyof Group : never;
type Values<Name extends Reason> = Extract<Groups, Record<Name, unknown>>[Name] extends (
  ...values: infer Given
) => string
  ? Given
  : never;

export function textError<Name extends Reason>(reason: Name, ...[values]: Values<Name>): PegError {
  const [code, group] = Object.entries(BY_CODE).find(([, reasons]) => reason in reasons)!;
  const message = (group as Record<string, (values: unknown) => string>)[reason](values);
  return new PegError(code, message, { reason, ...(values as ErrorDetails) });
}

/** Why a written jump cannot be played: by the rules, or because of how it is written. */
export type WrittenFault =
  | RefusedJump
  | { readonly reason: 'unknown-hole'; readonly hole: string; readonly board: string }
  | { readonly reason: 'wrong-over'; readonly over: string; readonly hole: string }
  | { readonly reason: 'no-numbering'; readonly board: string }
  | { readonly reason: 'incomplete' | 'no-single-jump' };

/** A jump in a text. Its ends are holes' names, or as written where they name none. */
export interface JumpInText {
  readonly jumpIndex: number;
  readonly from: string;
  readonly to: string;
  readonly text?: string;
  /** Absent for the board's own names. */
  readonly numbering?: string;
}

export function illegalJump(jump: JumpInText, fault: WrittenFault): PegError {
  const { jumpIndex, text, numbering } = jump;
  const name = `Jump ${jumpIndex + 1}${text === undefined ? '' : `, "${text}",`}`;
  const how = numbering === undefined ? '' : ` (read with ${describeNumbering(numbering)})`;
  const message = `${name} cannot be played: ${describeFault(fault, jumpIndex)}${how}.`;
  return new PegError('illegal-jump', message, { ...jump, ...fault });
}

function describeFault(fault: WrittenFault, jumpIndex: number): string {
  switch (fault.reason) {
    case 'unknown-hole':
      return `there is no hole "${fault.hole}" on ${fault.board}`;
    case 'wrong-over':
      return `it passes over ${fault.over}, not ${fault.hole}`;
    case 'no-numbering':
      return (
        `no usual numbering of the holes on ${fault.board} fits this text. Check the board, and ` +
        'put a sign between the ends of each jump, as in "4-1"'
      );
    case 'incomplete':
      return 'it needs a hole to start from and a hole to land in';
    case 'no-single-jump':
      return `no one jump leads from diagram ${jumpIndex + 1} to the next`;
    default:
      return describeRefusal(fault);
  }
}

const NUMBERINGS: Record<string, string> = {
  names: 'the names of the holes',
  'lettered-rows': 'letters for rows',
  holes: 'holes numbered',
  cells: 'the cells of a grid numbered',
  'column-row': 'column-row coordinates',
  'row-column': 'row-column coordinates',
  letters: 'holes lettered from A',
  conway: "Conway's letters",
  hexadecimal: 'hexadecimal',
  key: 'the key in the text',
};

/** A numbering's id is its kind, and then its first number if it has one: `holes-1`. */
function describeNumbering(id: string): string {
  const [kind, first] = id.split(/-(?=\d)/);
  return NUMBERINGS[kind] + (first ? ` from ${first}` : '');
}

/** The result, or the `PegError` that was thrown instead. */
export function attempt<Result>(read: () => Result): Result | PegError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PegError) return error;
    throw error;
  }
}
