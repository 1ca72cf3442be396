import { authorsOf, type Branch, type Game, type Jump, type LineResult } from '@peg/core';
import type { ReactElement, ReactNode } from 'react';
import { moveListMessages } from '../messages/moveList.js';
import { numberMessages } from '../messages/numbers.js';
import { useMessages } from '../messages/useMessages.js';
import { useWording } from '../provider/useWording.js';
import { Button, Icon } from '../ui/Button.js';
import { itemsOf, type Place, type Run } from './listing.js';

const ICONS = {
  opening: 'M5 4v12M16 4l-8 6 8 6z',
  losing: 'M5.5 5.5l9 9M14.5 5.5l-9 9',
  copy: 'M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1',
  delete: 'M3.5 5.5h13M8 3h4M5.5 5.5l.7 11.5h7.6l.7-11.5',
};

/** A review numbers jumps, not moves, and each entry leads to the position before its jump. */
export interface ReviewWords {
  readonly label: string;
  readonly jumpLabel: (entry: { number: number; jump: Jump; losing: boolean }) => string;
  readonly end: string;
}

/** What every line of one list shares. */
export interface List {
  readonly game: Game;
  readonly results: LineResult[];
  /** The marked entry. Absent while the board shows a position that is not listed. */
  readonly current?: Place;
  /** The entry that Tab stops at. */
  readonly tabStop: Place;
  readonly review?: ReviewWords;
  readonly losingJumpOf: (line: Branch) => number | undefined;
  readonly goTo: (place: Place) => void;
  readonly copy: (line: Branch) => void;
  readonly remove?: (line: Branch) => void;
}

interface Props {
  list: List;
  line: Branch;
  isSide?: boolean;
}

/** One line of the move list, with its side lines inside it. */
export function Line({ list, line, isSide }: Props): ReactElement {
  const messages = useWording(moveListMessages);
  const numbers = useMessages(numberMessages);
  const { game, current, tabStop, review, remove } = list;
  const { jumps } = line;
  const { status, pegsLeft } = list.results[line.index];
  const losingJump = list.losingJumpOf(line);
  const isAt = (place: Place | undefined, cursor: number): boolean =>
    place?.line === line && place.cursor === cursor;

  const entry = (
    cursor: number,
    content: ReactNode,
    label?: string,
    losing?: boolean,
  ): ReactNode => (
    <button
      key={cursor}
      type="button"
      className={losing ? 'peg-entry peg-losing' : 'peg-entry'}
      tabIndex={isAt(tabStop, cursor) ? 0 : -1}
      aria-current={isAt(current, cursor) ? 'step' : undefined}
      aria-label={label}
      onClick={() => list.goTo({ line, cursor })}
    >
      {content}
    </button>
  );

  function jumpEntry({ move, indexes: [opening] }: Run, index: number): ReactNode {
    const jump = jumps[index];
    const losing = index === losingJump;
    const number = review ? index + 1 : index === opening && move;
    const content = (
      <>
        {number && <small>{`${numbers.number({ value: number })} `}</small>}
        <span>{messages.movesJump({ jump, continues: !number })}</span>
        {losing && <Icon path={ICONS.losing} />}
      </>
    );
    return review
      ? entry(index, content, review.jumpLabel({ number: index + 1, jump, losing }), losing)
      : entry(index + 1, content, messages.movesJumpLabel({ move, jump, losing }), losing);
  }

  const authors = game.authorship && authorsOf(game, line.index);
  const items = itemsOf(line, current?.line === line ? current.cursor : 0, authors);
  const tool = (icon: string, label: string, onClick: () => void): ReactNode => (
    <Button
      icon={icon}
      title={label}
      aria-label={label}
      tabIndex={tabStop.line === line ? 0 : -1}
      onClick={onClick}
    />
  );
  const label = review?.label ?? messages.movesLabel;

  return (
    <ol
      className="peg-line"
      aria-label={isSide ? messages.movesSideLine({ number: line.shared + 1 }) : label}
    >
      {!isSide && !review && (
        <li>{entry(0, <Icon path={ICONS.opening} />, messages.movesOpening)}</li>
      )}
      {items.map((item) => {
        if (item.kind === 'side line') {
          // A line's index changes as the list is browsed, and its first jump does not.
          const { from, to } = item.line.jumps[item.line.shared];
          return (
            <li key={`${item.line.shared} ${from} ${to}`} className="peg-side-line">
              <Line list={list} line={item.line} isSide />
            </li>
          );
        }
        if (item.kind === 'fold') {
          return (
            <li key={`fold ${item.cursor}`}>
              <button
                type="button"
                className="peg-entry peg-detail"
                tabIndex={-1}
                onClick={() => list.goTo({ line, cursor: item.cursor })}
              >
                {messages.movesFolded(item)}
              </button>
            </li>
          );
        }
        const { author, indexes } = item;
        return (
          <li key={indexes[0]}>
            {author && (
              <span className="peg-author" data-author={author}>
                {messages.movesAuthor({ author })}
              </span>
            )}
            {indexes.map((index) => jumpEntry(item, index))}
          </li>
        );
      })}
      {review && <li>{entry(jumps.length, review.end)}</li>}
      <li className="peg-line-end">
        {status !== 'playing' && (
          <span className={status === 'won' ? 'peg-line-won' : undefined}>
            {messages.movesResult({ won: status === 'won', pegsLeft })}
          </span>
        )}
        {tool(ICONS.copy, messages.movesCopy, () => list.copy(line))}
        {remove && tool(ICONS.delete, messages.movesDelete, () => remove(line))}
      </li>
    </ol>
  );
}
