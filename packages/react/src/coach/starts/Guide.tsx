import { complementOf, finishOf, remainingOf } from '@peg/core';
import { useMemo, type ReactElement } from 'react';
import { startGuideMessages } from '../../messages/startGuide.js';
import { useMessages } from '../../messages/useMessages.js';
import { useInternal } from '../../store/context.js';
import { Finishes } from './Finishes.js';
import { SolvableStarts } from './SolvableStarts.js';
import { WhyImpossible } from './WhyImpossible.js';

/** The guide's card: about the pointed hole while choosing, and then about the chosen start. */
export function Guide(): ReactElement | null {
  const messages = useMessages(startGuideMessages);
  const game = useInternal((state) => state.game);
  const { start, direction } = game;
  const choosing = useInternal((state) => state.mode === 'choosing');
  const pointed = useInternal((state) => state.pointed);
  const unsolvable = useInternal((state) => state.outcome?.status === 'unsolvable');
  const { board } = start;

  const vacancy = useMemo(() => {
    if (choosing) return pointed ?? undefined;
    const gaps = remainingOf(complementOf(start), { direction });
    return gaps.length === 1 ? gaps[0] : undefined;
  }, [choosing, pointed, start, direction]);

  const offersGoals = vacancy && (choosing || (finishOf(game)?.length ?? 1) === 1);
  if (!choosing && !unsolvable && !offersGoals) return null;
  return (
    <div className="peg-card peg-panel">
      {choosing && <SolvableStarts board={board} />}
      {choosing && !vacancy && <p className="peg-detail">{messages.guidePoint}</p>}
      {unsolvable ? (
        <WhyImpossible game={game} vacancy={vacancy} />
      ) : (
        offersGoals && (
          <Finishes
            key={`${board.id} ${vacancy}`}
            board={board}
            vacancy={vacancy}
            chosen={!choosing}
          />
        )
      )}
    </div>
  );
}
