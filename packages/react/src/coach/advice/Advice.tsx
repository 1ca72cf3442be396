import { landingsOf, statusOf, type Game } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { coachMessages } from '../../messages/coach.js';
import { useMessages } from '../../messages/useMessages.js';
import { useInternal, useStoreApi } from '../../store/context.js';
import type { InternalState } from '../../store/state.js';
import { focusBoard } from '../common/focusBoard.js';
import { MOST_SEARCHED_HOLES } from '../common/proofs.js';
import { useSpoilersHidden } from '../common/spoilers.js';
import { useSearch, type SearchState } from '../../search/useSearch.js';
import { AdviceCard, type Mood } from './AdviceCard.js';
import { consult, standingOf, type Standing } from './consult.js';
import { LandingMarks } from './LandingMarks.js';

const isTooLarge = (game: Game): boolean => game.start.board.holes.length > MOST_SEARCHED_HOLES;

/** The moods that need no search. */
function plainMood({ game, mode, playback }: InternalState): Mood | undefined {
  if (mode !== 'playing' || playback?.paused === false) return 'resting';
  if (landingsOf(game).size === 0) return statusOf(game) === 'won' ? 'won' : 'stuck';
  return isTooLarge(game) ? 'large' : undefined;
}

/** A stuck game is searched too, for its last winnable position. */
function gameToSearch(state: InternalState): Game | undefined {
  const mood = plainMood(state);
  return (!mood || mood === 'stuck') && !isTooLarge(state.game) ? state.game : undefined;
}

function searchedMood(winnable: boolean | undefined, { status }: SearchState<Standing>): Mood {
  if (winnable !== undefined) return winnable ? 'winnable' : 'lost';
  if (status === 'failed') return 'failed';
  return status === 'done' ? 'unknown' : 'thinking';
}

/** The coach's card, and its marks on the board. */
export function Advice(): ReactElement {
  const store = useStoreApi();
  const messages = useMessages(coachMessages);
  const game = useInternal(gameToSearch);
  const search = useSearch(game, consult);
  const known = useMemo(() => game && standingOf(game), [game]);
  const standing = search.answer ?? known;
  const { winnable, lastWinnable, finish } = standing ?? {};
  const mood = useInternal(plainMood) ?? searchedMood(winnable, search);
  const hidden = useSpoilersHidden();

  const details = [
    winnable && (hidden ? messages.coachMarksHidden : messages.coachSelectPeg),
    lastWinnable === null && messages.coachNeverWinnable,
    finish && messages.coachStillPossible({ ...finish, hasGoal: game?.goal !== undefined }),
  ];
  const goBackTo = (cursor: number) => (): void => {
    store.getState().seek(cursor);
    focusBoard(store);
  };

  return (
    <>
      <AdviceCard
        mood={mood}
        detail={details.filter(Boolean).join(' ')}
        onGoBack={typeof lastWinnable === 'number' ? goBackTo(lastWinnable) : undefined}
      />
      {standing && !hidden && <LandingMarks jumps={standing.jumps} />}
    </>
  );
}
