import { statusOf } from '@peg/core';
import type { ReactElement } from 'react';
import { controlMessages } from '../messages/controls.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import type { InternalState } from '../store/state.js';
import { Button } from '../ui/Button.js';
import { focusBoard } from '../ui/focus.js';
import { ICONS } from './icons.js';

interface Action {
  run: (state: InternalState) => unknown;
  enabled?: (state: InternalState) => boolean;
}

const isOpen = (state: InternalState): boolean => state.mode !== 'closed';

const ACTIONS = {
  undo: {
    run: (state) => (state.mode === 'choosing' ? state.stop() : state.undo()),
    enabled: (state) =>
      isOpen(state) &&
      (state.game.cursor > 0 || state.playback !== null || state.mode === 'choosing'),
  },
  redo: {
    run: (state) => state.redo(),
    enabled: (state) => isOpen(state) && state.game.cursor < state.game.jumps.length,
  },
  reset: { run: (state) => state.reset() },
  start: { run: (state) => (state.mode === 'choosing' ? state.stop() : state.chooseStart()) },
  hint: {
    run: (state) => state.hint(),
    enabled: (state) => state.mode === 'playing' && statusOf(state.game) === 'playing',
  },
  solve: { run: (state) => state.solve() },
  quit: { run: (state) => state.quit() },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export const isAction = (name: string): name is ActionName => name in ACTIONS;

export function ActionButton({ name }: { name: ActionName }): ReactElement {
  const store = useStoreApi();
  const messages = useMessages(controlMessages);
  const action: Action = ACTIONS[name];
  const enabled = useInternal((state) => action.enabled?.(state) ?? true);
  const pressed = useInternal((state) =>
    name === 'start' ? state.mode === 'choosing' : undefined,
  );

  function press(): void {
    action.run(store.getState());
    // The next thing to press is a hole.
    if (store.getState().mode === 'choosing') focusBoard(store, { preventScroll: true });
  }

  return (
    <Button
      data-action={name}
      icon={ICONS[name]}
      primary={name === 'hint'}
      disabled={!enabled}
      aria-pressed={pressed}
      onClick={press}
    >
      {messages[name]}
    </Button>
  );
}
