import {
  formatJumps,
  formatPosition,
  formatTathamId,
  PegError,
  positionOf,
  readText,
  sameGame,
  serializeGame,
  type Game,
  type Reading,
} from '@peg/core';
import { useState, type ReactElement } from 'react';
import { controlMessages } from '../messages/controls.js';
import { editorMessages } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { useErrorWords } from './useErrorWords.js';

const FORMATS = {
  diagram: (game: Game): string => formatPosition(positionOf(game)),
  tatham: (game: Game): string => formatTathamId(positionOf(game)),
  game: serializeGame,
};

/** Pegs opens only some positions, and core knows which. */
function opensInPegs(game: Game): boolean {
  try {
    return Boolean(FORMATS.tatham(game));
  } catch (error) {
    if (error instanceof PegError) return false;
    throw error;
  }
}

const OPENING_JUMPS = 3;

/** What the last press came to. It is shown only while its game is. */
interface Outcome {
  game: Game;
  said: string;
  failed?: boolean;
  choices?: Reading[];
  toCopy?: string;
}

interface Props {
  game: Game;
  onRead: (game: Game) => void;
}

/** Reads a pasted text into the editor, and copies the position out. */
export function TextPanel({ game, onRead }: Props): ReactElement {
  const messages = useMessages(editorMessages);
  const { boardName } = useMessages(controlMessages);
  const explain = useErrorWords();
  const [text, setText] = useState('');
  const [last, setOutcome] = useState<Outcome>();
  const outcome = last && sameGame(last.game, game) ? last : undefined;

  function take({ kind, game }: Reading): void {
    setOutcome({ game, said: messages.editorTextRead({ kind, jumps: game.jumps.length }) });
    onRead(game);
  }

  function read(): void {
    let choices: Reading[];
    try {
      choices = readText(text, { game });
    } catch (error) {
      if (!(error instanceof PegError)) throw error;
      return setOutcome({ game, said: explain(error), failed: true });
    }
    if (choices.length === 1 && !choices[0].doubt) take(choices[0]);
    else setOutcome({ game, said: messages.editorAmbiguous, choices });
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

  function describe({ kind, game: { start, jumps }, pegSymbol }: Reading): string {
    if (kind === 'jumps') {
      const opening = formatJumps(jumps.slice(0, OPENING_JUMPS));
      const otherBoard = start.board.id === game.start.board.id ? undefined : boardName(start);
      return messages.editorJumpsReading({ opening, jumps: jumps.length, boardName: otherBoard });
    }
    const reading = { boardName: boardName(start), pegs: start.pegs.length, pegSymbol };
    return messages.editorPositionReading(reading);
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
      <div aria-live="polite">{outcome?.said}</div>
      {outcome?.choices?.map((choice, index) => (
        <Button key={index} onClick={() => take(choice)}>
          {describe(choice)}
        </Button>
      ))}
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
