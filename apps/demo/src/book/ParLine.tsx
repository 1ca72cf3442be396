// What the book knows of the game on the table, whether that is one of its problems or a classic
// start on a board's own page.
import { withoutAuthorship, withStart, type Game } from '@peg/core';
import { parOf, type Par } from '@peg/core/problems';
import { PegReplay, usePegStore } from '@peg/react';
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { useWords } from '../messages/words.ts';
import { useSettings } from '../storage/settings.ts';
import './book.css';

function usePar(): { game: Game; known?: Par } {
  const game = usePegStore((state) => state.game);
  return { game, known: useMemo(() => parOf(game), [game]) };
}

/** Par, the number of solutions where it is known, and the way to the par line. */
export function ParFacts({ children }: { children?: ReactNode }): ReactElement | null {
  const { book, format } = useWords();
  const { known } = usePar();
  if (!known) return null;
  const { par, parProven, solutionCount } = known;
  return (
    <>
      <p className="par-facts">
        {children}
        <span>{book.par({ moves: par })}</span>
        {!parProven && <span>{book.parUnproven}</span>}
        {solutionCount && <span>{book.solutions({ count: format.number(solutionCount) })}</span>}
      </p>
      <div className="row">
        <ParLineButton className="button" />
        <p className="quiet par-warning">{book.parLineIsHelp}</p>
      </div>
    </>
  );
}

/** Opens the par line over the game. The game stays as it is, but has then seen help. */
export function ParLineButton({ className }: { className: string }): ReactElement | null {
  const { book } = useWords();
  const { game, known } = usePar();
  const noteHelp = usePegStore((state) => state.noteHelp);
  const [line, setLine] = useState<Game>();
  if (!known) return null;

  function open({ solution }: Par): void {
    noteHelp();
    setLine({ ...withoutAuthorship(withStart(game, game.start)), jumps: solution });
  }

  return (
    <>
      <button
        type="button"
        className={className}
        aria-haspopup="dialog"
        onClick={() => open(known)}
      >
        {book.parLine}
      </button>
      {line && <LineDialog line={line} par={known.par} onClose={() => setLine(undefined)} />}
    </>
  );
}

function LineDialog(props: { line: Game; par: number; onClose: () => void }): ReactElement {
  const { book, library } = useWords();
  const holeNames = useSettings((settings) => settings.holeNames);
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);

  return createPortal(
    <dialog
      ref={dialog}
      className="card par-line"
      aria-labelledby={heading}
      onClose={props.onClose}
      // React would pass them through the portal to the game behind, where they undo and redo.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <form method="dialog">
        <hgroup>
          <h2 id={heading}>{book.parLine}</h2>
          <p className="quiet">{book.par({ moves: props.par })}</p>
        </hgroup>
        <button className="button">{book.close}</button>
      </form>
      <PegReplay game={props.line} messages={library} showHoleNames={holeNames} speed={1.5} />
    </dialog>,
    document.body,
  );
}
