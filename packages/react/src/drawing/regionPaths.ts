import type { Board, HoleId } from '@peg/core';
import { centreOf, PITCH, rounded } from './geometry.js';

/** How far a region's edge is from its holes. Under half the pitch, so neighbours stay apart. */
const REACH = 45;
const ARC = `A${REACH} ${REACH} 0 0 1 `;

/**
 * A region's `links` join its neighbouring holes, and under a wide stroke they tint it. Its `edge`
 * is built hole by hole: between two links in turn, it runs from halfway along one, round the
 * hole or into the corner, to halfway along the other.
 */
export function regionPaths(
  board: Board,
  holes: readonly HoleId[],
): { links: string; edge: string } {
  const sides = board.lattice === 'triangular' ? 6 : 4;
  const centres = holes.map((hole) => centreOf(board, hole));
  const rowHeight = PITCH * Math.sin((2 * Math.PI) / sides);
  const keyOf = (x: number, y: number): string => `${Math.round(x)} ${Math.round(y / rowHeight)}`;
  const inside = new Set(centres.map(({ x, y }) => keyOf(x, y)));
  let [links, edge] = ['', ''];

  for (const centre of centres) {
    /** The point `along` the link to neighbour number `side`, and `across` it. */
    const at = (side: number, along: number, across = 0): [number, number] => {
      const [cos, sin] = [Math.cos, Math.sin].map((f) => f((2 * Math.PI * side) / sides));
      return [
        rounded(centre.x + along * cos - across * sin),
        rounded(centre.y + along * sin + across * cos),
      ];
    };
    const has = (side: number, distance = PITCH): boolean =>
      inside.has(keyOf(...at(side, distance)));
    const linked = [...Array(sides).keys()].filter((side) => has(side));

    links += `M${at(0, 0)}h.5${linked.map((side) => `M${at(0, 0)}L${at(side, PITCH / 2)}`).join('')}`;
    if (linked.length === 0) {
      edge += `M${at(0, 0, REACH)}${ARC}${at(0, 0, -REACH)}${ARC}${at(0, 0, REACH)}`;
    }
    linked.forEach((first, index) => {
      const second = linked[index + 1] ?? linked[0] + sides;
      const gap = second - first;
      const isFilled = gap === 1 && (sides === 6 || has(first + 0.5, PITCH * Math.SQRT2));
      if (isFilled) return;
      const turn =
        2 * gap > sides
          ? `${at(first, 0, REACH)}${ARC}${at(second, 0, -REACH)}`
          : at(first + gap / 2, REACH / Math.sin((Math.PI * gap) / sides));
      edge += `M${at(first, PITCH / 2, REACH)}L${turn}L${at(second, PITCH / 2, -REACH)}`;
    });
  }
  return { links, edge };
}
