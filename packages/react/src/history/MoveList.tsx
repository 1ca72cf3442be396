import { forwardRef, type ReactElement } from 'react';
import { useStoreApi } from '../store/context.js';
import { loadLater } from '../ui/loadLater.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';

const Moves = /* @__PURE__ */ loadLater(async () => (await import('./Moves.js')).Moves);

/** The props of `<MoveList>`. */
export interface MoveListProps extends PartProps {
  /** Leaves out the buttons that delete a line. */
  readOnly?: boolean;
}

/** The game's moves, with each side line where it branches. A click or an arrow key goes to a jump. */
export const MoveList = /* @__PURE__ */ forwardRef<HTMLDivElement, MoveListProps>(function MoveList(
  { readOnly, ...host },
  ref,
): ReactElement {
  useStoreApi('<MoveList>');
  const onKeyDown = useGameKeys();
  return (
    <Part
      ref={ref}
      component="MoveList"
      host={host}
      className="peg-move-list"
      data-part="move-list"
      onKeyDown={onKeyDown}
    >
      <Moves readOnly={readOnly} />
    </Part>
  );
});
