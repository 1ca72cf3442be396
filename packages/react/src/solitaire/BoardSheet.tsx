import type { ReactElement } from 'react';
import { BoardChooser } from '../controls/BoardChooser.js';
import { BoardSize } from '../controls/BoardSize.js';
import type { ControlOptions } from '../controls/controlOptions.js';
import { RuleSwitches } from '../controls/RuleSwitches.js';

interface Props extends Pick<ControlOptions, 'boards' | 'variants'> {
  controls: readonly string[];
  close: () => void;
}

/** The choice of board. The size comes and goes, and at the top it moves none of the buttons. */
export function BoardSheet({ controls, boards, variants, close }: Props): ReactElement {
  return (
    <>
      {controls.includes('size') && <BoardSize variants={variants} />}
      {controls.includes('boards') && (
        <BoardChooser
          boards={boards}
          variants={variants}
          onChosen={variants?.length ? close : undefined}
        />
      )}
      <RuleSwitches variants={variants} />
    </>
  );
}
