import { statusOf, type Game } from '@peg/core';
import { createContext, forwardRef, useContext, useState, type ReactElement } from 'react';
import { statusMessages } from '../messages/status.js';
import { useWording } from '../provider/useWording.js';
import { useInternal } from '../store/context.js';
import { Button, Icon } from '../ui/Button.js';
import { loadQuietly } from '../ui/loadQuietly.js';
import { Part, type PartProps } from '../ui/Part.js';
import { useAfterDelay } from '../ui/useAfterDelay.js';
import { useGameKeys } from '../ui/useGameKeys.js';
import { describeStatus } from './describeStatus.js';

const BestFinish = /* @__PURE__ */ loadQuietly(
  async () => (await import('./BestFinish.js')).BestFinish,
);

const STAR = 'M10 2l2.4 5.2 5.6.6-4.2 3.8 1.2 5.6-5-2.9-5 2.9 1.2-5.6L2 7.8l5.6-.6z';

/** False where the game is known to have no Start button to point to. */
export const OffersStart = /* @__PURE__ */ createContext(true);

/** The line under the board: the result, a hint, or what the solver is doing. */
export const GameMessage = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function GameMessage(host, ref): ReactElement {
    const state = useInternal((everything) => everything, '<GameMessage>');
    const messages = useWording(statusMessages);
    const [best, setBest] = useState<Game>();
    const circumstances = {
      waiting: useAfterDelay(state.search !== null),
      isBest: best === state.game,
      offersStart: useContext(OffersStart),
    };
    const status = describeStatus(state, messages, circumstances);
    const onKeyDown = useGameKeys();
    return (
      <Part
        ref={ref}
        component="GameMessage"
        host={host}
        className="peg-message"
        data-part="message"
        onKeyDown={onKeyDown}
      >
        <div className={status && `peg-card peg-message-card peg-tone-${status.tone ?? 'plain'}`}>
          {status?.tone === 'won' && <Icon path={STAR} />}
          {status?.tone === 'busy' && <span className="peg-spinner" />}
          {/* Always present, since a live region must exist before it has anything to say. */}
          <span role="status">{status?.text}</span>
          {status?.detail && <span className="peg-detail">{status.detail}</span>}
          {status?.action && <Button onClick={status.action.run}>{status.action.label}</Button>}
        </div>
        {statusOf(state.game) === 'stuck' && <BestFinish game={state.game} onProven={setBest} />}
      </Part>
    );
  },
);
