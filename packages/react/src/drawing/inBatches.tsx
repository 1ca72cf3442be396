import { memo, type ReactElement, type ReactNode } from 'react';

const BATCH_SIZE = 64;

interface Props {
  /** Everything that `draw` reads. */
  inputs: unknown[];
  draw: () => ReactNode;
}

const Batch = /* @__PURE__ */ memo(
  function Batch({ draw }: Props): ReactNode {
    return draw();
  },
  (a, b) => a.inputs.every((input, index) => input === b.inputs[index]),
);

/**
 * Draws a list so that React skips whole batches, which matters with thousands of holes. A batch
 * is drawn again only when `shared`, or the `summary` of one of its items, has changed.
 */
export function inBatches<Item>(
  items: Item[],
  shared: unknown[],
  summary: (item: Item) => string,
  draw: (batch: Item[]) => ReactNode,
): ReactElement[] {
  return Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) => {
    const batch = items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE);
    const inputs = [...shared, batch.map(summary).join(';')];
    return <Batch key={index} inputs={inputs} draw={() => draw(batch)} />;
  });
}
