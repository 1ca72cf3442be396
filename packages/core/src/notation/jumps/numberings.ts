// The ways in which people label a board's holes.
import { holeName } from '../../board/holeNames.js';
import { findHoleIndex, holeAt } from '../../board/holes.js';
import type { Board, Hole } from '../../model/types.js';
import { boundsOf } from '../positions/cells.js';
import type { Spelling } from './mentions.js';

/** Settles a text that could be read in two ways. */
export interface ParseJumpsOptions {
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

/** Every numbering that the spelling and the options allow, the likeliest first. */
export function numberingsOf(
  spelling: Spelling,
  board: Board,
  options: ParseJumpsOptions,
): Numbering[] {
  const firsts = options.numberFrom === undefined ? ([1, 0] as const) : [options.numberFrom];
  const orders = options.axes ? [options.axes] : (['column-row', 'row-column'] as const);
  const coordinates = (pattern: RegExp): Numbering[] =>
    firsts.flatMap((first) => orders.map((axes) => byCoordinates(board, pattern, first, axes)));

  if (spelling === 'name') return byNames(board, options);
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

function byNames(board: Board, { axes }: ParseJumpsOptions): Numbering[] {
  const named = (text: string): Hole | undefined => {
    const name = text.toLowerCase().replace(/^(\d+)([a-z])$/, '$2$1');
    return board.holes[findHoleIndex(board, name.replace(/^([a-z]+)0/, '$1')) ?? -1];
  };
  const own: Numbering = { id: 'names', options: { axes: 'column-row' }, holeOf: named };
  const lettersAsRows: Numbering = {
    id: 'lettered-rows',
    options: { axes: 'row-column' },
    rare: !axes,
    holeOf: (text) => {
      const [, letter, number] = /^([a-z])([1-9]\d?)$/i.exec(text) ?? [];
      return letter ? named(holeName(Number(number) - 1, alphabetIndex(letter))) : undefined;
    },
  };
  if (axes) return [axes === 'column-row' ? own : lettersAsRows];
  // On a square lattice, swapping the axes would pass off a wrong game as its mirror image.
  return board.lattice === 'square' ? [own] : [own, lettersAsRows];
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
  board: Board,
  pattern: RegExp,
  first: 0 | 1,
  axes: ParseJumpsOptions['axes'],
): Numbering {
  return {
    id: `${axes}-${first}`,
    options: { numberFrom: first, axes },
    holeOf: (text) => {
      const [, one, other] = (pattern.exec(text) ?? []).map((part) => Number(part) - first);
      return axes === 'column-row' ? holeAt(board, one, other) : holeAt(board, other, one);
    },
  };
}

function byCharacters(board: Board, firsts: readonly (0 | 1)[]): Numbering[] {
  const by = (id: string, indexOf: (text: string) => number): Numbering => ({
    id,
    options: {},
    holeOf: (text) => (text.length === 1 ? board.holes[indexOf(text)] : undefined),
  });
  return [
    by('letters', alphabetIndex),
    ...(board.id === 'english' ? [by('conway', (text) => CONWAY.indexOf(text))] : []),
    ...firsts.map((first) => ({
      ...by(`hexadecimal-${first}`, (text) => parseInt(text, 16) - first),
      options: { numberFrom: first },
    })),
  ];
}
