// A random shape is a plain one with holes taken away in symmetric groups, mostly from its edge.
import { getBoard } from '../board/catalogue.js';
import { defineBoard } from '../board/defineBoard.js';
import { holeName } from '../board/holeNames.js';
import { symmetriesOf } from '../board/symmetry.js';
import { checkOptions } from '../model/options.js';
import type { Board, Lattice } from '../model/types.js';
import { graphOf, type Graph } from '../search/graph.js';
import { mirrorOf } from './grow.js';
import { seededRandom, type Random } from './random.js';
import { checkSeed } from './ratePuzzle.js';

const TRIANGULAR = ['hexagon-37', 'hexagon-61', 'hexagon-61', 'triangle-8'];
const FEWEST_HOLES = 22;
const MOST_HOLES = 41;
/** A group of holes inside the shape is taken away one time in this many. */
const INNER_GAP_ONE_IN = 5;
/** The least share of the holes' neighbouring places that hold a hole. */
const LEAST_JOINED = 0.7;

/** Which shape to make. */
export interface RandomBoardOptions {
  /** Any whole number. */
  readonly seed: number;
  /** Default: `'square'`. */
  readonly lattice?: Lattice;
}

/** A symmetric board in one piece, of 22 to 41 holes, and small enough for a phone. */
export function randomBoard(options: RandomBoardOptions): Board {
  checkOptions(options ?? {}, ['seed', 'lattice']);
  const { seed, lattice = 'square' } = options ?? {};
  const random = seededRandom(`board ${checkSeed(seed)}`);
  const plain = plainBoard(lattice, random);
  for (;;) {
    const kept = [...carve(graphOf(plain), random)].map((hole) => plain.holes[hole]);
    if (kept.length < FEWEST_HOLES || kept.length > MOST_HOLES) continue;
    const left = Math.min(...kept.map(({ column }) => column));
    const top = Math.min(...kept.map(({ row }) => row));
    const holes = kept.map(({ column, row }) => holeName(column - left, row - top));
    const board = defineBoard({ lattice, holes });
    const inUse = new Set(graphOf(board).triples).size;
    if (board.id.startsWith('custom-') && inUse === holes.length) return board;
  }
}

function plainBoard(lattice: Lattice, random: Random): Board {
  if (lattice === 'triangular') return getBoard(TRIANGULAR[random(TRIANGULAR.length)]);
  const side = random(6) === 0 ? 6 : 7;
  const holes = Array.from({ length: side * side }, (_, at) =>
    holeName(at % side, Math.floor(at / side)),
  );
  return defineBoard({ lattice: 'square', holes });
}

/** The holes that are left, or none if they do not make a good board. */
function carve(graph: Graph, random: Random): Set<number> {
  const { board, neighbours, directions } = graph;
  const [mirror, turn] = [mirrorOf(board)!, symmetriesOf(board)[1]];
  const twoTurns = turn.map((image) => turn[image]);
  const looks = [[mirror], [mirror, twoTurns], [mirror, twoTurns], [mirror, turn], [turn]];
  const symmetries = looks[random(looks.length)];

  const kept = new Set(board.holes.keys());
  const around = (hole: number): number[] =>
    [...neighbours.subarray(hole * directions, (hole + 1) * directions)].filter((n) => kept.has(n));
  const remove = (hole: number): void => {
    if (kept.delete(hole)) for (const images of symmetries) remove(images[hole]);
  };

  const size = Math.min(FEWEST_HOLES + 4 + random(MOST_HOLES - FEWEST_HOLES - 3), kept.size - 1);
  while (kept.size > size) {
    const hole = [...kept][random(kept.size)];
    if (around(hole).length < directions || random(INNER_GAP_ONE_IN) === 0) remove(hole);
  }

  // A set also visits what is added to it meanwhile.
  const joined = new Set([...kept].slice(0, 1));
  for (const hole of joined) for (const next of around(hole)) joined.add(next);
  const edges = [...kept].reduce((sum, hole) => sum + around(hole).length, 0);
  // Thin strands and loose ends look ragged, and leave little room to jump.
  const isSolid =
    edges >= LEAST_JOINED * directions * kept.size &&
    [...kept].every((hole) => around(hole).length >= 2);
  return joined.size === kept.size && isSolid ? kept : new Set();
}
