import { expect, it } from 'vitest';
import { reachable } from '../../../test/exhaustive.js';
import { applyJump, createPosition, legalJumps, type Position } from '../../index.js';
import { listMoves } from '../../proofs/moveTable.js';
import { toBits } from '../../search/bitboard.js';
import { filledHoles } from '../../search/graph.js';
import { readQuestion } from '../../search/question.js';
import { runAtOnce } from '../../search/runSearch.js';
import { SymmetricKeys } from '../../search/symmetry.js';
import { NO_NODE, NodePool } from './nodePool.js';
import { PagodaLearner } from './pagodaLearner.js';

const bitsOf = (position: Position) => toBits(filledHoles(readQuestion(position, {}).pegs));

it('keeps the positions that lead to a mirror image of the other end, and drops others', () => {
  const start = createPosition('triangle-5', { empty: ['a1'] });
  const { graph, pegs, goal } = readQuestion(start, { goal: ['a1'] });
  const keys = new SymmetricKeys({ graph, pegs, depth: 13, targets: [goal!] });
  const parents = reachable(start);
  const aim = parents.find(({ pegs }) => pegs.length === 6)!;
  const [, image] = keys.imagesOf(...bitsOf(aim));
  expect(image).not.toEqual(bitsOf(aim));
  const pool = new NodePool(parents.length + 1);
  for (const position of [aim, ...parents]) {
    pool.find(...bitsOf(position));
    pool.add(...bitsOf(position), NO_NODE, 0, 0, 0);
  }

  const learner = new PagodaLearner(graph, runAtOnce(listMoves(graph, Infinity))!, keys, [0, 0]);
  const layer = { moves: 1, first: 1, end: pool.count };
  const pagodas = runAtOnce(learner.beginLayer(pool, layer, [{ moves: 0, first: 0, end: 1 }], 0))!;
  for (let node = 1; node < pool.count; node += 10)
    runAtOnce(learner.learn(pool, node, 1e6 * node));

  const admitted = parents.filter((position) => pagodas.before.admits(...bitsOf(position)));
  const leading = parents.filter((position) =>
    legalJumps(position).some((jump) => bitsOf(applyJump(position, jump))[0] === image[0]),
  );
  expect(leading).not.toEqual([]);
  expect(admitted).toEqual(expect.arrayContaining(leading));
  expect(admitted.length).toBeLessThan(parents.length / 10);
});
