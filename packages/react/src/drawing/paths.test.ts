import { defineBoard, getBoard, namedBoardIds } from '@peg/core';
import { expect, it } from 'vitest';
import { latticePath, outlinePath } from './outline.js';
import { regionPaths } from './regionPaths.js';

it.each(['triangle-5', ...namedBoardIds])(
  'the outline of %s has no segment of zero length',
  (id) => {
    const segments = outlinePath(getBoard(id)).split('M').slice(1);
    expect(segments.filter((segment) => new Set(segment.split('L')).size < 2)).toEqual([]);
  },
);

it('a hole with no neighbour still has wood round it', () => {
  expect(outlinePath(defineBoard({ lattice: 'square', holes: ['a1', 'b1', 'e5'] }))).toContain(
    'M400 400',
  );
});

it('wood covers the place of a missing inner hole, and no notch in the rim', () => {
  const holes = getBoard('triangle-6').holes.map(({ id }) => id);
  const without = (hole) =>
    defineBoard({ lattice: 'triangular', holes: holes.filter((id) => id !== hole) });
  expect(outlinePath(without('b4'))).toContain('M0 173.2L-150 259.8');
  for (const board of [without('a4'), without('d4'), without('c6'), getBoard('star-37')]) {
    expect(outlinePath(board)).toBe(latticePath(board));
  }
});

it.each([
  ['english', 'c1 d1 e1'],
  ['english', 'c1 d1 c2 d2 c3 b3 a3'],
  ['english', 'c3 d3 e3 c4 e4 c5 d5 e5'],
  ['triangle-6', 'b4 c4 c5 d5 d6 e6'],
  ['triangle-200', 'a198 a199 b199 c200'],
])('on %s, the pieces of the edge round %s meet end to end', (id, holes) => {
  const pieces = regionPaths(getBoard(id), holes.split(' ')).edge.split('M').slice(1);
  const points = pieces.map((piece) =>
    piece.split('L').map((point) => point.split(',').map(Number)),
  );
  for (const piece of points) {
    const [x, y] = piece.at(-1);
    expect(
      points.filter(([[nextX, nextY]]) => Math.hypot(nextX - x, nextY - y) < 0.5),
    ).toHaveLength(1);
  }
  expect(pieces.length).toBeGreaterThan(3);
});
