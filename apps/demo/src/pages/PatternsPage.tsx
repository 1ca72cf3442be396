import { createPatternGame, patternIds, type PatternId } from '@peg/core';
import type { ReactElement } from 'react';
import { ClassicPar } from '../book/ClassicPar.tsx';
import { useWords } from '../messages/words.ts';
import { Standing } from '../results/Standing.tsx';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { GameCard } from '../site/GameCard.tsx';
import { Page } from '../site/Page.tsx';
import { Problem } from '../site/Problem.tsx';
import { Table } from '../table/Table.tsx';

export default function PatternsPage({ argument }: PageProps): ReactElement {
  const { patterns } = useWords();
  if (argument === undefined) return <Gallery />;
  const id = patternIds.find((known) => known === argument);
  if (id) return <Pattern key={id} id={id} />;
  const reason = patterns.unknownReason({ ids: patternIds });
  return <Problem title={patterns.unknownTitle} reason={reason} detail={argument} />;
}

function Gallery(): ReactElement {
  const { site, patterns } = useWords();
  return (
    <Page title={patterns.title} lead={patterns.lead}>
      <ul className="cards cards-wide">
        {patternIds.map((id) => {
          const game = createPatternGame(id);
          const href = hrefOf('patterns', id);
          const detail = site.pegs({ count: game.start.pegs.length });
          return (
            <GameCard key={id} href={href} game={game} title={patterns.names[id]} detail={detail}>
              <Standing href={href} fresh={game} />
            </GameCard>
          );
        })}
      </ul>
    </Page>
  );
}

function Pattern({ id }: { id: PatternId }): ReactElement {
  const { site, patterns } = useWords();
  const index = patternIds.indexOf(id);
  const next = patternIds.at(index + 1);
  return (
    <Table
      place={{ href: hrefOf('patterns', id), fresh: createPatternGame(id) }}
      title={patterns.names[id]}
      subtitle={patterns.place({ number: index + 1, total: patternIds.length })}
      action={
        next && (
          <a className="onward" href={hrefOf('patterns', next)}>
            {site.next({ name: patterns.names[next] })}
          </a>
        )
      }
    >
      <a className="button" href={hrefOf('patterns')}>
        {patterns.all}
      </a>
      <ClassicPar isPattern />
    </Table>
  );
}
