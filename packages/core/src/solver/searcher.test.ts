// Each search alone, since in `solve` the sweep settles small tasks before the other has a turn.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCases } from '../../test/cases.js';
import { canWin, gridBoard, meets, replay } from '../../test/exhaustive.js';
import { randomProblems } from '../../test/randomProblems.js';
import {
  applyJump,
  createPosition,
  legalJumps,
  parseGame,
  solve,
  type Goal,
  type Position,
} from '../index.js';
import { targetsFor } from '../proofs/targets.js';
import { jumpAt, type Graph } from '../search/graph.js';
import { budgetFor } from '../search/limits.js';
import { readQuestion } from '../search/question.js';
import { runAtOnce } from '../search/runSearch.js';
import type { Outcome, Task } from '../search/task.js';
import { SmallSearch } from './small/smallSearch.js';
import { TwoEndedSearch } from './twoEnded/twoEndedSearch.js';

function taskFor(position: Position, wanted?: Goal): Task | undefined {
  const { graph, pegs, goal } = readQuestion(position, { goal: wanted });
  const targets = runAtOnce(targetsFor(graph, pegs, goal));
  const depth = position.pegs.length - targets[0]?.length;
  return depth >= 0 ? { graph, pegs, depth, targets } : undefined;
}

function expectTrue(outcome: Outcome, position: Position, goal?: Goal) {
  if (outcome.status === 'unsolvable') expect(canWin(position, goal)).toBe(false);
  if (outcome.status !== 'solved') return;
  const { graph } = readQuestion(position);
  const jumps = outcome.line.map((jump) => jumpAt(graph, jump));
  expect(meets(replay(position, jumps), goal)).toBe(true);
}

test.each([
  ['small boards', 3, 5, 13, 600, undefined],
  ['boards of many words', 6, 10, 10, 150, undefined],
  ['diagonal boards', 3, 6, 9, 150, ['diagonal']],
])(
  'the two-ended search agrees with exhaustive search on %s',
  (_, least, most, pegs, numRuns, lattices) => {
    const counts = { solved: 0, unsolvable: 0, unknown: 0 };
    const agrees = fc.property(
      randomProblems(least, most, pegs, lattices),
      ({ position, goal }) => {
        const task = taskFor(position, goal);
        if (!task) return;
        const outcome = runAtOnce(new TwoEndedSearch(task.graph).run(task, budgetFor(0)));
        expectTrue(outcome, position, goal);
        counts[outcome.status]++;
      },
    );
    fc.assert(agrees, { seed: 14, numRuns, endOnFailure: true });
    expect(counts.unknown).toBe(0);
    expect(Math.min(counts.solved, counts.unsolvable)).toBeGreaterThan(numRuns / 10);
  },
);

test.each([
  ['triangle-5', 'triangle-5'],
  ['a square of side 4', gridBoard('square', 4, 4)],
  ['a diagonal board', gridBoard('diagonal', 4, 3)],
])('what it learns holds for every start and finish on %s, in the smallest table', (_, board) => {
  const { graph } = readQuestion(createPosition(board, { empty: [] }));
  const search = new TwoEndedSearch(graph);
  for (const vacancy of graph.board.holes) {
    for (const { id } of graph.board.holes) {
      const position = createPosition(board, { empty: [vacancy.id] });
      const task = taskFor(position, [id]);
      if (task) expectTrue(runAtOnce(search.run(task, budgetFor(0))), position, [id]);
    }
  }
});

test('one two-ended search finds the known winning jumps of many positions', () => {
  const cases = [...readCases('english'), ...readCases('european')].filter(
    ({ position, winnable }) => winnable && position.pegs.length <= 23,
  );
  expect(cases.length).toBeGreaterThan(100);
  const searches = new Map<Graph, TwoEndedSearch>();
  for (const { position, goal, winningJumps } of cases) {
    const winning = legalJumps(position).filter((jump) => {
      const task = taskFor(applyJump(position, jump), goal)!;
      if (!searches.has(task.graph)) searches.set(task.graph, new TwoEndedSearch(task.graph));
      return runAtOnce(searches.get(task.graph)!.run(task, budgetFor(16))).status === 'solved';
    });
    expect(winning.map(({ from, to }) => `${from}-${to}`).sort()).toEqual(winningJumps.toSorted());
  }
});

const LOST = createPosition('english', {
  pegs: 'c1 d1 e1 c2 d2 e2 a3 b3 c3 e3 f3 g3 a4 b4 c4 d4 g4 a5 b5 c5 d5 g5 c6 e6 c7 d7 e7'.split(
    ' ',
  ),
});

test('a sweep that had to drop positions claims no loss, and the other search goes on', async () => {
  const task = taskFor(LOST, ['d3'])!;
  const sweep = (megabytes: number) =>
    runAtOnce(new SmallSearch(task.graph, task.targets).run(task, budgetFor(megabytes)));
  expect(sweep(256)).toEqual({ status: 'unsolvable', reason: 'search' });
  expect(sweep(4)).toEqual({ status: 'unknown', limit: 'memory' });
  expect(await solve(LOST, { goal: ['d3'], memoryLimitMb: 1, timeLimitMs: Infinity })).toEqual({
    status: 'unsolvable',
    reason: 'search',
  });
});

test('a sweep tells the truth in any amount of memory', () => {
  const statuses = new Set<string>();
  const isTrue = fc.property(randomProblems(5, 6, 13), ({ position, goal }) => {
    const task = taskFor(position, goal);
    if (!task) return;
    for (const megabytes of [0.08, 0.12, 0.2]) {
      const { graph, targets } = task;
      const outcome = runAtOnce(new SmallSearch(graph, targets).run(task, budgetFor(megabytes)));
      expectTrue(outcome, position, goal);
      statuses.add(outcome.status);
    }
  });
  fc.assert(isTrue, { seed: 14, numRuns: 120, endOnFailure: true });
  expect([...statuses].sort()).toEqual(['solved', 'unknown', 'unsolvable']);
});

test('wins a position whose sweep outgrows the default memory', async () => {
  const { start } = parseGame('v1-triangle-9-8c94id4q78fgbm1c4v1c3');
  const result = await solve(start, { timeLimitMs: Infinity });
  expect(result.status === 'solved' && meets(replay(start, result.jumps))).toBe(true);
}, 120_000);
