import type { Game } from '@peg/core';
import { savingMessages } from '../messages/saving.js';
import type { SaveNotice } from '../store/state.js';
import type { StorageProblem } from '../store/StorageProblem.js';

const MESSAGES = {
  damaged: 'saveDamaged',
  newer: 'saveNewer',
  unavailable: 'saveUnavailable',
} as const;

export function noticeOfProblem({ problem, setAsideKey }: StorageProblem): SaveNotice {
  const message = MESSAGES[problem];
  const setAside = setAsideKey !== undefined;
  const wording = savingMessages[message];
  const text = typeof wording === 'string' ? wording : wording({ setAside });
  return { message, setAside, english: { text, button: savingMessages.saveDismiss } };
}

/** Offers the game that a late restore displaced. */
export function noticeOfDisplaced(displaced: Game): SaveNotice {
  const english = { text: savingMessages.saveRestoredLate, button: savingMessages.saveKeepOther };
  return { message: 'saveRestoredLate', setAside: false, english, displaced };
}
