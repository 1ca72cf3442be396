import type { Game } from '@peg/core';
import { render } from '@testing-library/react';
import { StrictMode, type ReactNode } from 'react';
import { holeIn } from '../games.js';
import { createPegStore, PegBoard, PegProvider } from '../../src/index.js';

/** Renders parts beside a board. */
export function mount(parts: ReactNode, defaultGame?: Game, keepLines?: boolean) {
  const store = createPegStore({ defaultGame, keepLines });
  const { container } = render(
    <StrictMode>
      <PegProvider store={store}>
        <PegBoard />
        {parts}
      </PegProvider>
    </StrictMode>,
  );
  return { state: store.getState, container, hole: (id: string) => holeIn(container, id) };
}
