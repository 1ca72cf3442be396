// What symbols mean: as a legend such as "o = peg" says, or else as custom does.
import { shown } from '../../model/errors.js';
import type { Position } from '../../model/types.js';
import { legalJumps } from '../../rules/jumps.js';
import { toPosition } from '../../rules/occupancy.js';
import { textError } from '../errors.js';
import type { Drawing } from './boards.js';
import { BLANK } from './cells.js';

const SURE_PEG = /^(?:[●⬤◉■♟🔴🔵🟢🟠🟡🟣🟤p]|peg|true)$/iu;
const LIKELY_PEG = /^[x*#+@12i!•⚫×✕]$/iu;
const SURE_HOLE = /^(?:[␣_he-]|-1|hole|empty|false|null|none|nil)$/iu;
const HOLE_WHEN_ALONE = /^[○◯⚪□.·0]$/u;

/** Of two symbols the fuller is the peg. Rings and dots tie, since people use both for both. */
function fullness(symbol: string): number {
  if (SURE_PEG.test(symbol)) return 2;
  if (LIKELY_PEG.test(symbol)) return 1;
  return SURE_HOLE.test(symbol) ? -1 : 0;
}

function customDecides(fuller: string, other: string, fullerCount: number): boolean {
  // Some cross out the one vacancy on a board of round pegs.
  const crossedOut = /^[x+]$/.test(fuller) && other === 'o' && fullerCount === 1;
  const bothFaint = /^[.·]$/.test(fuller) && /^[_-]$/.test(other);
  return fullness(fuller) > fullness(other) && !crossedOut && !bothFaint;
}

export const mayBeOffBoard = (symbol: string): boolean =>
  !SURE_PEG.test(symbol) && !/^[○◯]$/.test(symbol);

export const isAlwaysOffBoard = (symbol: string): boolean =>
  /^(?:-1|null|none|nil|invalid)$/.test(symbol);

export const isOftenPeg = (symbol: string): boolean => /^[x*1@+]$/.test(symbol);

export const isOftenOffBoard = (symbol: string): boolean =>
  /^[␣.·#_~⬛⬜29-]$/u.test(symbol) || isAlwaysOffBoard(symbol);

/** Whether people use the symbol for anything at all: a peg, a hole or what is off the board. */
export const isFamiliar = (symbol: string): boolean =>
  fullness(symbol) !== 0 ||
  symbol === 'o' ||
  HOLE_WHEN_ALONE.test(symbol) ||
  isOftenOffBoard(symbol);

/** The position in a drawing of one or two symbols. */
export function readPegs({ board, symbols }: Drawing, pegSymbol?: string): Position {
  const withPegs = (peg?: string): Position =>
    toPosition(
      board,
      Uint8Array.from(symbols, (symbol) => Number(symbol === peg)),
    );
  const used = [...new Set(symbols)].sort((a, b) => fullness(b) - fullness(a));
  const [fuller, other] = used;

  if (pegSymbol !== undefined) {
    const peg = [pegSymbol, pegSymbol.toLowerCase()].find((symbol) => used.includes(symbol));
    if (peg !== undefined || (other === undefined && fullness(fuller) <= 0)) return withPegs(peg);
    throw textError('absent-peg-symbol', { pegSymbol: shown(pegSymbol), symbols: used.map(shown) });
  }
  if (other === undefined) {
    if (fullness(fuller) > 0) return withPegs(fuller);
    if (fullness(fuller) < 0 || HOLE_WHEN_ALONE.test(fuller)) return withPegs();
  } else if (customDecides(fuller, other, withPegs(fuller).pegs.length)) {
    return withPegs(fuller);
  }

  const readings = [withPegs(fuller), withPegs(other)];
  const playable = readings.filter((position) => legalJumps(position).length > 0);
  if (playable.length === 1) return playable[0];
  throw textError('which-peg', {
    symbols: [fuller, other ?? 'x'].map((symbol) => (symbol === BLANK ? ' ' : shown(symbol))),
    pegs: readings.map(({ pegs }) => `${pegs.length}`),
  });
}

const MEANS =
  ' {0,3}(?:[=:]|[=-]?>| -| (?:is|are|means|marks|denotes|represents|(?:stands )?for)) {0,3}';
const PEG = '(?:peg|marble|pin|ball|stone|piece)s?|occupied|filled';
const EMPTY = 'empty|vacant|vacancy|holes?(?! with)';

/** A sign that stands alone, but not the label in "Figure 2: pegs". */
const SYMBOL = `(?<![^\\s(,])(?!(?<=\\p{L} )\\d ?[:-])["']?([^\\s"'])["']?`;

interface Legend {
  readonly peg?: string;
  readonly empty?: string;
}

/** What the text says of the symbols that are drawn. */
export function readLegend(text: string, drawn: readonly string[]): Legend {
  const spaced = text.replaceAll('\t', ' ');
  const symbolFor = (words: string, among: readonly string[]): string | undefined => {
    const entry = new RegExp(`${SYMBOL}${MEANS}(?:an? |the )?(?:${words})\\b`, 'giu');
    return [...spaced.matchAll(entry)]
      .flatMap(([, symbol]) => [symbol, symbol.toLowerCase()])
      .find((symbol) => among.includes(symbol));
  };
  // In "1 is empty", the digit is more likely a hole's number.
  const signs = drawn.filter((symbol) => !/\d/.test(symbol));
  return { peg: symbolFor(PEG, drawn), empty: symbolFor(EMPTY, signs) };
}

/** The peg's symbol among those in the holes, if the legend names it or the only other. */
export function pegByLegend(
  { peg, empty }: Legend,
  symbols: readonly string[],
): string | undefined {
  if (peg !== undefined || empty === undefined || !symbols.includes(empty)) return peg;
  return symbols.find((symbol) => symbol !== empty);
}
