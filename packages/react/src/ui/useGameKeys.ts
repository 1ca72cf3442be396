import type { KeyboardEvent } from 'react';
import { useStoreApi } from '../store/context.js';
import { isSolving } from '../store/selectors.js';
import type { InternalState } from '../store/state.js';
import { letterOf } from './letterOf.js';

/** The shortcut that a key press is, unless a text field or an inner part has a claim on it. */
export function undoShortcutOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const key = letterOf(event);
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && /^[yz]$/.test(key);
  const isTyping = (event.target as Element).matches('input, textarea, [contenteditable]');
  if (!isShortcut || isTyping || event.defaultPrevented) return undefined;
  return key === 'y' || event.shiftKey ? 'redo' : 'undo';
}

/** Acts on Escape, undo and redo. */
export function pressGameKey(state: InternalState, event: KeyboardEvent): void {
  const shortcut = undoShortcutOf(event);
  if (shortcut && state.mode === 'choosing') {
    state.stop();
  } else if (shortcut && state.mode !== 'closed') {
    state[shortcut]();
  } else if (event.key === 'Escape' && state.selected) {
    state.select(null);
  } else if (event.key === 'Escape' && (state.mode === 'choosing' || isSolving(state))) {
    state.stop();
  } else {
    // With nothing to cancel, Escape is left for a dialog round the game.
    return;
  }
  event.preventDefault();
  if (!shortcut) event.stopPropagation();
}

/** A key handler for a part of the game, which acts only while that part has the focus. */
export function useGameKeys(): (event: KeyboardEvent) => void {
  const store = useStoreApi();
  return (event) => pressGameKey(store.getState(), event);
}

/** A sheet's key handler. The Escape that closes it goes no further, to the game or a dialog. */
export function closeOnEscape(close: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Escape') return;
    close();
    event.preventDefault();
    event.stopPropagation();
  };
}
