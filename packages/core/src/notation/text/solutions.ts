// Reads a text of several parts, as books print them: a diagram and its jumps, a start and a
// finish, or a diagram for each position.
import { withGoal, withStart } from '../../game/edits.js';
import { seek } from '../../game/history.js';
import { positionOf } from '../../game/replay.js';
import { PegError } from '../../model/errors.js';
import type { Game, Position } from '../../model/types.js';
import { legalJumps } from '../../rules/jumps.js';
import { occupancyOf } from '../../rules/occupancy.js';
import { cleanText } from '../cleanText.js';
import { attempt } from '../errors.js';
import { jumpsBetween } from '../jumps/diagramSeries.js';
import { isCustom } from '../positions/boards.js';
import { isProse } from '../positions/diagramLines.js';
import { readDiagram, type Diagram, type Drawn } from '../positions/readDiagram.js';
import { FEWEST_HOLES_TO_MEND } from '../positions/slips.js';
import { isFamiliar } from '../positions/symbols.js';
import { mayHoldJumps } from '../vocabulary.js';
import { blocksOf, LEADS_ON, looksDrawn, type Passage } from './passages.js';
import {
  amended,
  COUNTER,
  diagramIn,
  doubtAbout,
  jumpReadings,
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

/** Undefined if the text is only one diagram, or only jumps. `whole` is all of it as one diagram. */
export function readSolution(
  text: string,
  passages: Passage[],
  shown: Game,
  whole?: Diagram,
): Reading[] | undefined {
  if (
    passages.length === 1 &&
    whole?.readings.some(
      ({ position, doubt }) => !isCustom(position.board) && doubt !== 'near-known-board',
    )
  )
    return undefined;
  const figures = figuresIn(text, passages, shown);
  const [first] = figures;
  if (!first) return undefined;
  // If the whole text shows another position, what looked like jumps were more of its rows.
  const isWhole = whole?.readings.some((one) =>
    first.readings.some((other) => samePosition(one.position, other.position)),
  );
  const isBetter = isOnKnownBoard(first) && whole !== undefined && !isOnKnownBoard(whole);
  if (whole && !isWhole && !isBetter && figures.length === 1) return undefined;

  const linesIn = (wanted: (index: number) => boolean): string[] =>
    passages.flatMap(({ lines }, index) =>
      wanted(index) && !figures.some((figure) => figure.index === index) ? lines : [],
    );
  const [above, below] = [
    linesIn((index) => index < first.index),
    linesIn((index) => index > first.index),
  ];
  const captions = {
    above: figures.flatMap((figure) => figure.above),
    below: figures.flatMap((figure) => figure.below),
  };
  const skipped = [...captions.above, ...captions.below];
  const play = (lines: string[], from: Game): Reading[] | PegError =>
    attempt(() => jumpReadings(cleanText(lines.join('\n')), from, first.labels));
  const starts = first.readings.map((drawn) => ({
    drawn,
    later: figures.slice(1).map((figure) => alike(figure, drawn)),
  }));

  // Below some jumps, a diagram may only show where they have led.
  const illustrated = readingsIn(above.length > 0 ? play([...above, ...below], shown) : []).filter(
    ({ game }) =>
      starts.some(({ drawn, later }) =>
        [drawn.position, ...later].every((position) => passesThrough(game, position)),
      ),
  );
  if (illustrated.length > 0) return amended(illustrated, doubtAbout(captions), skipped);

  const startOf = ({ position }: Drawn): Game => {
    const game = withStart(shown, position);
    return samePosition(position, positionOf(shown)) ? game : withGoal(game);
  };
  // A title can look like jumps, and jumps that have no digit can look like a caption.
  const tries = [
    { lines: [...above, ...below], unread: captions },
    { lines: below, unread: { ...captions, above: [...above, ...captions.above] } },
    {
      lines: above.length + below.length > 0 ? [] : captions.below,
      unread: { ...captions, below: [] },
    },
  ].filter(
    ({ lines }, index) => lines.some((line) => line.trim()) && (index !== 1 || isCaption(above)),
  );
  const series = starts.map(({ drawn, later }) => attempt(() => seriesOf(startOf(drawn), later)));
  let fault: PegError | undefined;
  for (const { lines, unread } of tries) {
    const results = starts.map(({ drawn }) => play(lines, startOf(drawn)));
    const readings = results.flatMap((result, at) =>
      readingsIn(result)
        .filter(
          ({ game }) =>
            !readingsIn(series[at]).some((drawn) => drawn.game.jumps.length > game.jumps.length),
        )
        .map((reading) => withFigures(reading, starts[at].drawn, starts[at].later, figures)),
    );
    if (readings.length > 0)
      return amended(readings, readings.length > 1 ? 'which-peg' : doubtAbout(unread), [
        ...unread.above,
        ...unread.below,
      ]);
    const [error] = results;
    if (
      error instanceof PegError &&
      error.code === 'illegal-jump' &&
      !isCaption(lines) &&
      lines !== captions.below
    )
      fault ??= error;
  }

  const unread = { above: [...above, ...captions.above], below: [...captions.below, ...below] };
  const finish = (readings: Reading[]): Reading[] =>
    amended(readings, doubtAbout(unread), [...unread.above, ...unread.below]);
  const played = series.flatMap(readingsIn);
  if (played.length > 0) {
    const said = [...unread.above, ...unread.below];
    return amended(played, said.some(mayHoldJumps) && fault ? 'skipped-text' : undefined, said);
  }
  if (fault) throw fault;
  if (figures.length === 1)
    return finish(first.readings.map((drawn) => positionReading(drawn, shown)));
  if (figures.length > 2 && starts[0].later.every(Boolean)) throw series[0];
  return finish(startAndFinish(text, figures, shown));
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
        ...diagramIn(block.join('\n'), shown, figures.length === 0 ? text : undefined),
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
  one.board.id === other.board.id && one.pegs.join() === other.pegs.join();

/** Each jump takes one peg, so the count of pegs says when a position would come up. */
function passesThrough(game: Game, position?: Position): boolean {
  if (!position) return false;
  const played = game.start.pegs.length - position.pegs.length;
  return (
    played >= 0 &&
    played <= game.jumps.length &&
    samePosition(position, positionOf(seek(game, played)))
  );
}

function seriesOf(start: Game, later: (Position | undefined)[]): Reading[] {
  if (later.length === 0 || !later.every((position) => position !== undefined)) return [];
  const jumps = jumpsBetween(start.start.board, [start.start, ...later].map(occupancyOf));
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
  const pegsLeft = reading.game.start.pegs.length - reading.game.jumps.length;
  const isGoal =
    last &&
    (passesThrough(reading.game, last)
      ? later.length === 1 && FINISH.test(figures[1].above.join())
      : last.pegs.length < pegsLeft);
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
      if (goal.length === 0 || goal.length >= drawn.position.pegs.length) return [];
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
