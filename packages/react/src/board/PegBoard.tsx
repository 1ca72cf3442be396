import { forwardRef, useContext, type ReactElement } from 'react';
import { StoreContext } from '../store/context.js';
import { propError, splitGameProps, type GameProps } from '../provider/gameProps.js';
import { useProvider, type PegProviderProps } from '../provider/useProvider.js';
import { createBoardStore } from '../store/createBoardStore.js';
import { BoardView, type BoardViewProps } from './BoardView.js';

/** The props of `<PegBoard>`. Inside a provider, the game props belong on the provider. */
export interface PegBoardProps extends GameProps, BoardViewProps {}

const OwnGame = (props: PegProviderProps): ReactElement => useProvider(props, createBoardStore);

/** A playable board. It shows its provider's game, or alone, keeps a game of its own. */
export const PegBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, PegBoardProps>(
  function PegBoard(props, ref): ReactElement {
    const [gameProps, viewProps] = splitGameProps(props);
    const view = <BoardView ref={ref} {...viewProps} />;
    if (!useContext(StoreContext)) return <OwnGame {...gameProps}>{view}</OwnGame>;
    const [misplaced] = Object.keys(gameProps);
    if (misplaced) {
      throw propError(
        `<PegBoard> inside a provider cannot take "${misplaced}". Move it to the <PegProvider>, ` +
          'or give this board a <PegProvider> of its own.',
      );
    }
    return view;
  },
);
