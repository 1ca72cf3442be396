// What symbols mean: as a legend such as "o = peg" says, or else as custom does.
import { PegError, shown } from '../../model/errors.js';
import type { Position } from '../../model/types.js';
import type { RuleOptions } from '../../rules/direction.js';
import { legalJumps } from '../../rules/jumps.js';
import { toPosition } from '../../rules/occupancy.js';
import { textError } from '../errors.js';
import { mayHoldJumps } from '../vocabulary.js';
import type { Drawing } from './boards.js';
import { BLANK } from './cells.js';

const SURE_PEG = /^(?:[●⬤◉■♟🔴🔵🟢🟠🟡🟣🟤p]|peg|true)$/iu;
const LIKELY_PEG = /^[x*#+@12i!|•⚫×✕]$/iu;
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

/** A drawing's position, with one of its symbols as the peg. */
export interface Pegs {
  readonly position: Position;
  readonly symbol?: string;
}

/** What the symbols in a drawing may mean. */
interface Meanings {
  /** The likeliest first. One alone is certain. */
  readonly likely: Pegs[];
  /** The one that custom picks, or why it picks none. */
  readonly customary: Position | PegError;
}

export function readPegs(
  { board, symbols }: Drawing,
  pegSymbol?: string,
  rules?: RuleOptions,
): Meanings {
  const withPegs = (symbol?: string): Pegs => ({
    position: toPosition(
      board,
      Uint8Array.from(symbols, (drawn) => Number(drawn === symbol)),
    ),
    symbol,
  });
  const only = (pegs: Pegs): Meanings => ({ likely: [pegs], customary: pegs.position });
  const used = [...new Set(symbols)].sort((a, b) => fullness(b) - fullness(a));
  const [fuller, other] = used;

  if (pegSymbol !== undefined) {
    const peg = [pegSymbol, pegSymbol.toLowerCase()].find((symbol) => used.includes(symbol));
    if (peg !== undefined || (other === undefined && fullness(fuller) <= 0))
      return only(withPegs(peg));
    throw textError('absent-peg-symbol', { pegSymbol: shown(pegSymbol), symbols: used.map(shown) });
  }
  if (other === undefined && fullness(fuller) > 0) return only(withPegs(fuller));
  if (other === undefined && (fullness(fuller) < 0 || HOLE_WHEN_ALONE.test(fuller)))
    return only(withPegs());

  const both = [withPegs(fuller), withPegs(other)];
  const count = ({ position }: Pegs): number => position.pegs.length;
  const decides = other !== undefined && customDecides(fuller, other, count(both[0]));
  const isStart = count(both[1]) === 1;
  if (decides && (isStart || !areUsedBothWays(fuller, other))) return only(both[0]);

  const playable = both.filter(({ position }) => legalJumps(position, rules).length > 0);
  const likely =
    playable.length === 1
      ? [...new Set([playable[0], ...both])]
      : decides
        ? both
        : both.toSorted((a, b) => count(b) - count(a));
  if (decides) return { likely, customary: both[0].position };
  if (playable.length === 1) {
    // One dot among rings is a vacancy. One ring among dots may as well be the last peg.
    const hasOneDot = count(likely[1]) === 1 && /^[.·_-]$/.test(likely[1].symbol ?? '');
    return hasOneDot ? only(likely[0]) : { likely, customary: likely[0].position };
  }
  const customary = textError('which-peg', {
    symbols: [fuller, other ?? 'x'].map((symbol) => (symbol === BLANK ? ' ' : shown(symbol))),
    pegs: both.map((pegs) => `${count(pegs)}`),
  });
  return { likely, customary };
}

/** Some draw the round pegs and cross out the holes, and some programs have 0 for a peg. */
const areUsedBothWays = (fuller: string, other: string): boolean =>
  /^[x*+#@12×✕]$/i.test(fuller) && !/^[.·○◯⚪□]$/u.test(other) && fullness(other) === 0;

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

const MOST_LEGEND_LINES = 12;
const LEGEND_LINE = /* @__PURE__ */ new RegExp(
  `^.{0,200}?\\b(?:${PEG}|${EMPTY})\\b.{0,200}`,
  'gim',
);

/** The few lines of a long text that may be its legend, so that each diagram need not read it all. */
export const legendLines = (text: string): string =>
  (text.match(LEGEND_LINE) ?? []).slice(0, MOST_LEGEND_LINES).join('\n');

/** What the text says of the symbols that are drawn. */
export function readLegend(text: string, drawn: readonly string[]): Legend {
  const spaced = text.replaceAll('\t', ' ');
  const symbolFor = (words: string, among: readonly string[]): string | undefined => {
    const entry = new RegExp(`${SYMBOL}${MEANS}(?:an? |the )?(?:${words})\\b`, 'giu');
    const reversed = new RegExp(
      `\\b(?:${words}) ?(?:=|:| is| are) ?["']?([^\\s"'\\d])["']?(?=[,;)]| *$| +\\p{L}{3})`,
      'gimu',
    );
    return [...spaced.matchAll(entry), ...spaced.matchAll(reversed)]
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

export const isLegend = (line: string, drawn: readonly string[]): boolean =>
  Object.values(readLegend(line, drawn)).some(Boolean) && !mayHoldJumps(line);
