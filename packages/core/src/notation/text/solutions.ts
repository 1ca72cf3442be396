// Reads a text of several parts, as books print them: a diagram and its jumps, a start and a
// finish, or a diagram for each position.
import { sameBoard } from '../../board/catalogue.js';
import { isCustom } from '../../board/defineBoard.js';
import { withGoal, withStart } from '../../game/edits.js';
import { seek } from '../../game/history.js';
import { positionOf } from '../../game/replay.js';
import { PegError } from '../../model/errors.js';
import type { Game, Position } from '../../model/types.js';
import { isReverse } from '../../rules/direction.js';
import { legalJumps } from '../../rules/jumps.js';
import { occupancyOf } from '../../rules/occupancy.js';
import { cleanText } from '../cleanText.js';
import { attempt } from '../errors.js';
import { jumpsBetween } from '../jumps/diagramSeries.js';
import { isProse } from '../positions/diagramLines.js';
import { readDiagram, type Diagram, type Drawn } from '../positions/parsePosition.js';
import { FEWEST_HOLES_TO_MEND } from '../positions/slips.js';
import { isFamiliar, legendLines } from '../positions/symbols.js';
import { mayHoldJumps } from '../vocabulary.js';
import { blocksOf, LEADS_ON, looksDrawn, type Passage } from './passages.js';
import {
  amended,
  COUNTER,
  diagramIn,
  doubtAbout,
  jumpReadings,
  jumpsApart,
  positionReading,
  readingsIn,
  withJumps,
  type Reading,
} from './readings.js';

/** A diagram among the parts of a text. */
interface Figure extends Diagram {
  readonly text: string;
  /** The passage that it is in. */
  readonly index: number;
}

const FINISH = /\b(?:finish|goal|end|final|target|after|ziel|ende|fin|arrivée)\b/i;

/** A diagram comes early, after at most a title, a key or the list itself. */
const MOST_PASSAGES_TRIED = 12;

/** Lines on either side of a diagram. */
type Around = Pick<Diagram, 'above' | 'below'>;

/** A text taken apart. */
interface Parts {
  readonly text: string;
  readonly shown: Game;
  readonly figures: Figure[];
  /** Each reading of the first diagram, with the later diagrams read in the same way. */
  readonly starts: { drawn: Drawn; later: (Position | undefined)[] }[];
  /** The passages with no diagram, where the jumps are, on either side of the first diagram. */
  readonly written: Around;
  /** The words in the diagrams' own passages. */
  readonly captions: Around;
}

/** Undefined if the text is only one diagram, or only jumps. `whole` is all of it as one diagram. */
export function readSolution(
  text: string,
  passages: Passage[],
  shown: Game,
  whole?: Diagram,
): Reading[] | undefined {
  const isKnown = ({ position, doubt }: Drawn): boolean =>
    !isCustom(position.board) && doubt !== 'near-known-board';
  if (passages.length === 1 && whole?.readings.some(isKnown)) return undefined;
  const figures = figuresIn(text, passages, shown);
  const [first] = figures;
  if (!first || (whole && figures.length === 1 && isOnlyPartOf(whole, first))) return undefined;

  const linesIn = (wanted: (index: number) => boolean): string[] =>
    passages.flatMap(({ lines }, index) =>
      wanted(index) && !figures.some((figure) => figure.index === index) ? lines : [],
    );
  const parts: Parts = {
    text,
    shown,
    figures,
    starts: first.readings.map((drawn) => ({
      drawn,
      later: figures.slice(1).map((figure) => alike(figure, drawn)),
    })),
    written: {
      above: linesIn((index) => index < first.index),
      below: linesIn((index) => index > first.index),
    },
    captions: {
      above: figures.flatMap(({ above }) => above),
      below: figures.flatMap(({ below }) => below),
    },
  };
  return asIllustrations(parts) ?? fromFirstDiagram(parts);
}

/** If the whole text shows another position, what looked like jumps were more of its rows. */
function isOnlyPartOf(whole: Diagram, figure: Figure): boolean {
  const isSame = whole.readings.some((one) =>
    figure.readings.some((other) => samePosition(one.position, other.position)),
  );
  return !isSame && (isOnKnownBoard(whole) || !isOnKnownBoard(figure));
}

const playLines = (lines: string[], from: Game, { labels }: Figure): Reading[] | PegError =>
  attempt(() => jumpReadings(cleanText(lines.join('\n')), from, labels));

const passingOver = (readings: Reading[], unread: Around, doubt = doubtAbout(unread)): Reading[] =>
  amended(readings, doubt, [...unread.above, ...unread.below]);

/** Below some jumps from the position shown, diagrams may only show where they have led. */
function asIllustrations(parts: Parts): Reading[] | undefined {
  const { shown, figures, starts, written, captions } = parts;
  if (written.above.length === 0) return undefined;
  const played = playLines([...written.above, ...written.below], shown, figures[0]);
  const readings = readingsIn(played).filter(({ game }) =>
    starts.some(({ drawn, later }) =>
      [drawn.position, ...later].every((position) => passesThrough(game, position)),
    ),
  );
  return readings.length > 0 ? passingOver(readings, captions) : undefined;
}

/** The first diagram as a start: with written jumps, or else with later diagrams, or else alone. */
function fromFirstDiagram(parts: Parts): Reading[] {
  const { text, shown, figures, starts, written, captions } = parts;
  const games = starts.map(({ drawn: { position } }) => {
    const game = withStart(shown, position);
    return samePosition(position, positionOf(shown)) ? game : withGoal(game);
  });
  const series = games.map((game, at) => attempt(() => seriesOf(game, starts[at].later)));
  const jumpsDrawn = series.map((readings) => readingsIn(readings)[0]?.game.jumps.length ?? 0);

  let fault: PegError | undefined;
  for (const { lines, unread } of placesForJumps(parts)) {
    const results = games.map((game) => playLines(lines, game, figures[0]));
    const readings = results.flatMap((result, at) =>
      readingsIn(result)
        .filter(({ game }) => game.jumps.length >= jumpsDrawn[at])
        .map((reading) => withFigures(reading, starts[at].drawn, starts[at].later, figures)),
    );
    if (readings.length > 0) {
      return passingOver(readings, unread, readings.length > 1 ? 'which-peg' : undefined);
    }
    const error = results[0];
    const wereJumps = lines !== captions.below && !isCaption(lines);
    if (wereJumps && error instanceof PegError && error.code === 'illegal-jump') fault ??= error;
  }

  const unread = {
    above: [...written.above, ...captions.above],
    below: [...captions.below, ...written.below],
  };
  const played = series.flatMap(readingsIn);
  if (played.length > 0) {
    const said = [...unread.above, ...unread.below];
    return amended(played, fault && said.some(mayHoldJumps) ? 'skipped-text' : undefined, said);
  }
  if (fault) throw fault;
  if (figures.length > 2 && starts[0].later.every(Boolean)) throw series[0];
  const alone = starts.map(({ drawn }) => positionReading(drawn, shown));
  return passingOver(figures.length === 1 ? alone : startAndFinish(text, figures, shown), unread);
}

/** The lines that may be the jumps, the likeliest first, each with what would be left unread. */
function placesForJumps({ written, captions }: Parts): { lines: string[]; unread: Around }[] {
  const { above, below } = written;
  const places = [{ lines: [...above, ...below], unread: captions }];
  // A title can look like jumps, and jumps that have no digit can look like a caption.
  if (isCaption(above)) {
    places.push({ lines: below, unread: { ...captions, above: [...above, ...captions.above] } });
  }
  if (above.length + below.length === 0) {
    places.push({ lines: captions.below, unread: { ...captions, below: [] } });
  }
  return places.filter(({ lines }) => lines.some((line) => line.trim()));
}

/** Whether the lines are prose with at most one link, as "Figure 3-1" has. A solution has more. */
const isCaption = (lines: string[]): boolean =>
  lines.every(
    (line) =>
      !line.trim() ||
      COUNTER.test(line) ||
      !mayHoldJumps(line) ||
      (isProse(line) && !/\b[a-z]\d\d?-[a-z]\d/i.test(line)),
  ) &&
  (
    lines
      .join('\n')
      .match(/(?<!\d)\d\d?[)\]]? ?(?:[->→*]|(?:to|over|jump(?:s|ed) \w+) |up|down|left|right)/gi) ??
    []
  ).length <= 1;

/** The diagrams in a text. Throws if one that was plainly meant cannot be read. */
function figuresIn(text: string, passages: Passage[], shown: Game): Figure[] {
  const figures: Figure[] = [];
  const legend = legendLines(text);
  for (const [index, { namesJumps, lines }] of passages.entries()) {
    if (figures.length === 0 && index >= MOST_PASSAGES_TRIED) break;
    // Coordinates such as "2 0 0 0" look like rows.
    const isJumps = (): boolean =>
      /\d/.test(lines.join('')) &&
      !looksDrawn(lines) &&
      readingsIn(attempt(() => jumpReadings(lines.join('\n'), shown))).length > 0;
    if (namesJumps || isJumps()) continue;
    const read = (block: string[]): Figure | PegError =>
      attempt(() => ({
        ...diagramIn(block.join('\n'), shown, figures.length === 0 ? legend : undefined),
        text: block.join('\n'),
        index,
      }));
    const whole = read(lines);
    const blocks = isOnKnownBoard(whole) ? [] : blocksOf(lines);
    const parts = blocks.length > 1 ? blocks.map(read) : [];
    const boards = new Set(
      parts.map((part) => (part instanceof PegError ? part : part.readings[0].position.board.id)),
    );
    const areSeveral = parts.some(isOnKnownBoard) || (boards.size === 1 && parts.every(isPuzzle));
    const fault = areSeveral
      ? parts.find((part) => part instanceof PegError)
      : whole instanceof PegError && looksDrawn(lines) && whole;
    if (fault && (areSeveral || figures.length === 0)) throw fault;
    figures.push(...(areSeveral ? parts : [whole]).filter(isPuzzle));
  }
  return figures;
}

function isOnKnownBoard(figure: Diagram | PegError): boolean {
  if (figure instanceof PegError) return false;
  const { board } = figure.readings.at(-1)!.position;
  return !isCustom(board) && board.holes.length >= FEWEST_HOLES_TO_MEND;
}

/** A rule of stars reads as a board too, and so does a word such as "too". Neither is a puzzle. */
function isPuzzle(figure: Figure | PegError): figure is Figure {
  if (figure instanceof PegError) return false;
  const isSpelt = figure.readings.some(({ symbol }) => symbol && !isFamiliar(symbol));
  return figure.readings.some(({ position }) => {
    const { board, pegs } = position;
    if (pegs.length === 0 || pegs.length === board.holes.length) return false;
    const isOneRow = board.holes[0].row === board.holes.at(-1)!.row;
    return !isOneRow || (!isSpelt && (pegs.length === 1 || legalJumps(position).length > 0));
  });
}

/** A later diagram, read on the board of the first and with its symbols. */
function alike({ text }: Figure, { position: { board }, symbol }: Drawn): Position | undefined {
  const diagram = attempt(() => readDiagram(text, { board, pegSymbol: symbol }));
  return diagram instanceof PegError ? undefined : diagram.readings[0].position;
}

const samePosition = (one: Position, other: Position): boolean =>
  sameBoard(one.board, other.board) && one.pegs.join() === other.pegs.join();

/** Each jump takes or adds one peg, so the count of pegs says when a position would come up. */
function passesThrough(game: Game, position?: Position): boolean {
  if (!position) return false;
  const played = jumpsApart(game, game.start.pegs, position.pegs);
  return (
    played >= 0 &&
    played <= game.jumps.length &&
    samePosition(position, positionOf(seek(game, played)))
  );
}

function seriesOf(start: Game, later: (Position | undefined)[]): Reading[] {
  if (later.length === 0 || !later.every((position) => position !== undefined)) return [];
  const jumps = jumpsBetween(
    start.start.board,
    [start.start, ...later].map(occupancyOf),
    isReverse(start),
  );
  return [{ kind: 'jumps', game: withJumps(start, jumps) }];
}

/** Checks jumps against the diagrams that go with them. The last may be the goal. */
function withFigures(
  reading: Reading,
  first: Drawn,
  later: (Position | undefined)[],
  figures: Figure[],
): Reading {
  const last = later.at(-1);
  const { start, jumps } = reading.game;
  const isGoal =
    last &&
    (passesThrough(reading.game, last)
      ? later.length === 1 && FINISH.test(figures[1].above.join())
      : jumpsApart(reading.game, start.pegs, last.pegs) > jumps.length);
  const game = isGoal ? withGoal(reading.game, last.pegs) : reading.game;
  const unused = figures
    .slice(1)
    .filter((_, at) => !passesThrough(game, later[at]) && !(isGoal && at === later.length - 1));
  // Legal jumps settle which symbol is the peg, but not a slip in a part that they never touch.
  const doubt = first.doubt === 'which-peg' ? undefined : first.doubt;
  const isGuess = unused.length > 0 || (isGoal && !FINISH.test(figures.at(-1)!.above.join()));
  return amended(
    [{ ...reading, game }],
    doubt ?? (isGuess ? 'several-diagrams' : undefined),
    unused.map(({ text }) => text),
  )[0];
}

/** Two diagrams are surely a start and its goal only if a caption or an arrow says so. */
function startAndFinish(text: string, figures: Figure[], shown: Game): Reading[] {
  const [one, other] = figures;
  const isReversed =
    FINISH.test(one.above.join()) &&
    !FINISH.test(other.above.join()) &&
    !/start/i.test(one.above.join());
  const problems = (start: Figure, finish: Figure): Reading[] =>
    start.readings.flatMap((drawn) => {
      const goal = alike(finish, drawn)?.pegs ?? [];
      if (goal.length === 0 || jumpsApart(shown, drawn.position.pegs, goal) <= 0) return [];
      const reading = positionReading(
        { ...drawn, doubt: drawn.doubt === 'which-peg' ? undefined : drawn.doubt },
        shown,
      );
      return { ...reading, game: withGoal(reading.game, goal) };
    });
  const inOrder =
    figures.length > 2 ? [] : isReversed ? problems(other, one) : problems(one, other);
  const isSaid = FINISH.test(text) || text.search(LEADS_ON) >= 0;
  if (isSaid && inOrder.length > 0) return inOrder;
  const alone = figures
    .slice(0, MOST_PASSAGES_TRIED)
    .flatMap(({ readings }) => readings.map((drawn) => positionReading(drawn, shown)));
  const reversed = figures.length > 2 || isReversed ? [] : problems(other, one);
  return [...inOrder, ...reversed, ...alone].map((reading) => ({
    ...reading,
    doubt: 'several-diagrams',
  }));
}
