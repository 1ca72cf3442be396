import { forwardRef, type ReactElement } from 'react';
import { useStoreApi } from '../store/context.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { loadLater } from '../ui/loadLater.js';

const Advice = /* @__PURE__ */ loadLater(async () => (await import('./advice/Advice.js')).Advice);

/** Says whether the game can still be won, and marks the selected peg's jumps as safe or losing. */
export const Coach = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function Coach(host, ref): ReactElement {
    useStoreApi('<Coach>');
    const onKeyDown = useGameKeys();
    return (
      <Part ref={ref} component="Coach" host={host} className="peg-coach" onKeyDown={onKeyDown}>
        <Advice />
      </Part>
    );
  },
);
