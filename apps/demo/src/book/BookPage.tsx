import { collectionIds, problems, type CollectionId, type Problem } from '@peg/core/problems';
import { PegDiagram } from '@peg/react';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf, type PageProps } from '../routing/routes.ts';
import { Page } from '../site/Page.tsx';
import { Problem as NotFound } from '../site/Problem.tsx';
import { useProgress } from '../storage/progress.ts';
import './book.css';
import { findInBook, hrefOfProblem, problemsIn } from './contents.ts';
import { ProblemTable } from './ProblemTable.tsx';
import { MOST_STARS, Stars } from './Stars.tsx';

export default function BookPage({ argument }: PageProps): ReactElement {
  const { book, site } = useWords();
  if (argument === undefined) return <Collections />;
  const found = findInBook(argument);
  if (typeof found === 'string') return <Collection id={found} />;
  if (found) return <ProblemTable key={found.id} problem={found} />;
  return <NotFound title={book.unknownTitle} reason={site.unknownReason} detail={argument} />;
}

/** Decoration, which the words beside it name. A problem that ends in a figure shows the figure. */
function Thumbnail({ problem: { game } }: { problem: Problem }): ReactElement {
  const { library } = useWords();
  const { start, goal, direction } = game;
  return (
    <PegDiagram
      className="thumbnail"
      aria-hidden
      position={goal && goal.length > 1 ? { ...start, pegs: goal } : start}
      goal={goal}
      direction={direction}
      messages={library}
    />
  );
}

function useStars(): (problem: Problem) => number {
  const results = useProgress((progress) => progress.problems);
  return ({ id }) => results[id]?.stars ?? 0;
}

function Progress({ among }: { among: readonly Problem[] }): ReactElement {
  const { book } = useWords();
  const earned = among.map(useStars()).filter((stars) => stars > 0);
  const stars = earned.reduce((sum, count) => sum + count, 0);
  return (
    <span className="book-progress quiet">
      <span>{book.solved({ count: earned.length, total: among.length })}</span>
      {stars > 0 && <span>{book.stars({ count: stars, total: MOST_STARS * among.length })}</span>}
      <progress aria-hidden value={earned.length} max={among.length} />
    </span>
  );
}

function Collections(): ReactElement {
  const { book } = useWords();
  return (
    <Page title={book.title} lead={book.lead}>
      <Progress among={problems} />
      <ul className="cards collections">
        {collectionIds.map((id) => {
          const among = problemsIn(id);
          return (
            <li key={id}>
              <a className="card game-card" href={hrefOf('book', id)}>
                <Thumbnail problem={among[Math.floor(among.length / 2)]} />
                <strong>{book.names[id]}</strong>
                <span className="quiet">{book.descriptions[id]}</span>
                <Progress among={among} />
              </a>
            </li>
          );
        })}
      </ul>
    </Page>
  );
}

function Collection({ id }: { id: CollectionId }): ReactElement {
  const { book, format } = useWords();
  const starsAt = useStars();
  const among = problemsIn(id);
  const unsolved = among.find((problem) => starsAt(problem) === 0);
  return (
    <Page title={book.names[id]} lead={book.descriptions[id]}>
      <div className="row">
        {unsolved && (
          <a className="button primary" href={hrefOfProblem(unsolved)}>
            {book.next}
          </a>
        )}
        <a className="button" href={hrefOf('book')}>
          {book.title}
        </a>
        <Progress among={among} />
      </div>
      <ul className="cards problems">
        {among.map((problem, index) => (
          <li key={problem.id}>
            <a className="card game-card" href={hrefOfProblem(problem)}>
              <Thumbnail problem={problem} />
              <span className="spoken">{book.problem({ number: index + 1 })}</span>
              <span className="problem-caption">
                <strong aria-hidden>{format.number(index + 1)}</strong>
                <Stars count={starsAt(problem)} />
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
