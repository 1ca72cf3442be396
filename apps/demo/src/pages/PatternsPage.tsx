import { createPatternGame, patternIds, type PatternId } from '@peg/core';
import type { ReactElement } from 'react';
import { Standing } from '../results/Standing.tsx';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { GameCard } from '../site/GameCard.tsx';
import { Page } from '../site/Page.tsx';
import { Problem } from '../site/Problem.tsx';
import { capitalised, counted } from '../site/words.ts';
import { Table } from '../table/Table.tsx';

export default function PatternsPage({ argument }: PageProps): ReactElement {
  if (argument === undefined) return <Gallery />;
  const id = patternIds.find((known) => known === argument);
  if (id) return <Pattern key={id} id={id} />;
  const reason = `The patterns are ${patternIds.join(', ')}.`;
  return <Problem title="There is no such pattern" reason={reason} detail={argument} />;
}

function Gallery(): ReactElement {
  return (
    <Page
      title="Patterns"
      lead="Traditional figures on the English board. Each ends with one peg in the centre."
    >
      <ul className="cards cards-wide">
        {patternIds.map((id) => {
          const game = createPatternGame(id);
          const href = hrefOf('patterns', id);
          const detail = counted(game.start.pegs.length, 'peg');
          return (
            <GameCard key={id} href={href} game={game} title={capitalised(id)} detail={detail}>
              <Standing href={href} fresh={game} />
            </GameCard>
          );
        })}
      </ul>
    </Page>
  );
}

function Pattern({ id }: { id: PatternId }): ReactElement {
  const index = patternIds.indexOf(id);
  const next = patternIds.at(index + 1);
  return (
    <Table
      place={{ href: hrefOf('patterns', id), fresh: createPatternGame(id) }}
      title={capitalised(id)}
      subtitle={`Pattern ${index + 1} of ${patternIds.length}`}
      action={
        next && (
          <a className="onward" href={hrefOf('patterns', next)}>{`Next: ${capitalised(next)}`}</a>
        )
      }
    >
      <a className="button" href={hrefOf('patterns')}>
        All patterns
      </a>
    </Table>
  );
}
