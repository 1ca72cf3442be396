import { hasPeg } from '@peg/core';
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
  const { start, goal } = useInternal((state) => state.game);
  const choosing = useInternal((state) => state.mode === 'choosing');
  const pointed = useInternal((state) => state.pointed);
  const unsolvable = useInternal((state) => state.outcome?.status === 'unsolvable');
  const { board } = start;

  const vacancy = useMemo(() => {
    if (choosing) return pointed ?? undefined;
    const empty = board.holes.filter(({ id }) => !hasPeg(start, id));
    return empty.length === 1 ? empty[0].id : undefined;
  }, [choosing, pointed, board, start]);

  const offersGoals = vacancy && (choosing || (goal?.length ?? 1) === 1);
  if (!choosing && !unsolvable && !offersGoals) return null;
  return (
    <div className="peg-card peg-panel">
      {choosing && <SolvableStarts board={board} />}
      {choosing && !vacancy && <p className="peg-detail">{messages.guidePoint}</p>}
      {unsolvable ? (
        <WhyImpossible position={start} vacancy={vacancy} goal={goal} />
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
