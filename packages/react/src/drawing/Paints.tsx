import type { ReactElement } from 'react';

/** Light and shade are colourless, so that they lie over whatever colour the theme gives. */
export function Paints({ paintId }: { paintId: string }): ReactElement {
  return (
    <defs>
      <radialGradient id={`${paintId}-shadow`} cx=".55" cy=".6" r=".4">
        <stop offset=".6" stopOpacity=".55" />
        <stop offset="1" stopOpacity="0" />
      </radialGradient>
      <radialGradient id={`${paintId}-light`} cx=".42" cy=".38" r=".68" fx=".34" fy=".26">
        <stop stopColor="#fff" stopOpacity=".95" />
        <stop offset=".13" stopColor="#fff" stopOpacity=".5" />
        <stop offset=".46" stopColor="#fff" stopOpacity="0" />
        <stop offset=".46" stopOpacity="0" />
        <stop offset=".86" stopOpacity=".36" />
        <stop offset="1" stopOpacity=".28" />
      </radialGradient>
      {/* Shade under the near rim and light on the far one give a hole its depth. */}
      <linearGradient id={`${paintId}-socket`} x1=".35" x2=".65" y2="1">
        <stop stopOpacity=".55" />
        <stop offset=".62" stopOpacity="0" />
        <stop offset=".62" stopColor="#fff" stopOpacity="0" />
        <stop offset="1" stopColor="#fff" stopOpacity=".42" />
      </linearGradient>
    </defs>
  );
}
