// The ways in which people label a board's holes.
import { sameBoard } from '../../board/catalogue.js';
import { holeAt } from '../../board/holes.js';
import { parseHoleName } from '../../board/holeNames.js';
import type { Board, Hole } from '../../model/types.js';
import type { RuleOptions } from '../../rules/direction.js';
import { boundsOf, rowsOf } from '../positions/cells.js';
import type { RowLabels } from '../positions/decoration.js';
import type { Spelling } from './mentions.js';

/** Says which way play runs, and settles a text that could be read in two ways. */
export interface ParseJumpsOptions extends RuleOptions {
  /** The number of the first hole, or of the first row and column. */
  readonly numberFrom?: 0 | 1;
  /** Says that holes are coordinates, and which of the two comes first. */
  readonly axes?: 'column-row' | 'row-column';
}

export interface Numbering {
  /** A stable name, for errors. */
  readonly id: string;
  /** The options that pick it. */
  readonly options: ParseJumpsOptions;
  /** Believed only when no common numbering fits, and only after several legal jumps. */
  readonly rare?: boolean;
  readonly holeOf: (text: string) => Hole | undefined;
}

/** John Conway's letters for the English board, in reading order. */
const CONWAY = 'abcdefghijklmnopxPONMLKJIHGFEDCBA';

/** What a text itself says of how its holes are labelled. */
export interface Labelling extends ParseJumpsOptions, RowLabels {}

/** Every numbering that the spelling and the labelling allow, the likeliest first. */
export function numberingsOf(spelling: Spelling, board: Board, options: Labelling): Numbering[] {
  const lastRow = board.holes.at(-1)!.row;
  const at: Locate = (column, row) =>
    holeAt(board, column, options.fromBottom ? lastRow - row : row);
  const firsts = options.numberFrom === undefined ? ([1, 0] as const) : [options.numberFrom];
  const orders = options.axes ? [options.axes] : (['column-row', 'row-column'] as const);
  const coordinates = (pattern: RegExp): Numbering[] =>
    firsts.flatMap((first) => orders.map((axes) => byCoordinates(at, pattern, first, axes)));

  if (spelling === 'name')
    return byNames(at, board, options.lettered ? 'row-column' : options.axes);
  if (spelling === 'pair') return coordinates(/^(\d+),(\d+)$/);
  const digits = coordinates(/^(\d)(\d)$/);
  if (options.axes) return digits;
  if (spelling === 'character') return byCharacters(board, firsts);
  return [
    ...firsts.map((first) => byRows(board, first)),
    ...digits,
    ...firsts.map((first) => byCells(board, first)),
  ];
}

type Locate = (column: number, row: number) => Hole | undefined;

function byNames(at: Locate, board: Board, axes: ParseJumpsOptions['axes']): Numbering[] {
  const by =
    (locate: Locate) =>
    (text: string): Hole | undefined => {
      const name = text
        .toLowerCase()
        .replace(/^(\d+)([a-z])$/, '$2$1')
        .replace(/^([a-z]+)0/, '$1');
      if (!/^[a-z]+[1-9]\d*$/.test(name)) return undefined;
      const { column, row } = parseHoleName(name);
      return locate(column, row);
    };
  const own: Numbering = { id: 'names', options: { axes: 'column-row' }, holeOf: by(at) };
  const lettersAsRows: Numbering = {
    id: 'lettered-rows',
    options: { axes: 'row-column' },
    rare: !axes,
    holeOf: by((letter, number) => at(number, letter)),
  };
  if (axes) return [axes === 'column-row' ? own : lettersAsRows];
  // On a square lattice, swapping the axes would pass off a wrong game as its mirror image.
  return board.lattice === 'triangular' ? [own, lettersAsRows] : [own];
}

const alphabetIndex = (letter: string): number => parseInt(letter, 36) - 10;

const byRows = (board: Board, first: 0 | 1): Numbering => ({
  id: `holes-${first}`,
  options: { numberFrom: first },
  holeOf: (text) => (/^\d+$/.test(text) ? board.holes[Number(text) - first] : undefined),
});

/** As programs count, with the cells off the board included. */
function byCells(board: Board, first: 0 | 1): Numbering {
  const { left, width } = boundsOf(board.holes);
  return {
    id: `cells-${first}`,
    options: { numberFrom: first },
    rare: true,
    holeOf: (text) => {
      const cell = Number(text || NaN) - first;
      return holeAt(board, cell % (left + width), Math.floor(cell / (left + width)));
    },
  };
}

function byCoordinates(
  at: Locate,
  pattern: RegExp,
  first: 0 | 1,
  axes: ParseJumpsOptions['axes'],
): Numbering {
  return {
    id: `${axes}-${first}`,
    options: { numberFrom: first, axes },
    holeOf: (text) => {
      const [, one, other] = (pattern.exec(text) ?? []).map((part) => Number(part) - first);
      return axes === 'column-row' ? at(one, other) : at(other, one);
    },
  };
}

function byCharacters(board: Board, firsts: readonly (0 | 1)[]): Numbering[] {
  const by = (id: string, indexOf: (text: string) => number): Numbering => ({
    id,
    options: {},
    holeOf: (text) => (text.length === 1 ? board.holes[indexOf(text)] : undefined),
  });
  const isEnglish = sameBoard(board, 'english') || sameBoard(board, 'english-diagonal');
  return [
    by('letters', alphabetIndex),
    ...(isEnglish ? [by('conway', (text) => CONWAY.indexOf(text))] : []),
    ...firsts.map((first) => ({
      ...by(`hexadecimal-${first}`, (text) => parseInt(text, 16) - first),
      options: { numberFrom: first },
    })),
  ];
}

const FEWEST_HOLES_IN_A_KEY = 6;

/** A picture of the board with a label in each hole. */
export interface Key {
  readonly numbering: Numbering;
  /** The text without it. */
  readonly rest: string;
}

/** The key in a text: lines as long as the board's rows, in which no label comes twice. */
export function findKey(text: string, board: Board): Key | undefined {
  const lengths = rowsOf(board.holes).map((row) => row.length);
  if (board.holes.length < FEWEST_HOLES_IN_A_KEY || lengths.length < 3) return undefined;
  const lines = text.split('\n');
  const rows = lines.flatMap((line, index) => {
    const labels = line.match(/[\p{L}\d]+(?:,\d+(?=\)))?/gu);
    return labels ? { index, labels } : [];
  });
  for (let first = 0; first + lengths.length <= rows.length; first++) {
    if (lengths.some((length, row) => rows[first + row].labels.length !== length)) continue;
    const drawn = rows.slice(first, first + lengths.length);
    const labels = drawn.flatMap((row) => row.labels);
    const isCased = new Set(labels.map((label) => label.toLowerCase())).size < labels.length;
    const plain = (label: string): string =>
      (isCased ? label : label.toLowerCase()).replace(/^0+(?=\d)/, '');
    const holes = new Map(labels.map((label, index) => [plain(label), board.holes[index]]));
    if (holes.size < labels.length || !labels.every((label) => /^\p{L}$|\d/u.test(label))) continue;
    return {
      numbering: { id: 'key', options: {}, holeOf: (label) => holes.get(plain(label)) },
      rest: lines.toSpliced(drawn[0].index, drawn.at(-1)!.index - drawn[0].index + 1).join('\n'),
    };
  }
  return undefined;
}
