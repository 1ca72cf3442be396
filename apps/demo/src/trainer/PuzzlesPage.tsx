import './trainer.css';
import { createGame, type Game } from '@peg/core';
import { boardTitle, ControlPanel, PegProvider } from '@peg/react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { Check, Choice } from '../site/fields.tsx';
import { LinkedGame } from '../site/LinkedGame.tsx';
import { Page } from '../site/Page.tsx';
import { Problem } from '../site/Problem.tsx';
import { readProgress, useProgress, type Mode } from '../storage/progress.ts';
import { LEVELS, orderOf, readAddress, useFreePlay } from './freePlay.ts';
import { FreePuzzle, NewPuzzle } from './FreePuzzle.tsx';
import { bestStreak, nextOrders, ratingOf, turnsOf } from './modes.ts';
import { ModeScreen } from './ModeScreen.tsx';
import { RatingChart, RatingTable } from './RatingChart.tsx';
import { keepReady } from './supply.ts';

export default function PuzzlesPage({ argument }: PageProps): ReactElement {
  const { site } = useWords();
  if (argument === undefined) return <Overview />;
  if (argument === 'rated' || argument === 'streak') {
    return <ModeScreen key={argument} mode={argument} />;
  }
  const address = readAddress(argument);
  if (!address) {
    return <Problem title={site.unknownTitle} reason={site.unknownReason} detail={argument} />;
  }
  return (
    <LinkedGame text={address.text}>{(game) => <FreePuzzle {...address} game={game} />}</LinkedGame>
  );
}

function Overview(): ReactElement {
  const { trainer } = useWords();
  const { attempts, streaks } = useProgress();
  const turns = turnsOf(attempts);
  const solved = turns.filter((turn) => turn.solved).length;
  const highest = turns.reduce((most, { before, after }) => Math.max(most, before, after), 0);
  return (
    <Page title={trainer.title} lead={trainer.lead}>
      <div className="modes">
        <div>
          <section className="card">
            <ModeHeading mode="rated" label={trainer.scores.rated} score={ratingOf(attempts)} />
            {turns.length > 0 && (
              <>
                <RatingChart turns={turns} />
                <details>
                  <summary>{trainer.table}</summary>
                  <p className="quiet">
                    {trainer.summary({ solved, count: turns.length, highest })}
                  </p>
                  <RatingTable turns={turns} />
                  <p className="quiet">{trainer.aboutRatings}</p>
                </details>
              </>
            )}
          </section>
          <section className="card">
            <ModeHeading mode="streak" label={trainer.scores.best} score={bestStreak(streaks)} />
          </section>
        </div>
        <FreePlayForm />
      </div>
    </Page>
  );
}

function ModeHeading(props: { mode: Mode; label: string; score: number }): ReactElement {
  const { trainer, format } = useWords();
  const { mode, label, score } = props;
  return (
    <div className="mode">
      <h2>{trainer.modes[mode]}</h2>
      <p className="quiet">{trainer.aboutModes[mode]}</p>
      <dl className="figures">
        <div>
          <dt>{label}</dt>
          <dd>{format.number(score)}</dd>
        </div>
      </dl>
      <a className="button primary" href={hrefOf('puzzles', mode)}>
        {trainer.play[mode]}
      </a>
    </div>
  );
}

function FreePlayForm(): ReactElement {
  const { trainer, site, library } = useWords();
  const { level, board, direction, isRandom } = useFreePlay();
  const wish = useMemo(
    () => ({ level, board, direction, isRandom }),
    [level, board, direction, isRandom],
  );
  useEffect(() => {
    const { open } = readProgress();
    keepReady([
      orderOf(wish),
      ...nextOrders('rated', open.rated),
      ...nextOrders('streak', open.streak),
    ]);
  }, [wish]);
  // The library's chooser works on a game, of which only the board and the direction matter here.
  const game = useMemo(() => createGame({ board, direction }), [board, direction]);
  const choose = (chosen: Game): void =>
    useFreePlay.setState({ board: chosen.start.board, direction: chosen.direction });
  return (
    <section className="card options">
      <h2>{trainer.freeTitle}</h2>
      <p className="quiet">{trainer.aboutFree}</p>
      <details>
        <summary>
          {trainer.board({ name: isRandom ? trainer.randomShape : boardTitle(board, library) })}
        </summary>
        <PegProvider game={game} onGameChange={(change) => choose(change.game)} messages={library}>
          <ControlPanel
            controls={['boards', 'size']}
            variants={['families', 'diagonal', 'reverse']}
          />
        </PegProvider>
      </details>
      <Check checked={isRandom} onChange={(on) => useFreePlay.setState({ isRandom: on })}>
        {trainer.randomShapes}
      </Check>
      <Choice
        legend={trainer.level}
        options={LEVELS}
        names={site.levels}
        value={level}
        onChange={(chosen) => useFreePlay.setState({ level: chosen })}
      />
      <NewPuzzle wish={wish} className="button primary" />
    </section>
  );
}
