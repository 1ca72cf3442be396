import { createGame } from '@peg/core';
import { createPegStore, PegSolitaire } from '@peg/react';
import '@peg/react/element';
import '@peg/react/styles.css';
import { createRoot } from 'react-dom/client';

const store = createPegStore({ defaultGame: createGame({ board: 'english', goal: ['d4'] }) });
store.getState().setSpeed(16);

createRoot(document.getElementById('root') as HTMLElement).render(<PegSolitaire store={store} />);
