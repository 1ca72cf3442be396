import fc from 'fast-check';
import { expect, it } from 'vitest';
import { everySolution, smallProblems } from '../../test/everySolution.js';
import { reachable } from '../../test/exhaustive.js';
import { randomProblems } from '../../test/randomProblems.js';
import { applyJump, createPosition, getBoard, legalJumps, type Position } from '../index.js';
import { toBits } from '../search/bitboard.js';
import { filledHoles, graphOf } from '../search/graph.js';
import { readQuestion } from '../search/question.js';
import { runAtOnce } from '../search/runSearch.js';
import { MovePagodas } from './movePagodas.js';
import { MoveSimplex } from './moveSimplex.js';
import { listMoves } from './moveTable.js';

const holesOf = (position: Position) => filledHoles(readQuestion(position, {}).pegs);
const bitsOf = (position: Position) => toBits(holesOf(position));

/** The positions one move on, by the rules alone. */
const afterMoves = (position: Position, mover?: string): Position[] =>
  legalJumps(position)
    .filter(({ from }) => !mover || from === mover)
    .flatMap((jump) => [
      applyJump(position, jump),
      ...afterMoves(applyJump(position, jump), jump.to),
    ]);

it('lists what every legal move does to a position', () => {
  fc.assert(
    fc.property(randomProblems(3, 4, 11, ['square', 'triangular', 'diagonal']), ({ position }) => {
      const graph = graphOf(position.board);
      const { earlier, lastJumps } = runAtOnce(listMoves(graph, Infinity))!;
      const results = [bitsOf(position)[0]];
      for (let move = 1; move < earlier.length; move++) {
        const holes = graph.triples.slice(3 * lastJumps[move], 3 * lastJumps[move] + 3);
        results.push(results[earlier[move]] ^ toBits([...holes])[0]);
      }
      const listed = new Set(results);
      expect(afterMoves(position).filter((next) => !listed.has(bitsOf(next)[0]))).toEqual([]);
    }),
    { seed: 14, numRuns: 60 },
  );
});

it('lists no moves of a board that has too many', () => {
  expect(runAtOnce(listMoves(graphOf(getBoard('english-diagonal')), 1000))).toBeUndefined();
});

it('rules out only positions that brute force finds too far, also with weights used again', () => {
  const ruledOut = { lost: 0, tooFar: 0 };
  fc.assert(
    fc.property(smallProblems, fc.nat(), ({ position, goal }, pick) => {
      const graph = graphOf(position.board);
      const moves = graph.holeCount <= 64 && runAtOnce(listMoves(graph, 3000));
      if (!moves || !goal) return;
      const positions = reachable(position).slice(0, 40);
      const waypoints = [
        createPosition(position.board, { pegs: goal }),
        positions.at(-1 - (pick % positions.length))!,
      ];
      const distances = positions.map((from) =>
        Math.min(
          ...waypoints.map(({ pegs }) => everySolution({ position: from, goal: pegs }).fewestMoves),
        ),
      );
      const sample = positions.map(bitsOf);
      let learned: Int32Array[] = [];
      for (const movesLeft of [3, 2, 1, 0]) {
        const pagodas = new MovePagodas(graph, moves, waypoints.map(bitsOf), movesLeft);
        runAtOnce(pagodas.reuse(learned, sample));
        for (const bits of sample) {
          if (pagodas.before.admits(...bits) && runAtOnce(pagodas.learn(...bits)))
            expect(pagodas.before.admits(...bits)).toBe(false);
        }
        sample.forEach((bits, k) => {
          if (!pagodas.after.admits(...bits)) expect(distances[k]).toBeGreaterThan(movesLeft);
          if (pagodas.before.admits(...bits)) return;
          expect(distances[k]).toBeGreaterThan(movesLeft + 1);
          ruledOut[distances[k] === Infinity ? 'lost' : 'tooFar']++;
        });
        learned = pagodas.learned;
      }
    }),
    { seed: 14, numRuns: 100 },
  );
  expect(Math.min(ruledOut.lost, ruledOut.tooFar)).toBeGreaterThan(100);
});

it('works out a gain exactly, whatever a failed search has left behind', () => {
  const graph = graphOf(getBoard('triangle-4'));
  const moves = runAtOnce(listMoves(graph, Infinity))!;
  const simplex = new MoveSimplex(graph, moves, Int32Array.of(0b11, 0));
  const weights = Int32Array.of(5, 2, 0, 0, 0, 0, 0, 0, 0, 0);
  simplex['pivotRow'].fill(NaN);
  expect(simplex.extremesOf(weights)).toEqual([5, 7]);
});
