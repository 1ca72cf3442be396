import type { Game } from '@peg/core';
import { savingMessages, type SavingMessages } from '../messages/saving.js';
import type { InternalStore } from '../store/state.js';
import type { StorageProblem } from '../store/StorageProblem.js';

export function clearNotice(store: InternalStore): void {
  if (store.getState().saveNotice) store.setState({ saveNotice: undefined });
}

function show(
  store: InternalStore,
  wording: (messages: SavingMessages) => [text: string, button: string],
  onPress?: () => void,
): void {
  function run(): void {
    clearNotice(store);
    onPress?.();
  }
  store.setState({
    saveNotice(overrides) {
      const [text, label] = wording({ ...savingMessages, ...overrides });
      return { text, action: { label, run } };
    },
  });
}

export function showProblem(store: InternalStore, { problem, setAsideKey }: StorageProblem): void {
  const save = { setAside: setAsideKey !== undefined };
  show(store, (messages) => [
    problem === 'unavailable'
      ? messages.saveUnavailable
      : messages[problem === 'newer' ? 'saveNewer' : 'saveDamaged'](save),
    messages.saveDismiss,
  ]);
}

/** Offers the game that a late restore displaced. */
export function offerDisplaced(store: InternalStore, game: Game): void {
  show(
    store,
    (messages) => [messages.saveRestoredLate, messages.saveKeepOther],
    () => store.getState().load(game),
  );
}
