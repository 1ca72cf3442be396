import type { ReactElement, RefObject } from 'react';
import { loadQuietly } from '../ui/loadQuietly.js';
import type { FeelOptions } from './Feel.js';

const Feel = /* @__PURE__ */ loadQuietly(async () => (await import('./Feel.js')).Feel);

interface Props extends FeelOptions {
  frame: RefObject<SVGRectElement | null>;
}

/** The parts that most boards never need. Each is fetched by the first board that does. */
export function OnDemand({ frame, ...feel }: Props): ReactElement {
  return <>{Object.values(feel).some(Boolean) && <Feel frame={frame} {...feel} />}</>;
}
