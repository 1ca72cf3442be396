// Solves a triangle by peeling strips of three rows off it, down to a side of 6, 7 or 8.
// A strip is a chain of purges between the two ends of the row above it, so it can be cleared
// whenever exactly one of those ends has a peg. docs/internals/purges.md shows why that moment always comes.
import { triangleSide } from '../../board/catalogue.js';
import { holeIndex } from '../../board/holes.js';
import type { Step } from '../../board/lattice.js';
import type { Purge } from '../../model/search.js';
import type { Goal, Hole, HoleId, Jump, Position } from '../../model/types.js';
import { boardOf, occupancyOf, type Occupancy } from '../../rules/occupancy.js';
import type { Budget } from '../../search/limits.js';
import type { Steps } from '../../search/runSearch.js';
import { STRIP_ROWS, tileStrip, type Block } from './blocks.js';
import { baseRecipe, handOverRecipe, purgeRecipe, type Recipe } from './recipes.js';
import {
  classAllows,
  distancesOf,
  indexInBoard,
  peel,
  uprightView,
  type Triangle,
  type View,
} from './triangle.js';

const SMALLEST_SIDE = 6;

interface Construction {
  jumps: Jump[];
  purges: Purge[];
}

/** Neighbouring blocks of one strip, from left to right. None are left once it is cleared. */
interface Chain {
  strip: View;
  blocks: Block[];
  /** The holes beyond the first block and the last, as indexes. */
  ends: [number, number];
}

interface Play extends Construction {
  holes: Hole[];
  filled: Occupancy;
  /** The outermost first. */
  chains: Chain[];
  budget: Budget;
}

/**
 * A solution made of purges. It is undefined unless the board is a catalogue triangle of side 6
 * or more with one vacancy, and the position class allows a goal of one peg.
 */
export function* constructTriangle(
  position: Position,
  goal: Goal | undefined,
  budget: Budget,
): Steps<Construction | undefined> {
  const board = boardOf(position);
  const { holes } = board;
  const side = triangleSide(board) ?? 0;
  if (side < SMALLEST_SIDE || holes.length !== (side * (side + 1)) / 2) return undefined;
  if (position.pegs.length !== holes.length - 1 || (goal && goal.length !== 1)) return undefined;

  const filled = occupancyOf(position).slice();
  const vacancy = holes[filled.indexOf(0)];
  const finishes = goal ? [holes[holeIndex(board, goal[0])]] : [vacancy, ...holes];
  const finish = finishes.find((hole) => classAllows(side, vacancy, hole));
  if (!finish) return undefined;

  const play: Play = { holes, filled, jumps: [], purges: [], chains: [], budget };
  yield* clearBoard(play, side, vacancy, finish);
  return { jumps: play.jumps, purges: play.purges };
}

function* clearBoard(play: Play, side: number, firstVacancy: Hole, lastPeg: Hole): Steps<void> {
  const finish = distancesOf(lastPeg, side);
  let vacancy = distancesOf(firstVacancy, side);
  let triangle: Triangle = { side, peeled: [0, 0, 0] };
  while (triangle.side >= SMALLEST_SIDE + STRIP_ROWS) {
    const { strip, rest } = peel(triangle, vacancy, finish);
    const blocks = tileStrip(rest.side + 1);
    const [x, y] = strip.cellOf(vacancy);
    if (y < 0) {
      addChain(play, strip, blocks);
    } else {
      const index = blocks.findLastIndex(({ offset }) => offset <= Math.max(x - y, 0));
      const { shape, offset } = blocks[index];
      const recipe = yield* handOverRecipe(shape, [x - offset, y], play.budget);
      yield* playJumps(play, recipe, strip, offset);
      const [handedX, handedY] = recipe
        .flat()
        .find((cell) => cell[1] < 0 && !play.filled[indexOf(strip, cell, offset)])!;
      vacancy = strip.holeAt([handedX + offset, handedY]);
      addChain(play, strip, blocks.slice(0, index));
      addChain(play, strip, blocks.slice(index + 1));
    }
    yield* clearReadyChains(play);
    triangle = rest;
  }
  const base = uprightView(triangle);
  const ends = [base.cellOf(vacancy), base.cellOf(finish)] as const;
  yield* playJumps(play, yield* baseRecipe(triangle.side, ...ends, play.budget), base, 0);
}

function indexOf(view: View, [x, y]: Step, offset: number): number {
  return indexInBoard(view.holeAt([x + offset, y]));
}

function addChain(play: Play, strip: View, blocks: Block[]): void {
  if (blocks.length === 0) return;
  const end = ({ shape, offset }: Block, side: 0 | 1): number =>
    indexOf(strip, shape.catalyst[side], offset);
  play.chains.push({ strip, blocks, ends: [end(blocks[0], 0), end(blocks.at(-1)!, 1)] });
}

/**
 * Clears the ready chains among the first `count`. An inner chain may hold an outer one's ends,
 * so it neither goes before nor interrupts it.
 */
function* clearReadyChains(play: Play, count = play.chains.length): Steps<void> {
  const { chains, filled } = play;
  for (let index = 0; index < count; index++) {
    const { strip, blocks, ends } = chains[index];
    if (blocks.length === 0 || filled[ends[0]] === filled[ends[1]]) continue;
    const pegSide = filled[ends[1]];
    const taken = blocks.splice(0);
    for (const block of pegSide ? taken : taken.reverse()) {
      yield* playPurge(play, strip, block, block.shape.catalyst[pegSide]);
      yield* clearReadyChains(play, index);
    }
    yield;
  }
}

function* playPurge(play: Play, strip: View, { shape, offset }: Block, peg: Step): Steps<void> {
  const recipe = yield* purgeRecipe(shape, peg, play.budget);
  const names = (cells: Step[]): HoleId[] =>
    cells
      .map((cell) => indexOf(strip, cell, offset))
      .sort((a, b) => a - b)
      .map((hole) => play.holes[hole].id);
  play.purges.push({
    kind: shape.kind,
    holes: names(shape.cells),
    catalyst: names(shape.catalyst),
    jumpIndexes: recipe.map((cells) => playJump(play, cells, strip, offset)),
  });
}

/** Jumps that belong to no purge, so a chain may be cleared between any two. */
function* playJumps(play: Play, recipe: Recipe, view: View, offset: number): Steps<void> {
  for (const cells of recipe) {
    playJump(play, cells, view, offset);
    yield* clearReadyChains(play);
  }
}

/** Returns the jump's index in the solution. */
function playJump(play: Play, cells: Step[], view: View, offset: number): number {
  const [from, over, to] = cells.map((cell) => {
    const hole = indexOf(view, cell, offset);
    play.filled[hole] ^= 1;
    return play.holes[hole].id;
  });
  return play.jumps.push({ from, over, to }) - 1;
}
