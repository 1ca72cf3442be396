// Tells what a pasted text is: a saved game, a position, a list of jumps, or several of these.
import { isCustom } from '../../board/defineBoard.js';
import { parseHoleName } from '../../board/holeNames.js';
import { createGame } from '../../game/createGame.js';
import { withDirection, withStart } from '../../game/edits.js';
import { sameGame, sameStart } from '../../game/equality.js';
import { positionOf } from '../../game/replay.js';
import { withLattice } from '../../game/reshape.js';
import { PegError } from '../../model/errors.js';
import { checkOptions } from '../../model/options.js';
import type { Game, Jump } from '../../model/types.js';
import { isReverse } from '../../rules/direction.js';
import { legalJumps } from '../../rules/jumps.js';
import { cleanText, evenLines, LONGEST_TYPED } from '../cleanText.js';
import { attempt } from '../errors.js';
import { HEADING } from '../positions/parsePosition.js';
import { parseGame } from '../saves/savedGame.js';
import { mayHoldJumps, namesJumps } from '../vocabulary.js';
import { hasDrawnRow, looksDrawn, passagesOf } from './passages.js';
import {
  amended,
  diagramIn,
  doubtAbout,
  FEWEST_JUMPS_TO_PLACE,
  jumpReadings,
  jumpReadingsFromAnyStart,
  positionReading,
  readingsIn,
  type Reading,
} from './readings.js';
import { readSolution } from './solutions.js';

/** Where a text is read. */
export interface ReadTextOptions {
  /** Jumps are read from this game's position. Default: the usual start of the 15-hole triangle. */
  readonly game?: Game;
}

/**
 * Every likely reading of a text, the likeliest first. One reading with no `doubt` is certain, and
 * anything else is for the player to choose from. Throws a `PegError` if there is none.
 */
export function readText(text: string, options: ReadTextOptions = {}): Reading[] {
  const clean = cleanText(text);
  checkOptions(options, ['game']);
  const shown = options.game ?? createGame();
  positionOf(shown);
  const all = savedGamesIn(clean) ?? readByAnyRules(evenLines(text), shown);
  const readings = all.filter(
    (one, index) => all.findIndex(({ game }) => sameGame(game, one.game)) === index,
  );
  return readings.map(({ kind, game, doubt, pegSymbol, skipped = [] }) => {
    const named = [...new Set(skipped.map((part) => part.trim().replace(/^\/\/ /, '')))].filter(
      (part) => /[^\s[\]{}(),;."'`=_*-]/.test(part),
    );
    return {
      kind,
      game,
      ...(doubt && { doubt }),
      ...(pegSymbol && { pegSymbol }),
      ...(named.length > 0 && { skipped: named }),
    };
  });
}

/** One diagonal jump among straight ones is more likely a slip. */
const FEWEST_DIAGONAL_JUMPS = 2;

/** Jumps that the game shown forbids may be diagonal, or run the other way. That is never assumed. */
function readByAnyRules(raw: string, shown: Game): Reading[] {
  const asShown = attempt(() => readNotation(raw, shown));
  if (!(asShown instanceof PegError)) return asShown.flatMap((one) => withLikelyRules(one, shown));
  if (asShown.code !== 'illegal-jump' || raw.length > LONGEST_TYPED) throw asShown;
  const here = withStart(shown, positionOf(shown));
  // A game in the other direction fails at its first jump.
  const turned =
    asShown.details.jumpIndex === 0
      ? [withDirection(shown, isReverse(shown) ? 'forward' : 'reverse')]
      : [];
  const isSquare = here.start.board.lattice === 'square';
  const diagonal = isSquare ? [here, ...turned].map((game) => withLattice(game, 'diagonal')) : [];
  for (const other of [...turned, ...diagonal]) {
    const fewest = diagonal.includes(other) ? FEWEST_DIAGONAL_JUMPS : 0;
    const readings = readingsIn(attempt(() => readNotation(raw, other))).filter(
      ({ game: { jumps } }) =>
        jumps.length >= FEWEST_JUMPS_TO_PLACE && jumps.filter(isDiagonal).length >= fewest,
    );
    if (readings.length > 0) return readings.map((one) => ({ ...one, doubt: 'other-rules' }));
  }
  throw asShown;
}

/** A diagram that looks meant for other rules is offered with those first, and then as it was read. */
function withLikelyRules(reading: Reading, shown: Game): Reading[] {
  const { kind, game, skipped = [] } = reading;
  if (kind !== 'position') return [reading];
  const { board, pegs } = game.start;
  let likely = game;
  if (board.lattice === 'square' && skipped.some((part) => /\bdiagonal/i.test(part))) {
    likely = withLattice(game, 'diagonal');
  }
  const isOnlyForward =
    isReverse(game) &&
    legalJumps(likely.start, game).length === 0 &&
    legalJumps(likely.start).length > 0 &&
    !sameStart(game, withStart(shown, positionOf(shown)));
  if (isOnlyForward) likely = createGame({ board: likely.start.board, pegs });
  if (likely === game) return [reading];
  return amended([{ ...reading, game: likely }, reading], 'other-rules');
}

function isDiagonal({ from, to }: Jump): boolean {
  const [a, b] = [from, to].map(parseHoleName);
  return a.column !== b.column && a.row !== b.row;
}

/** A hole's name, or a number above 2 beside a dash, arrow or comma. Diagrams have neither. */
const WRITTEN_JUMP = /\b[a-z]\d\d?\b|[3-9][-–>→,]|\d[-–>→]+[3-9]|\d\)/i;

/** A longer text is not searched for diagrams among its jumps. The largest diagram fits in half. */
const LONGEST_IN_PARTS = 200_000;

function readNotation(raw: string, shown: Game): Reading[] {
  const diagram = attempt(() => diagramIn(raw, shown));
  const whole = diagram instanceof PegError ? undefined : diagram;
  const passages = raw.length > LONGEST_IN_PARTS ? undefined : passagesOf(raw);
  const solution = passages && readSolution(cleanText(raw), passages, shown, whole);
  if (solution) return solution;

  const text = cleanText(passages?.flatMap(({ lines }) => lines).join('\n') ?? raw).replace(
    HEADING,
    '',
  );
  const positions = whole
    ? amended(
        whole.readings.map((drawn) => positionReading(drawn, shown)),
        doubtAbout(whole),
        [...whole.above, ...whole.below],
      )
    : [];
  const [isWritten, isDrawn] = [WRITTEN_JUMP.test(text), hasDrawnRow(text)];
  const isPlainDiagram =
    whole && !isCustom(whole.readings[0].position.board) && !/[3-9]/.test(text);
  const jumps = attempt(() =>
    isPlainDiagram ? jumpReadings(text, shown) : jumpReadingsFromAnyStart(text, shown),
  );
  if (!(jumps instanceof PegError)) {
    return !whole || isWritten || jumps[0].game.jumps.length > 2
      ? jumps
      : amended([...positions, ...jumps], 'diagram-or-jumps');
  }
  // The "7x7" that opens a faulty game ID is no jump.
  const fault = diagram instanceof PegError && diagram.details.reason;
  if (fault === 'id-length' || fault === 'random-seed') throw diagram;
  // A short list with a slip in it can even pass for a diagram of some odd little board.
  const meantJumps = whole
    ? isWritten && !isDrawn && isCustom(whole.readings[0].position.board)
    : isWritten || !isDrawn;
  if (jumps.code !== 'unreadable-text' && meantJumps) throw jumps;
  if (!whole) throw diagram;
  return positions;
}

/** A version and a board's id. Three letters tell the id from the hole in the jump `v1-v3`. */
const SAVED_GAME = /\b[vV]\d{1,4}-[a-z]{3}(?:[a-z\d-]*[a-z\d])?/g;
const MOST_SAVED_GAMES = 10;

/** The saved games in a text, a link or a sentence. Undefined if there is none. */
function savedGamesIn(text: string): Reading[] | undefined {
  const found = [...new Set(text.match(SAVED_GAME))].slice(0, MOST_SAVED_GAMES);
  const games = found.map((saved) => attempt(() => parseGame(saved.toLowerCase())));
  const whole = games.flatMap((game) => (game instanceof PegError ? [] : game));
  // A word such as "v2-final" is no damaged game, unless the text was cut off there.
  const damaged = games.find(
    (game, at) =>
      game instanceof PegError &&
      (found[at].split('-').length > 2 || text.trimEnd().endsWith(found[at])),
  );
  if (whole.length === 0) {
    if (damaged) throw damaged;
    return undefined;
  }
  const isSaved = (word: string): boolean =>
    found.some((saved, at) => word.includes(saved) && !(games[at] instanceof PegError));
  const skipped = text.replace(/\S+/g, (word) => (isSaved(word) ? '\n' : word)).split('\n');
  const mayHoldMore =
    skipped.some((line) => namesJumps(line) && mayHoldJumps(line)) || looksDrawn(skipped);
  const doubt = whole.length > 1 ? 'several-games' : mayHoldMore ? 'skipped-text' : undefined;
  return whole.map((game) => ({ kind: 'game', game, doubt, skipped }));
}
