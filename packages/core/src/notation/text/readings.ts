// A text that is one thing, a diagram or a list of jumps, as readings of a game.
import { getBoard, sameBoard } from '../../board/catalogue.js';
import { withGoal, withStart } from '../../game/edits.js';
import { seek } from '../../game/history.js';
import { positionOf, statusOf } from '../../game/replay.js';
import { PegError, shown } from '../../model/errors.js';
import type { Game, HoleId, Jump } from '../../model/types.js';
import { isReverse } from '../../rules/direction.js';
import { LONGEST_TYPED } from '../cleanText.js';
import { attempt, textError } from '../errors.js';
import { readJumpLists, startsFitting } from '../jumps/parseJumps.js';
import { BLANK } from '../positions/cells.js';
import type { RowLabels } from '../positions/decoration.js';
import { readDiagram, type Diagram, type Drawn } from '../positions/parsePosition.js';
import { DATE, mayHoldJumps } from '../vocabulary.js';

/** One way to read a text. */
export interface Reading {
  /** Its jumps, unless it is a saved game, are ready to redo. */
  readonly game: Game;
  readonly kind: 'position' | 'jumps' | 'game';
  /** A stable code for what had to be guessed. Later releases may add values. */
  readonly doubt?: string;
  /** The symbol that was taken for a peg, where that is a guess. */
  readonly pegSymbol?: string;
  /** The parts of the text that were passed over, if any were. */
  readonly skipped?: string[];
}

/** The readings with more text passed over, and with a doubt if they have none yet. */
export const amended = (readings: Reading[], doubt?: string, skipped: string[] = []): Reading[] =>
  readings.map((reading) => ({
    ...reading,
    doubt: reading.doubt ?? doubt,
    skipped: [...skipped, ...(reading.skipped ?? [])],
  }));

export const readingsIn = (result: Reading[] | PegError): Reading[] =>
  result instanceof PegError ? [] : result;

/** A diagram's readings. If it may be on several boards, the one shown is among those tried. */
export function diagramIn(text: string, shown: Game, context?: string): Diagram {
  const diagram = attempt(() => readDiagram(text, { context, game: shown }));
  if (!(diagram instanceof PegError)) return diagram;
  if (diagram.code !== 'ambiguous-text') throw diagram;
  const { boards = [], reason } = diagram.details;
  const options = [shown.start.board, ...(boards as string[]).map(getBoard)]
    .map((board) => attempt(() => readDiagram(text, { board, context, game: shown })))
    .flatMap((one) => (one instanceof PegError ? [] : one));
  if (options.length === 0) throw diagram;
  return {
    ...options[0],
    readings: options.flatMap(({ readings }) =>
      readings.map((one) => ({ ...one, doubt: `${reason}` })),
    ),
  };
}

/** The goal stays if the board does. */
export const positionReading = ({ position, symbol, doubt }: Drawn, shown: Game): Reading => ({
  kind: 'position',
  game: withStart(shown, position),
  doubt,
  pegSymbol: doubt && symbol !== BLANK ? symbol : undefined,
});

const SOLUTION =
  /\b(?:solution|answer|lösung|solución|soluzione|oplossing)\b[^:]{0,20}:.*[\p{L}\d]|\b(?:moves|jumps) ?:.*\p{L}/iu;
const CAPTION =
  /^\W*(?:fig|diagram|puzzle|problem|board|position|start|finish|goal|source|pegs|holes|score|time|page|printed|sent from|posted|https?|©|\d+ (?:pegs|holes))|^[^\p{L}\d←-⇿]*\d{0,4}[^\p{L}\d←-⇿]*$/iu;

/** As in "7/31", "14:32" or "1.3.24". */
export const COUNTER = /^\W*\d+(?:[/:.]\d+){1,2}\W*$/;

/** Whether a solution may have been passed over. Below a diagram, all but a caption may be one. */
export function doubtAbout({ above, below }: Pick<Diagram, 'above' | 'below'>): string | undefined {
  const mayBeJumps = (line: string): boolean => mayHoldJumps(line) || SOLUTION.test(line);
  const mayBeSolution =
    above.some((line) => mayBeJumps(line) && !COUNTER.test(line)) ||
    below.some((line) => mayBeJumps(line) || !CAPTION.test(line.replace(DATE, '')));
  return mayBeSolution ? 'skipped-text' : undefined;
}

/** Whether a part passed over may be a jump, a row of a diagram, or a field of data that sets another start or goal. */
const mayMatter = (part: string): boolean =>
  mayHoldJumps(part) ||
  /^ *[xo.●○01](?: ?[xo.●○01]){2,} *$/i.test(part) ||
  /^(?:\/\/ )?(?:start|empty|goal|board):(?: [[{"\d]|$)/.test(part);

/** The jumps in a clean text, played from the game's cursor. */
export function jumpReadings(text: string, from: Game, labels: RowLabels = {}): Reading[] {
  const start = withStart(from, positionOf(from));
  const lists = readJumpLists(text, start.start, { ...labels, direction: from.direction }).filter(
    ({ jumps }) => jumps.length > 0,
  );
  if (lists.length === 0) throw textError('no-jumps', { text: shown(text.trim()) });
  // A spreadsheet turns the jump "1-6" into a date.
  const isDate = (part: string): boolean =>
    !part.replace(DATE, '').trim() && !text.trimStart().startsWith(part);
  return lists.flatMap(({ jumps, skipped, numbering }) => {
    const isUnsure = skipped.some((part) => mayMatter(part) || (numbering && isDate(part)));
    const doubt = lists.length > 1 ? 'which-numbering' : isUnsure ? 'skipped-text' : undefined;
    return { kind: 'jumps', game: withJumps(start, jumps), doubt, skipped };
  });
}

/** How many jumps lead from one count of pegs to another. It is negative if play runs the other way. */
export const jumpsApart = (game: Game, before: HoleId[], after: HoleId[]): number =>
  (isReverse(game) ? -1 : 1) * (before.length - after.length);

/** A goal that the jumps have passed by belongs to some other game, and would make this one lost. */
export function withJumps(start: Game, jumps: Jump[]): Game {
  const game = { ...start, jumps };
  const end = seek(game, jumps.length);
  const isPast =
    game.goal &&
    (statusOf(end) === 'stuck' || jumpsApart(game, positionOf(end).pegs, game.goal) <= 0);
  return isPast && statusOf(end) !== 'won' ? withGoal(game) : game;
}

/** The boards that most published solutions are for. */
const USUAL_BOARDS = ['triangle-5', 'english', 'european'];

/** A shorter list fits some vacancy by chance, and is more likely a slip. */
export const FEWEST_JUMPS_TO_PLACE = 4;

/** A book's solution often has another vacancy or board. Those that fit are offered, never assumed. */
export function jumpReadingsFromAnyStart(text: string, shown: Game): Reading[] {
  const fromShown = attempt(() => jumpReadings(text, shown));
  if (!(fromShown instanceof PegError)) return fromShown;
  if (text.length > LONGEST_TYPED) throw fromShown;
  // Letters run together are not even known for jumps until they are tried on their own board.
  if (fromShown.code !== 'illegal-jump' && !/(?:\b[a-px]{2}\W+){3}/i.test(text)) throw fromShown;
  const { board } = shown.start;
  const others = USUAL_BOARDS.filter((id) => !sameBoard(id, board)).map(getBoard);
  for (const boards of [[board], others]) {
    const readings = boards
      .flatMap((each) => startsFitting(text, each, shown))
      .flatMap((start) =>
        readingsIn(attempt(() => jumpReadings(text, withGoal(withStart(shown, start))))),
      )
      .filter(({ game }) => game.jumps.length >= FEWEST_JUMPS_TO_PLACE);
    if (readings.length > 0)
      return readings.map((reading) => ({ ...reading, doubt: 'other-start' }));
  }
  throw fromShown;
}
