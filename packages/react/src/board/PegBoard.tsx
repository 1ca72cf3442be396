import { forwardRef, useContext, type ReactElement } from 'react';
import { StoreContext } from '../store/context.js';
import { splitGameProps, type GameProps } from '../provider/gameProps.js';
import { useProvider, type PegProviderProps } from '../provider/useProvider.js';
import { createBoardStore } from '../store/createBoardStore.js';
import { BoardView, type BoardViewProps } from './BoardView.js';
import { useExtras } from './useExtras.js';

/** The props of `<PegBoard>`. Inside a provider, the game props belong on the provider. */
export interface PegBoardProps extends GameProps, BoardViewProps {}

const OwnGame = (props: PegProviderProps): ReactElement => useProvider(props, createBoardStore);

/** A playable board. It shows its provider's game, or alone, keeps a game of its own. */
export const PegBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, PegBoardProps>(
  function PegBoard(props, ref): ReactElement {
    const [gameProps, viewProps] = splitGameProps(props);
    const isProvided = useContext(StoreContext) !== null;
    useExtras()?.checkBoardGameProps(gameProps, isProvided);
    const view = <BoardView ref={ref} {...viewProps} />;
    return isProvided ? view : <OwnGame {...gameProps}>{view}</OwnGame>;
  },
);
