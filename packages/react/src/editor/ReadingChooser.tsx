import { positionOf, type Game, type Reading } from '@peg/core';
import type { ReactElement } from 'react';
import { Diagram } from '../diagram/Diagram.js';
import { boardNameMessages } from '../messages/boardNames.js';
import { editorMessages } from '../messages/editor.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { rulesOf } from './edits.js';

const OPENING_JUMPS = 3;

/** Words a reading of a text that was pasted over the game `shown`. */
export function useReadingWords(shown: Game): (reading: Reading) => string {
  const messages = useMessages(editorMessages);
  const { boardName } = useMessages(boardNameMessages);
  return ({ kind, game, pegSymbol }) => {
    const { start, jumps, goal } = game;
    if (kind === 'jumps') {
      const opening = messages.editorOpening({ jumps: jumps.slice(0, OPENING_JUMPS) });
      const otherBoard = start.board.id === shown.start.board.id ? undefined : boardName(start);
      return messages.editorJumpsReading({
        opening,
        jumps: jumps.length,
        boardName: otherBoard,
        ...rulesOf(game),
      });
    }
    const pegs = positionOf(game).pegs.length;
    return messages.editorPositionReading({
      boardName: boardName(start),
      pegs,
      pegSymbol,
      goal,
      ...rulesOf(game),
    });
  };
}

interface Props {
  readings: Reading[];
  describe: (reading: Reading) => string;
  onChoose: (reading: Reading) => void;
}

/** A small board for each way to read a text. A list of jumps shows its opening as arrows. */
export function ReadingChooser({ readings, describe, onChoose }: Props): ReactElement {
  const messages = useMessages(editorMessages);
  return (
    <div className="peg-readings" role="group" aria-label={messages.editorReadingsLabel}>
      {readings.map((reading, index) => {
        const { kind, game } = reading;
        const { goal, direction } = game;
        const opening = kind === 'jumps' ? game.jumps.slice(0, OPENING_JUMPS) : [];
        const marks = opening.map(({ from, to }) => ({ kind: 'arrow' as const, from, to }));
        return (
          <Button key={index} data-part="reading" onClick={() => onChoose(reading)}>
            <Diagram options={{ position: positionOf(game), goal, direction, marks }} aria-hidden />
            <span>{describe(reading)}</span>
          </Button>
        );
      })}
    </div>
  );
}
