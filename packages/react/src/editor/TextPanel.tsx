import {
  createPosition,
  formatPosition,
  formatTathamId,
  PegError,
  positionOf,
  readText,
  sameGame,
  serializeGame,
  withStart,
  type Game,
  type Reading,
} from '@peg/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { editorMessages } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { ReadingChooser, useReadingWords } from './ReadingChooser.js';
import { useErrorWords } from './useErrorWords.js';

const FORMATS = {
  diagram: (game: Game): string => formatPosition(positionOf(game)),
  tatham: (game: Game): string => formatTathamId(positionOf(game)),
  game: serializeGame,
};

/** Pegs has no reverse play. It opens only some positions, and core knows which. */
function opensInPegs(game: Game): boolean {
  if (game.direction === 'reverse') return false;
  try {
    return Boolean(FORMATS.tatham(game));
  } catch (error) {
    if (error instanceof PegError) return false;
    throw error;
  }
}

/** A position with a peg in each empty hole, and the other way round. Jumps settle which is which. */
function swapped(reading: Reading): Reading {
  const { kind, game } = reading;
  if (kind !== 'position') return reading;
  const start = createPosition(game.start.board, { empty: game.start.pegs });
  return { ...reading, game: withStart(game, start), pegSymbol: undefined };
}

/** What the last press came to. It is shown only while its game is. */
interface Outcome {
  game: Game;
  said: string;
  failed?: boolean;
  /** The readings to choose from, or else the one that was taken. */
  choices?: Reading[];
  taken?: Reading;
  toCopy?: string;
}

interface Props {
  game: Game;
  onRead: (game: Game) => void;
}

/** Reads a pasted text into the editor, and copies the position out. */
export function TextPanel({ game, onRead }: Props): ReactElement {
  const messages = useMessages(editorMessages);
  const describe = useReadingWords(game);
  const explain = useErrorWords();
  const [text, setText] = useState('');
  const [last, setOutcome] = useState<Outcome>();
  const outcome = last && sameGame(last.game, game) ? last : undefined;
  const { choices, taken } = outcome ?? {};
  const offered = taken ? [taken] : (choices ?? []);
  const answer = useRef<HTMLDivElement>(null);
  // On a phone the answer comes below the fold of the panel. Hosts test in jsdom, which cannot scroll.
  useEffect(() => {
    if (last) answer.current?.scrollIntoView?.({ block: 'nearest' });
  }, [last]);

  function take(reading: Reading): void {
    const { kind, game: next } = reading;
    const dropsGoal = kind === 'jumps' && game.goal && !next.goal;
    const said = [
      messages.editorTextRead({ kind, jumps: next.jumps.length }),
      dropsGoal && messages.editorGoalDropped,
    ];
    setOutcome({ game: next, said: said.filter(Boolean).join(' '), taken: reading });
    onRead(next);
  }

  function read(): void {
    let readings: Reading[];
    try {
      readings = readText(text, { game });
    } catch (error) {
      if (!(error instanceof PegError)) throw error;
      return setOutcome({ game, said: explain(error), failed: true });
    }
    const [{ doubt }] = readings;
    if (readings.length === 1 && !doubt) return take(readings[0]);
    const said = [doubt && messages.editorDoubt({ doubt }), messages.editorAmbiguous];
    setOutcome({ game, said: said.filter(Boolean).join(' '), choices: readings });
  }

  function swap(): void {
    if (taken) take(swapped(taken));
    else setOutcome({ ...outcome!, choices: offered.map(swapped) });
  }

  async function copy(format: keyof typeof FORMATS): Promise<void> {
    const toCopy = FORMATS[format](game);
    try {
      await navigator.clipboard.writeText(toCopy);
      setOutcome({ game, said: messages.editorCopied });
    } catch {
      setOutcome({ game, said: messages.editorCopyByHand, toCopy });
    }
  }

  const formats = (['diagram', 'tatham', 'game'] as const).filter(
    (format) => format !== 'tatham' || opensInPegs(game),
  );
  return (
    <div className="peg-stack peg-editor-text">
      <label className="peg-stack peg-detail">
        <span>{messages.editorTextLabel}</span>
        <textarea
          className="peg-input"
          rows={7}
          wrap="off"
          dir="ltr"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          aria-invalid={outcome?.failed}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setOutcome(undefined);
          }}
        />
      </label>
      <Button disabled={!text.trim()} onClick={read}>
        {messages.editorRead}
      </Button>
      <div ref={answer} className="peg-stack">
        <div aria-live="polite" className="peg-stack">
          <div>{outcome?.said}</div>
          {/* On a phone the panel covers the board. */}
          {taken?.kind === 'position' && <div className="peg-detail">{describe(taken)}</div>}
          <PassedOver parts={[...new Set(offered.flatMap(({ skipped = [] }) => skipped))]} />
        </div>
        {choices && <ReadingChooser readings={choices} describe={describe} onChoose={take} />}
        {offered.some(({ kind }) => kind === 'position') && (
          <Button onClick={swap}>{messages.editorSwap}</Button>
        )}
      </div>
      {outcome?.toCopy && (
        <textarea
          className="peg-input"
          rows={7}
          wrap="off"
          dir="ltr"
          readOnly
          aria-label={outcome.said}
          value={outcome.toCopy}
          onFocus={(event) => event.target.select()}
        />
      )}
      <div className="peg-actions">
        {formats.map((format) => (
          <Button key={format} onClick={() => void copy(format)}>
            {messages.editorCopy({ format })}
          </Button>
        ))}
      </div>
    </div>
  );
}

const MOST_PARTS_SHOWN = 8;
const LONGEST_PART = 120;

/** Quotes the parts of the text that were not read. */
function PassedOver({ parts }: { parts: string[] }): ReactElement | null {
  const messages = useMessages(editorMessages);
  if (parts.length === 0) return null;
  const more = parts.length - MOST_PARTS_SHOWN;
  return (
    <div className="peg-detail" data-part="passed-over">
      <div>{messages.editorPassedOver}</div>
      <ul className="peg-passed-over">
        {parts.slice(0, MOST_PARTS_SHOWN).map((part) => (
          <li key={part} translate="no">
            <bdi>{part.length > LONGEST_PART ? `${part.slice(0, LONGEST_PART)}…` : part}</bdi>
          </li>
        ))}
      </ul>
      {more > 0 && <div>{messages.editorMorePassedOver({ parts: more })}</div>}
    </div>
  );
}
