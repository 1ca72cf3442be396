import { forwardRef, type ReactElement } from 'react';
import { historyMessages } from '../messages/history.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { hasJumps } from '../store/earlierGamesSlice.js';
import type { InternalState } from '../store/state.js';
import { Button } from '../ui/Button.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useGameKeys } from '../ui/useGameKeys.js';

const RETURN_ICON = 'M8 4L3.5 8.5 8 13M3.5 8.5H13a3.75 3.75 0 010 7.5h-2';

const hasWayBack = ({ earlierGames, mode, game }: InternalState): boolean =>
  earlierGames.length > 0 || (mode === 'closed' && hasJumps(game));

/** A button that brings back a game that was replaced or put away. With none, it is empty. */
export const BackToMyGame = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function BackToMyGame(host, ref): ReactElement {
    const isOffered = useInternal(hasWayBack, '<BackToMyGame>');
    const { backToMyGame } = useStoreApi().getState();
    const messages = useMessages(historyMessages);
    const onKeyDown = useGameKeys();
    return (
      <Part
        ref={ref}
        component="BackToMyGame"
        host={host}
        className="peg-way-back"
        onKeyDown={onKeyDown}
      >
        {isOffered && (
          <Button icon={RETURN_ICON} onClick={backToMyGame}>
            {messages.backToMyGame}
          </Button>
        )}
      </Part>
    );
  },
);
