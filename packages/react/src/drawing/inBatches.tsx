import { memo, type ReactElement, type ReactNode } from 'react';
import { viewBoxOf, type Box } from './geometry.js';

const BATCH_SIZE = 64;

interface Props {
  /** Everything that `draw` reads. */
  inputs: unknown[];
  draw: () => ReactNode;
  box: () => Box | undefined;
}

const Batch = /* @__PURE__ */ memo(
  function Batch({ draw, box }: Props): ReactNode {
    const area = box();
    // After any change to an SVG, Chromium paints all of it again, but not the other SVGs inside it.
    return area ? (
      <foreignObject {...area} pointerEvents="none">
        <svg viewBox={viewBoxOf(area)} role="none">
          {draw()}
        </svg>
      </foreignObject>
    ) : (
      draw()
    );
  },
  (a, b) =>
    a.inputs.length === b.inputs.length &&
    a.inputs.every((input, index) => input === b.inputs[index]),
);

/**
 * Draws a list so that React skips whole batches, which matters with thousands of holes. A batch
 * is drawn again only when `shared`, or the `summary` of one of its items, has changed. Given
 * the area that each batch lies in, the browser can skip them too.
 */
export function inBatches<Item>(
  items: Item[],
  shared: unknown[],
  summary: (item: Item) => unknown,
  draw: (batch: Item[]) => ReactNode,
  areaOf?: (batch: Item[]) => Box | undefined,
): ReactElement[] {
  return Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) => {
    const batch = items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE);
    const inputs = shared.concat(batch.map(summary));
    return (
      <Batch key={index} inputs={inputs} draw={() => draw(batch)} box={() => areaOf?.(batch)} />
    );
  });
}
