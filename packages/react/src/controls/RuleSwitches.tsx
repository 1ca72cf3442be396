import { sameProblem, withDirection, withLattice, type Game } from '@peg/core';
import type { ReactElement } from 'react';
import { chooserMessages } from '../messages/chooser.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { Button } from '../ui/Button.js';
import type { ControlOptions } from './controlOptions.js';
import { openGame } from './openBoard.js';

interface Props extends Pick<ControlOptions, 'variants'> {
  /** What each switch makes of the game. Default: the same problem under the other rules. */
  toggles?: Partial<typeof TOGGLES>;
}

const TOGGLES = {
  diagonal: (game: Game): Game =>
    withLattice(game, game.start.board.lattice === 'diagonal' ? 'square' : 'diagonal'),
  reverse: (game: Game): Game =>
    withDirection(game, game.direction === 'reverse' ? 'forward' : 'reverse'),
};

/** The switches for diagonal jumps and reverse play, of those that `variants` names. */
export function RuleSwitches({ variants = [], toggles }: Props): ReactElement | null {
  const messages = useMessages(chooserMessages);
  const store = useStoreApi();
  const lattice = useInternal((state) => state.game.start.board.lattice);
  const isReverse = useInternal((state) => state.game.direction === 'reverse');
  const rules = (['diagonal', 'reverse'] as const).filter((rule) => variants.includes(rule));
  if (rules.length === 0) return null;

  function toggle(rule: keyof typeof TOGGLES): void {
    const state = store.getState();
    const fresh = (toggles?.[rule] ?? TOGGLES[rule])(state.game);
    openGame(state, fresh, (earlier) => sameProblem(earlier, fresh));
  }

  return (
    <div className="peg-pairs">
      {rules.map((rule) => (
        <Button
          key={rule}
          className="peg-switch"
          role="switch"
          aria-checked={rule === 'diagonal' ? lattice === 'diagonal' : isReverse}
          disabled={rule === 'diagonal' && lattice === 'triangular'}
          onClick={() => toggle(rule)}
        >
          {messages[`${rule}Switch`]}
        </Button>
      ))}
    </div>
  );
}
