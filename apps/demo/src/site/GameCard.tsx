import type { Game } from '@peg/core';
import { PegBoard, type PartProps } from '@peg/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useWords } from '../messages/words.ts';

/** A position as decoration, which the words beside it describe. */
export function Picture({ game, theme }: { game: Game; theme?: PartProps['theme'] }): ReactElement {
  const { library } = useWords();
  return (
    <PegBoard
      className="picture"
      readOnly
      aria-hidden
      game={game}
      theme={theme}
      messages={library}
    />
  );
}

interface Props {
  href: string;
  game: Game;
  title: string;
  detail: string;
  children?: ReactNode;
}

/** An item of a list of `cards`. */
export function GameCard({ href, game, title, detail, children }: Props): ReactElement {
  return (
    <li>
      <a className="card game-card" href={href}>
        <Picture game={game} />
        <strong>{title}</strong>
        <span className="quiet">{detail}</span>
        {children}
      </a>
    </li>
  );
}

/** Each card draws a whole board, and a daily player adds one a day. */
const MOST_CARDS = 12;

interface ListProps<Item> {
  items: Item[];
  children: (item: Item) => ReactElement;
}

/** A card for each item. All but the first few are drawn only when asked for. */
export function CardList<Item>({ items, children: card }: ListProps<Item>): ReactElement {
  const { site } = useWords();
  const [open, setOpen] = useState(false);
  const rest = items.slice(MOST_CARDS);
  return (
    <>
      <ul className="cards">{items.slice(0, MOST_CARDS).map(card)}</ul>
      {rest.length > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{site.earlierCards({ count: rest.length })}</summary>
          {open && <ul className="cards">{rest.map(card)}</ul>}
        </details>
      )}
    </>
  );
}
