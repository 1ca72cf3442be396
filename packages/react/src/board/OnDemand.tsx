import type { ReactElement } from 'react';
import { PITCH, type Box } from '../drawing/geometry.js';
import { loadQuietly } from '../ui/loadQuietly.js';
import type { FeelOptions } from './Feel.js';
import type { ZoomOptions } from './zoom/useZoom.js';

const Feel = /* @__PURE__ */ loadQuietly(async () => (await import('./Feel.js')).Feel);
const Zoom = /* @__PURE__ */ loadQuietly(async () => (await import('./zoom/Zoom.js')).Zoom);

/** Ten holes and the margins. With more, the holes are too close for a finger on a phone. */
const LARGEST_WITHOUT_ZOOM = 11.5 * PITCH;

interface Props extends FeelOptions, ZoomOptions {
  view: Box;
  readOnly: boolean;
}

/** The parts that most boards never need. Each is fetched by the first board that does. */
export function OnDemand(props: Props): ReactElement {
  const { view, readOnly, frame, sound, vibration, jumpRuns, ...zoom } = props;
  const isLarge = Math.max(view.width, view.height) > LARGEST_WITHOUT_ZOOM;
  return (
    <>
      {(sound || vibration || jumpRuns) && <Feel {...{ frame, sound, vibration, jumpRuns }} />}
      {isLarge && !readOnly && <Zoom frame={frame} {...zoom} />}
    </>
  );
}
