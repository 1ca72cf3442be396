import { creditOf, type Game } from '@peg/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { navigate } from '../routing/navigation.ts';
import type { PageProps } from '../routing/routes.ts';
import { LinkedGame } from '../site/LinkedGame.tsx';
import { gameName } from '../site/names.ts';
import { Loading } from '../site/Page.tsx';
import type { Place } from '../table/keeping.ts';
import { arrive, placeOfLink } from '../table/links.ts';
import { Table } from '../table/Table.tsx';

/** Any game at all, from a link, the editor or the results. */
export default function LinkPage({ argument = '', daily }: PageProps): ReactElement {
  return (
    <LinkedGame text={argument}>
      {(game) => <LinkTable key={argument} text={argument} sent={game} daily={daily} />}
    </LinkedGame>
  );
}

function LinkTable({
  text,
  sent,
  daily,
}: {
  text: string;
  sent: Game;
  daily?: string;
}): ReactElement {
  const { site, table } = useWords();
  const [found, setFound] = useState<{ place?: Place; error?: unknown }>({});

  useEffect(() => {
    let left = false;
    placeOfLink(text, sent, daily)
      .then((place) => {
        if (left) return;
        arrive(place, text, sent);
        if (place.daily) navigate(place.href, 'replaceState');
        else setFound({ place });
      })
      .catch((error: unknown) => setFound({ error }));
    return () => void (left = true);
  }, [text, sent, daily]);

  const { place, error } = found;
  if (error) throw error;
  if (!place) return <Loading />;
  const isResult = sent.cursor > 0 && creditOf(place.fresh) !== 'link';
  const pegs = sent.start.pegs.length;
  return (
    <Table
      place={place}
      title={gameName(sent)}
      subtitle={isResult ? table.linkedResult({ pegs }) : table.linkedGame({ pegs })}
    >
      <p className="quiet">
        <span>
          {`${sent.cursor > 0 && !isResult ? table.othersKeptMidGame : table.othersKept} `}
        </span>
        <a href="#/">{site.backToGame}</a>
      </p>
    </Table>
  );
}
