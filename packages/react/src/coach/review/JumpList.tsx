import type { Game } from '@peg/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { reviewMessages } from '../../messages/review.js';
import { useMessages } from '../../messages/useMessages.js';
import { Button } from '../../ui/Button.js';
import { COACH_ICONS } from '../common/icons.js';

interface Props {
  game: Game;
  cursor?: number;
  losingJump?: number;
  onPick: (cursor: number) => void;
}

/** A longer game lists only the jumps round the cursor. */
const MOST_LISTED = 200;

/** The game's jumps. Each leads to the position in which it was played. */
export function JumpList({ game, cursor, losingJump, onPick }: Props): ReactElement {
  const messages = useMessages(reviewMessages);
  const list = useRef<HTMLOListElement>(null);
  const centred = (cursor ?? 0) - MOST_LISTED / 2;
  const first = Math.max(0, Math.min(centred, game.cursor - MOST_LISTED));

  // scrollIntoView would scroll the page too, and move the board.
  useEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box || !current) return;
    const room = box.clientHeight - current.offsetHeight;
    const offset = current.offsetTop - box.scrollTop;
    if (offset < 0 || offset > room) box.scrollTop = current.offsetTop - room / 2;
  }, [cursor]);

  const entry = (index: number): { onClick: () => void; 'aria-current'?: 'step' } => ({
    onClick: () => onPick(index),
    'aria-current': index === cursor ? 'step' : undefined,
  });
  return (
    <ol ref={list} className="peg-jumps" aria-label={messages.reviewJumps}>
      {game.jumps.slice(first, Math.min(game.cursor, first + MOST_LISTED)).map((jump, offset) => {
        const index = first + offset;
        const losing = index === losingJump;
        return (
          <li key={index}>
            <Button
              {...entry(index)}
              className={losing ? 'peg-losing' : undefined}
              icon={losing ? COACH_ICONS.cross : undefined}
              aria-label={messages.reviewJumpLabel({ number: index + 1, jump, losing })}
            >
              <small>{index + 1}</small>
              <span>{`${jump.from}–${jump.to}`}</span>
            </Button>
          </li>
        );
      })}
      <li>
        <Button {...entry(game.cursor)}>{messages.reviewEnd}</Button>
      </li>
    </ol>
  );
}
