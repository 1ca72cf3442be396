// What goes into each collection. A recipe has a list of places, and for each place it offers
// candidates in order. The first that is new, solvable and up to the recipe's standard is taken.
import {
  createGame,
  createPosition,
  defineBoard,
  equivalentHoles,
  getBoard,
  possibleFinishes,
  type Board,
  type BoardOrId,
  type Game,
  type HoleId,
  type Jump,
} from '@peg/core';
import type { CollectionId } from '../../packages/core/src/problems/collections.ts';
import type { Random } from '../../packages/core/src/puzzles/random.ts';
import {
  cellsOf,
  EMBLEMS,
  PICTURES,
  rectangle,
  SQUARE_BOARDS as square,
  TRIANGULAR_BOARDS as triangular,
} from './drawings.ts';
import { shapeOf } from './identity.ts';
import {
  axisOf,
  fromTheMiddle,
  offCentre,
  placingsOf,
  symmetricLayouts,
  symmetryOf,
} from './layouts.ts';
import { MOST_HOLES, onlyOneWay } from './onlyOneWay.ts';

type Range = readonly [least: number, most: number];

export type Place = (random: Random) => Iterable<Game>;

export interface Recipe {
  readonly places: Place[];
  /** The most problems to take. Default: one for each place. */
  readonly size?: number;
  /** The ratings to aim for at the first place and the last. Default: any. */
  readonly ratings?: Range;
  /** The memory for the search for a par line, in MB. */
  readonly memory?: number;
  /** Whether to count a problem's solutions. */
  readonly isCounted?: (game: Game) => boolean;
  readonly accepts?: (parLine: Jump[]) => boolean;
}

const boardsOf = (...boards: BoardOrId[]): Board[] => boards.map(getBoard);
const holesOf = ({ holes }: Board): HoleId[] => holes.map(({ id }) => id);
const bySize = (a: Board, b: Board): number => a.holes.length - b.holes.length;
const diagonal = (board: Board): Board =>
  defineBoard({ lattice: 'diagonal', holes: holesOf(board) });

const TINY = boardsOf(square.diamond13, triangular.leaf, rectangle(3, 4), 'triangle-4')
  .concat(square.pebble, triangular.star13, rectangle(5, 3), triangular.roof, square.tent)
  .concat(getBoard('triangle-5'), rectangle(4, 4), triangular.rhombus);
const SMALL = boardsOf(square.cushion, triangular.hexagon19, square.plus, triangular.acorn)
  .concat(rectangle(5, 4), triangular.boat, square.lantern, triangular.jewel, square.gem)
  .concat(triangular.spool, square.diamond25, triangular.drop, square.roundel, rectangle(5, 5))
  .concat(square.steps);
const TRIANGLES = boardsOf('triangle-5', 'triangle-6', triangular.trefoil, 'triangle-7').concat(
  triangular.fan,
);
const CROSSES = boardsOf('english', 'european');
const ODD = boardsOf(square.heart, square.bowTie, square.shield, triangular.valentine, square.bell)
  .concat(square.castle, square.mushroom, square.kite, square.tree, square.barrel, square.urn)
  .concat(square.hourglass, square.tee, square.goblet, square.house, square.arch, square.butterfly);
const HONEYCOMBS = boardsOf(
  'hexagon-37',
  triangular.hive,
  triangular.snowflake,
  triangular.egg,
).concat(triangular.star37, triangular.crystal);
const WIDE = boardsOf('european', 'hexagon-37', 'diamond-41', triangular.star37, square.octagon)
  .concat(boardsOf(rectangle(7, 7), 'triangle-8', 'square-6', 'wiegleb'))
  .concat(square.clover);
/** For pictures, from the smallest. */
const EASELS = boardsOf(rectangle(5, 5), 'english', rectangle(5, 6), 'square-6', rectangle(5, 7))
  .concat(boardsOf(rectangle(7, 5), 'european', 'diamond-41', rectangle(6, 7), rectangle(7, 6)))
  .concat(rectangle(7, 7));

/** The most of a board that a start fills, unless it is meant to be full. */
const MOST_FILLED = 0.7;

/** `count` places whose number of pegs rises evenly, each on the next board that has room. */
function rising(
  count: number,
  [least, most]: Range,
  boards: Board[],
  candidates: (board: Board, pegs: number, random: Random) => Iterable<Game>,
): Place[] {
  return Array.from({ length: count }, (_, place) => {
    const pegs = Math.round(least + ((most - least) * place) / (count - 1));
    const turn = place % boards.length;
    const inTurn = [...boards.slice(turn), ...boards.slice(0, turn)];
    return function* (random) {
      for (const board of inTurn) {
        if (pegs <= MOST_FILLED * board.holes.length) yield* candidates(board, pegs, random);
      }
    };
  });
}

/** Games from these pegs to one peg in each of `finishes` that the position class allows. */
function toOnePeg(board: Board, pegs: HoleId[], finishes: HoleId[]): Game[] {
  const allowed = possibleFinishes(createPosition(board, { pegs }));
  return finishes
    .filter((hole) => allowed.includes(hole))
    .map((hole) => createGame({ board, pegs, goal: [hole] }));
}

function* toAnywhere(board: Board, size: number, random: Random): Iterable<Game> {
  for (const pegs of symmetricLayouts(board, size, random)) yield createGame({ board, pegs });
}

function* toTheAxis(board: Board, size: number, random: Random): Iterable<Game> {
  const axis = axisOf(board);
  for (const pegs of symmetricLayouts(board, size, random)) yield* toOnePeg(board, pegs, axis);
}

function* highlySymmetric(board: Board, size: number, random: Random): Iterable<Game> {
  for (const pegs of symmetricLayouts(board, size, random)) {
    if (symmetryOf(board, pegs) >= 4) yield* toOnePeg(board, pegs, axisOf(board));
  }
}

/** The same game backwards in time: from its one last peg, build its start. */
function reversed({ start: { board, pegs }, goal }: Game): Game {
  return createGame({ board, pegs: goal, goal: pegs, direction: 'reverse' });
}

const pictures = Object.values(PICTURES)
  .map((drawing) => cellsOf(drawing, 'square'))
  .sort((a, b) => a.length - b.length);

/** A place for each picture of so many pegs, on the smallest board where it ends in a good hole. */
function picturePlaces([least, most]: Range, boards: Board[]): Place[] {
  return pictures
    .filter(({ length }) => length >= least && length <= most)
    .map(
      (cells) =>
        function* () {
          const onAxis = (board: Board): HoleId[] => axisOf(board);
          const anyHole = (board: Board): HoleId[] => fromTheMiddle(board, holesOf(board));
          for (const finishesOn of [onAxis, anyHole]) {
            for (const board of boards) {
              for (const pegs of placingsOf(cells, board)) {
                yield* toOnePeg(board, pegs, finishesOn(board).slice(0, 16));
              }
            }
          }
        },
    );
}

function inReverse(place: Place): Place {
  return function* (random) {
    for (const game of place(random)) yield reversed(game);
  };
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const drawn = items.map((item) => ({ item, order: random(2 ** 20) }));
  return drawn.sort((a, b) => a.order - b.order).map(({ item }) => item);
}

function emblemsOn(board: Board): HoleId[][] {
  const drawings = EMBLEMS[board.lattice === 'triangular' ? 'triangular' : 'square'];
  return drawings.flatMap((it) => placingsOf(cellsOf(it, board.lattice), board).slice(0, 1));
}

/** From a symmetric start to an emblem. */
function* toAnEmblem(board: Board, size: number, random: Random): Iterable<Game> {
  const starts = symmetricLayouts(board, size, random).slice(0, 30);
  const goals = emblemsOn(board).filter(({ length }) => length + 3 <= size && 4 * length >= size);
  for (const goal of shuffled(goals, random)) {
    for (const pegs of starts) yield createGame({ board, pegs, goal });
  }
}

const fullBut = (board: Board, vacancy: HoleId): HoleId[] =>
  holesOf(board).filter((hole) => hole !== vacancy);

/** From a full board to a picture, an emblem or a figure with much symmetry. */
function toAFigure(board: Board): Place {
  return function* (random) {
    const drawn = board.lattice === 'square' ? pictures : [];
    const figures = [
      ...drawn.flatMap((cells) => placingsOf(cells, board).slice(0, 1)),
      ...emblemsOn(board),
      ...[6, 8, 12]
        .flatMap((size) => symmetricLayouts(board, size, random))
        .filter((pegs) => symmetryOf(board, pegs) >= 4),
    ].filter(({ length }) => length >= 4 && 2 * length < board.holes.length);
    const inOrder = shuffled(figures, random);
    for (const vacancy of axisOf(board)) {
      const pegs = fullBut(board, vacancy);
      for (const goal of inOrder) yield createGame({ board, pegs, goal });
    }
  };
}

/** From one vacancy to one peg: in the same hole if that can be done, and on the axis if possible. */
function fullBoard(board: Board): Place {
  return function* () {
    const axis = axisOf(board);
    const holes = fromTheMiddle(board, holesOf(board));
    for (const hole of axis) yield* toOnePeg(board, fullBut(board, hole), [hole]);
    for (const hole of axis) yield* toOnePeg(board, fullBut(board, hole), axis);
    for (const hole of holes) yield* toOnePeg(board, fullBut(board, hole), [hole]);
  };
}

/** A place for every vacancy and finish, up to symmetry, that the position class allows. */
function everyPair(id: string): Place[] {
  const board = getBoard(id);
  const games = equivalentHoles(board).flatMap(([vacancy]) =>
    toOnePeg(board, fullBut(board, vacancy), holesOf(board)),
  );
  const shapes = games.map(({ start, goal }) => shapeOf(board, start.pegs, goal!));
  return games.filter((_, at) => shapes.indexOf(shapes[at]) === at).map((game) => () => [game]);
}

function oneWay(board: Board): Place {
  return () =>
    equivalentHoles(board)
      .flatMap(([finish]) => onlyOneWay(board, finish))
      .filter(({ start }) => start.pegs.length >= 6 && offCentre(board, start.pegs) <= 1)
      .sort((a, b) => b.start.pegs.length - a.start.pegs.length);
}

const LEAST_SWEEP = 6;

/** The last move must be long, and the moves that prepare it must not be too few. */
function endsInASweep(line: Jump[]): boolean {
  const sweepBegins = line.findLastIndex(({ from }, at) => from !== line[at - 1]?.to);
  return line.length - sweepBegins >= LEAST_SWEEP && sweepBegins >= 2;
}

const alternate = <Item>(a: Item[], b: Item[]): Item[] =>
  Array.from({ length: Math.max(a.length, b.length) }, (_, at) => [a[at], b[at]])
    .flat()
    .filter((item) => item !== undefined);

const NARROW = [...SMALL, ...ODD].filter(({ holes }) => holes.length <= MOST_HOLES).sort(bySize);
const FULL_BOARDS = [...TINY, ...NARROW].sort(bySize);
const SQUARES = SMALL.filter(({ lattice }) => lattice === 'square');
const FIGURE_BOARDS = boardsOf(triangular.hexagon19, square.cushion, 'triangle-6', rectangle(5, 5))
  .concat(square.roundel, triangular.hive, triangular.trefoil, getBoard('triangle-7'))
  .concat(boardsOf('english', 'english', 'english', 'european', rectangle(5, 6), triangular.egg))
  .concat(boardsOf('english', 'european'));

/** In the order of their making, so a picture goes to the first collection that can use it. */
export const RECIPES: Record<CollectionId, Recipe> = {
  'classic-triangle': { places: everyPair('triangle-5'), isCounted: () => true },
  'classic-english': { places: everyPair('english'), memory: 512, isCounted: () => true },
  'classic-european': { places: everyPair('european'), memory: 40 },
  'large-boards': {
    places: ['triangle-6', 'triangle-7', 'triangle-8', 'square-6', 'hexagon-37']
      .concat('asymmetric', 'diamond-41')
      .map((board) => () => [createGame({ board })]),
    memory: 16,
    isCounted: ({ start }) => start.board.id === 'triangle-6',
  },
  pictures: { places: picturePlaces([8, 22], EASELS), size: 32 },
  'first-steps': { places: rising(24, [3, 8], TINY, toAnywhere), ratings: [300, 1000] },
  reverse: {
    places: rising(24, [4, 14], alternate(SMALL, TINY), toTheAxis).map(inReverse),
    ratings: [600, 2000],
  },
  'one-way': { places: alternate(NARROW, NARROW).map(oneWay), size: 28, ratings: [900, 2300] },
  'small-boards': { places: rising(30, [5, 11], SMALL, toTheAxis), ratings: [550, 1450] },
  triangles: { places: rising(28, [5, 15], TRIANGLES, toTheAxis), ratings: [700, 1700] },
  crosses: { places: rising(28, [6, 16], CROSSES, toTheAxis), ratings: [800, 1800] },
  kaleidoscope: { places: rising(28, [12, 22], WIDE, highlySymmetric) },
  honeycombs: { places: rising(28, [9, 17], HONEYCOMBS, toTheAxis) },
  'odd-boards': { places: rising(32, [8, 17], ODD, toTheAxis), ratings: [1100, 2000] },
  'small-figures': { places: rising(32, [6, 16], SMALL, toAnEmblem), ratings: [700, 1800] },
  'large-figures': {
    places: [...FIGURE_BOARDS, ...FIGURE_BOARDS, ...FIGURE_BOARDS].map(toAFigure),
    size: 32,
  },
  diagonals: {
    places: rising(24, [4, 10], SQUARES.map(diagonal), toTheAxis),
    ratings: [600, 1800],
  },
  'more-diagonals': { places: picturePlaces([9, 20], EASELS.map(diagonal)), size: 28 },
  sweeps: {
    places: rising(24, [10, 19], alternate(HONEYCOMBS, [...CROSSES, ...TRIANGLES]), toTheAxis),
    accepts: endsInASweep,
  },
  'full-boards': { places: [...FULL_BOARDS, ...FULL_BOARDS].map(fullBoard), size: 30 },
  crowds: { places: rising(24, [19, 25], [...WIDE, ...ODD.slice(-3)], toTheAxis) },
};
