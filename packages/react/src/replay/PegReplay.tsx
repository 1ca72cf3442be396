import { sameGame, seek, type Game } from '@peg/core';
import { forwardRef, useEffect, useRef, useState, type ReactElement } from 'react';
import { propError, type GameProps } from '../provider/gameProps.js';
import { checkGameProps } from '../provider/propChecks.js';
import { PegProvider } from '../provider/PegProvider.js';
import { createPegStore } from '../store/createPegStore.js';
import { ReplayView, type ReplayViewProps } from './ReplayView.js';

/** The props of `<PegReplay>`. */
export interface PegReplayProps
  extends ReplayViewProps, Pick<GameProps, 'onGameChange' | 'messages'> {
  /** The game to show, with all its lines. Its cursor plays no part. */
  game: Game;
  /** How many jumps have been played when it first shows. Default: 0. */
  startAt?: number;
}

/** A finished game for readers to step through: board, scrubber, play button and move list. */
export const PegReplay = /* @__PURE__ */ forwardRef<HTMLDivElement, PegReplayProps>(
  function PegReplay({ game, startAt = 0, onGameChange, messages, ...view }, ref): ReactElement {
    if (game === undefined) throw propError('<PegReplay> needs a "game" to show.');
    checkGameProps({ game });
    const opening = seek(game, startAt);
    const [store] = useState(() => createPegStore({ defaultGame: opening }));

    // A host may rebuild its game on every render, which must not take the reader's place away.
    const loaded = useRef(opening);
    useEffect(() => {
      if (!sameGame(loaded.current, opening)) store.getState().load((loaded.current = opening));
    }, [store, opening]);

    return (
      <PegProvider store={store} onGameChange={onGameChange} messages={messages}>
        <ReplayView ref={ref} {...view} />
      </PegProvider>
    );
  },
);
