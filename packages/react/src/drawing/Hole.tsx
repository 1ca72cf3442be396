import type { HoleId, Point } from '@peg/core';
import { memo, type ReactElement } from 'react';

interface Props extends Point {
  hole: HoleId;
  label: string;
  paintId?: string;
  readOnly: boolean;
  tabStop: boolean;
  filled: boolean;
  movable: boolean;
  selected: boolean;
  target: boolean;
  goal: boolean;
}

/** A data attribute that is present only while true. */
export const flag = (on: boolean): '' | undefined => (on ? '' : undefined);

/** One hole. Its props are all plain values, so it renders again only when it has changed. */
export const Hole = /* @__PURE__ */ memo(function Hole(props: Props): ReactElement {
  const { hole, label, paintId, readOnly, tabStop, movable, selected, target, goal } = props;
  // A transform on every hole would be tidier, but a large board would paint far more slowly.
  const centre = { cx: props.x, cy: props.y };
  return (
    <g
      className="peg-hole"
      role={readOnly ? 'img' : 'button'}
      tabIndex={readOnly ? undefined : tabStop ? 0 : -1}
      aria-label={label}
      aria-pressed={movable ? selected : undefined}
      data-part="hole"
      data-hole={hole}
      data-filled={flag(props.filled)}
      data-movable={flag(movable)}
      data-selected={flag(selected)}
      data-target={flag(target)}
    >
      {goal && (
        <path className="peg-hole-goal" d={`M${props.x} ${props.y}m0 -47l47 47l-47 47l-47 -47z`} />
      )}
      <circle {...centre} className="peg-hole-socket" r="24" />
      {paintId && (
        <circle {...centre} className="peg-shading" r="27" fill={`url(#${paintId}-socket)`} />
      )}
      {(movable || target) && <circle {...centre} className="peg-hole-ring" r="42" />}
      {/* Unseen until it has the focus, it is also the area that takes a click. */}
      <circle {...centre} className="peg-hole-focus" r="50" />
    </g>
  );
});

/** Shade under the near rim and light on the far one give a hole its depth. */
export function HolePaints({ paintId }: { paintId: string }): ReactElement {
  return (
    <linearGradient id={`${paintId}-socket`} x1=".35" x2=".65" y2="1">
      <stop stopOpacity=".55" />
      <stop offset=".62" stopOpacity="0" />
      <stop offset=".62" stopColor="#fff" stopOpacity="0" />
      <stop offset="1" stopColor="#fff" stopOpacity=".42" />
    </linearGradient>
  );
}
