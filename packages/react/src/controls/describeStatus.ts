import {
  creditOf,
  finishOf,
  MAX_LINES,
  positionOf,
  remainingOf,
  statusOf,
  withGoal,
  withStart,
  withVacancies,
  type Game,
} from '@peg/core';
import type { Messages } from '../messages/Messages.js';
import type { StatusMessages } from '../messages/status.js';
import { currentPurge } from '../store/playbackSlice.js';
import type { InternalState, SearchOutcome } from '../store/state.js';

export interface Status {
  text: string;
  /** Changes too often to be spoken. */
  detail?: string;
  tone?: 'won' | 'busy';
  action?: { label: string; run: () => void };
}

interface Circumstances {
  /** A search is taking a while. */
  waiting: boolean;
  /** The game is stuck on the best finish that its start allows. */
  isBest: boolean;
  /** There is a Start button to point to. */
  offersStart: boolean;
}

/** The one thing worth saying under the board, if any. */
export function describeStatus(
  state: InternalState,
  messages: StatusMessages,
  { waiting, isBest, offersStart }: Circumstances,
): Status | undefined {
  const { game, mode, outcome, search, hinted, playback, keepLines } = state;
  if (mode === 'closed') {
    const run = (): void => state.load(withStart(game, game.start));
    return { text: messages.closed, action: { label: messages.newGame, run } };
  }
  if (mode === 'choosing') {
    return { text: messages.chooseStart, action: { label: messages.cancel, run: state.stop } };
  }
  if (outcome && outcome.status !== 'solved') return describeNoLine(outcome, state, messages);
  if (search && waiting) {
    return {
      text: messages.searching,
      detail: messages.searchProgress(search),
      tone: 'busy',
      action: { label: messages.cancel, run: state.stop },
    };
  }
  if (hinted && outcome) {
    const [jump] = outcome.jumps;
    const hintJump = keepLines ? messages.hintJumpWarning : messages.hintJump;
    return {
      text: hinted.to ? hintJump({ jump }) : messages.hintPeg({ hole: jump.from }),
      detail: keepLines && !hinted.to ? messages.hintIsHelp : undefined,
    };
  }
  if (playback) {
    const played = game.cursor - playback.startCursor;
    const progress = { played, total: playback.jumps.length, purge: currentPurge(state)?.kind };
    return { text: '', detail: messages.playbackProgress(progress) };
  }
  if (game.cursor === 0 && statusOf(game) === 'stuck') {
    return { text: offersStart ? messages.noFirstJumpPressStart : messages.noFirstJump };
  }
  const end = describeEnd(game, messages, isBest);
  if (end) {
    const author = creditOf(game);
    return author === 'player' ? end : { ...end, detail: messages.endCredit({ author }) };
  }
  const isFull = keepLines && game.sideLines?.length === MAX_LINES - 1;
  return (
    describeSaving(state, messages) ??
    (isFull ? { text: messages.linesFull({ most: MAX_LINES }) } : undefined)
  );
}

/** `own` holds the strings that the host has replaced. */
function describeSaving(
  { saveNotice, load, dismissSaveNotice }: InternalState,
  own: Partial<Messages>,
): Status | undefined {
  if (!saveNotice) return undefined;
  const { message, setAside, english, displaced } = saveNotice;
  const text = own[message] ?? english.text;
  return {
    text: typeof text === 'string' ? text : text({ setAside }),
    action: {
      label: own[displaced ? 'saveKeepOther' : 'saveDismiss'] ?? english.button,
      run() {
        dismissSaveNotice();
        if (displaced) load(displaced);
      },
    },
  };
}

function describeNoLine(
  outcome: SearchOutcome,
  state: InternalState,
  messages: StatusMessages,
): Status {
  const { game } = state;
  if (outcome.status === 'unsolvable') {
    const { offer } = outcome;
    if (!offer) return { text: messages.noSolution };
    const [label, offered] =
      offer.kind === 'vacancy'
        ? [messages.offerVacancy(offer), withVacancies(game, [offer.hole])]
        : [messages.offerAnyFinish, withGoal(withStart(game, game.start))];
    return {
      text: messages.noSolution,
      action: { label, run: () => state.load(offered) },
    };
  }
  if (outcome.status === 'lost') {
    const cursor = outcome.lastWinnable;
    if (typeof cursor !== 'number') return { text: messages.noWinFromHere };
    const action = { label: messages.offerRewind, run: () => state.seek(cursor) };
    return { text: messages.noWinFromHere, action };
  }
  return { text: outcome.status === 'unknown' ? messages.searchGaveUp : messages.searchFailed };
}

function describeEnd(game: Game, messages: StatusMessages, isBest: boolean): Status | undefined {
  const status = statusOf(game);
  if (status === 'playing') return undefined;
  const remaining = remainingOf(positionOf(game), game);
  const count = remaining.length;
  const goal = finishOf(game);
  if (status === 'won') {
    return { text: count === 1 ? messages.endOnePeg : messages.endGoalMet, tone: 'won' };
  }
  if (goal && count === 1) {
    return { text: messages.endGoalMissed({ hole: remaining[0], goal }) };
  }
  if (isBest) return { text: messages.endBestPossible({ count }) };
  // "One jump short" is true only when the aim was a single peg.
  const aimedForOne = (goal?.length ?? 1) === 1;
  if (count === 2 && aimedForOne) return { text: messages.endTwoPegs };
  if (count === 3) return { text: messages.endThreePegs };
  return { text: messages.endManyPegs({ count }) };
}
