import { statusOf, type Game, type JumpVerdict } from '@peg/core';
import type { ReactElement } from 'react';
import { coachMessages } from '../../messages/coach.js';
import { useWording } from '../../provider/useWording.js';
import { useInternal, useStoreApi } from '../../store/context.js';
import { focusBoard } from '../../ui/focus.js';
import { useMarks } from '../../ui/useMarks.js';
import { useSpoilersHidden } from '../common/spoilers.js';
import { isTooLarge, useAnalysis, type GameAnalysis } from '../useAnalysis.js';
import { AdviceCard, type Mood } from './AdviceCard.js';
import { useCountAsHelp } from './useCountAsHelp.js';

const BADGES = {
  winning: { sign: 'tick', tone: 'accent', words: 'landingSafe' },
  losing: { sign: 'cross', tone: 'bad', words: 'landingLosing' },
  unknown: { sign: 'query', tone: 'muted', words: 'landingUnknown' },
} as const satisfies Record<JumpVerdict, unknown>;

function moodOf(status: GameAnalysis['status'], game: Game): Mood {
  if (status === 'lost' && statusOf(game) === 'stuck') return 'stuck';
  return status === 'unknown' && isTooLarge(game) ? 'large' : status;
}

/** The coach's card, and its marks on the selected peg's landings. */
export function Advice(): ReactElement {
  const store = useStoreApi();
  const messages = useWording(coachMessages);
  const game = useInternal((state) => state.game);
  const selected = useInternal((state) => state.selected);
  const { status, jumps, lastWinnable, finish } = useAnalysis();
  const hidden = useSpoilersHidden();
  const countsAsHelp = useCountAsHelp();

  useMarks(
    jumps
      .filter(({ jump }) => !hidden && jump.from === selected)
      .map(({ jump, verdict }) => {
        const { words, ...look } = BADGES[verdict];
        return { kind: 'badge', holes: [jump.to], ...look, description: messages[words] };
      }),
  );

  const details = [
    status === 'winnable' && (hidden ? messages.coachMarksHidden : messages.coachSelectPeg),
    lastWinnable === null && messages.coachNeverWinnable,
    finish && messages.coachStillPossible({ ...finish, hasGoal: game.goal !== undefined }),
  ];
  const goBackTo = (cursor: number) => (): void => {
    store.getState().seek(cursor);
    focusBoard(store);
  };

  return (
    <AdviceCard
      mood={moodOf(status, game)}
      detail={details.filter(Boolean).join(' ')}
      note={countsAsHelp ? messages.coachIsHelp : undefined}
      onGoBack={typeof lastWinnable === 'number' ? goBackTo(lastWinnable) : undefined}
    />
  );
}
