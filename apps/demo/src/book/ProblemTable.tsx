import { countMoves, hasSeenHelp } from '@peg/core';
import { starsFor, type Problem } from '@peg/core/problems';
import { usePegStore } from '@peg/react';
import { useEffect, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf } from '../routing/routes.ts';
import { recordProblem, useProgress } from '../storage/progress.ts';
import { aimOf } from '../table/Rules.tsx';
import { Table } from '../table/Table.tsx';
import { hrefOfProblem, numberOf, problemAfter } from './contents.ts';
import { ParFacts, ParLineButton } from './ParLine.tsx';
import { Stars } from './Stars.tsx';

/** One problem of the book, on the game's table. */
export function ProblemTable({ problem }: { problem: Problem }): ReactElement {
  const { book } = useWords();
  const best = useProgress((progress) => progress.problems[problem.id]?.stars ?? 0);
  const { collection, game, par } = problem;
  const quitTo = hrefOf('book', collection);
  return (
    <Table
      place={{ href: hrefOfProblem(problem), fresh: game, coachStartsOff: true, quitTo }}
      title={book.names[collection]}
      subtitle={book.subtitle({ number: numberOf(problem), par })}
      note={<Note problem={problem} />}
      noteLeadsOn={(played) => starsFor(played, problem) > 0}
    >
      <div className="row">
        <a className="button" href={quitTo}>
          {book.names[collection]}
        </a>
        <NextProblem after={problem} className="button" />
      </div>
      <ParFacts>
        <Stars count={best} />
      </ParFacts>
    </Table>
  );
}

function NextProblem(props: { after: Problem; className: string }): ReactElement | null {
  const { book } = useWords();
  const next = problemAfter(props.after);
  if (!next) return null;
  return (
    <a className={props.className} href={hrefOfProblem(next)}>
      {book.next}
    </a>
  );
}

/** The task before the first jump, and after a win its stars, which it also records. */
function Note({ problem }: { problem: Problem }): ReactElement | null {
  const { book } = useWords();
  const game = usePegStore((state) => state.game);
  const load = usePegStore((state) => state.load);
  const stars = starsFor(game, problem);
  const moves = countMoves(game.jumps.slice(0, game.cursor));

  useEffect(() => {
    if (stars !== 0) recordProblem(problem.id, { stars, moves });
  }, [problem, stars, moves]);

  if (stars > 0) {
    return (
      <div className="row book-note">
        <Stars count={stars} />
        <ParLineButton className="button small" />
        <NextProblem after={problem} className="button small primary" />
      </div>
    );
  }
  if (game.cursor > 0) return null;
  if (!hasSeenHelp(game))
    return (
      <p className="book-task">
        {aimOf(game)} {book.par({ moves: problem.par })}
      </p>
    );
  return (
    <div className="row book-note">
      <p>{book.helped}</p>
      <button type="button" className="button small" onClick={() => load(problem.game)}>
        {book.afresh}
      </button>
    </div>
  );
}
