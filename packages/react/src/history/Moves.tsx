import {
  formatJumps,
  lineResults,
  lineTree,
  removeLine,
  sameGame,
  sameProblem,
  seek,
  switchLine,
  type Branch,
  type Game,
} from '@peg/core';
import {
  memo,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { moveListMessages } from '../messages/moveList.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { Button } from '../ui/Button.js';
import { hasFocus } from '../ui/focus.js';
import { Line, type List, type ReviewWords } from './Line.js';
import { linesInOrder, placeAfterKey, sharedWith, type Place } from './listing.js';

interface Props {
  /** The game to list. Default: the provider's. */
  listed?: Game;
  review?: ReviewWords;
  readOnly?: boolean;
}

/** What became of the last copy or deletion. It shows for as long as the game stays as `game`. */
type Notice = { readonly game: Game } & (
  | { readonly kind: 'copied' }
  | { readonly kind: 'blocked'; readonly text: string }
  | { readonly kind: 'deleted'; readonly before: Game }
);

const NOTICES = {
  copied: 'movesCopied',
  blocked: 'movesCopyByHand',
  deleted: 'movesDeleted',
} as const;

/** Scrolls only the box. `scrollIntoView` would scroll the page too, and move the board. */
function reveal(box: HTMLElement, entry: HTMLElement): void {
  const room = box.clientHeight - entry.offsetHeight;
  const offset = entry.offsetTop - box.scrollTop;
  if (offset < 0 || offset > room) box.scrollTop = entry.offsetTop - room / 2;
}

const MovesOf = /* @__PURE__ */ memo(function MovesOf(props: Props & { game: Game }): ReactElement {
  const { game, listed = game, review, readOnly } = props;
  const store = useStoreApi();
  const messages = useMessages(moveListMessages);
  const losses = useInternal((state) => state.losses);
  const [lastNotice, setNotice] = useState<Notice>();
  const notice = lastNotice && sameGame(lastNotice.game, game) ? lastNotice : undefined;
  const box = useRef<HTMLDivElement>(null);

  const { lines, results } = useMemo(
    () => ({ lines: linesInOrder(lineTree(listed)), results: lineResults(listed) }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The cursor plays no part.
    [
      listed.start,
      listed.goal,
      listed.direction,
      listed.jumps,
      listed.sideLines,
      listed.authorship,
    ],
  );

  // An entry is marked in the first line that has its jump, since later lines leave that jump out.
  const { cursor } = game;
  const stop = review ? 0 : 1;
  const firstWith = (count: number): Branch | undefined =>
    lines.find((line) => sharedWith(game, line) >= count);
  const listedIn = (review && firstWith(cursor + 1)) || firstWith(cursor);
  const current = listedIn && { line: listedIn, cursor };

  useEffect(() => {
    const entry = box.current?.querySelector<HTMLElement>('.peg-entry[tabindex="0"]');
    if (!box.current || !entry) return;
    if (current) reveal(box.current, entry);
    if (hasFocus(box.current)) entry.focus({ preventScroll: true });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The entry follows from the game.
  }, [game]);

  /** The focused button may be about to go, so the box holds the focus for the next entry. */
  const holdFocus = (): void => box.current?.focus({ preventScroll: true });

  /** A change to a game that the list has not caught up with would drop its newest jump. */
  const isBehind = (): boolean => store.getState().game !== game;

  function goTo({ line, cursor }: Place): void {
    if (isBehind()) return;
    const next = seek(line.index > 0 ? switchLine(listed, line.index) : listed, cursor);
    if (!sameGame(next, game)) holdFocus();
    store.getState().propose(next, 'seek');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || !current) return;
    const line = firstWith(game.jumps.length) ?? current.line;
    const place = placeAfterKey(event.key, lines, current.line, { line, cursor }, stop);
    if (!place) return;
    event.preventDefault();
    goTo(place);
  }

  async function copy(line: Branch): Promise<void> {
    const text = formatJumps(line.jumps);
    try {
      await navigator.clipboard.writeText(text);
      setNotice({ kind: 'copied', game });
    } catch {
      setNotice({ kind: 'blocked', game, text });
    }
  }

  function remove(line: Branch): void {
    if (isBehind()) return;
    const after = removeLine(listed, line.index);
    setNotice({ kind: 'deleted', game: after, before: game });
    holdFocus();
    store.getState().load(after);
  }

  const list: List = {
    game: listed,
    results,
    current,
    tabStop: current ?? { line: lines[0], cursor: 0 },
    review,
    losingJumpOf(line) {
      const loss = losses.find(
        (it) => sameProblem(it, listed) && sharedWith(it, line) >= it.cursor,
      );
      return loss && loss.cursor - 1;
    },
    goTo,
    copy: (line) => void copy(line),
    remove: readOnly ? undefined : remove,
  };

  return (
    <>
      {/* eslint-disable-next-line jsx-a11y/no-static-element-interactions -- Keys bubble here. */}
      <div ref={box} className="peg-moves" tabIndex={-1} onKeyDown={onKeyDown}>
        {lines[0].jumps.length > 0 ? (
          <Line list={list} line={lines[0]} />
        ) : (
          <p className="peg-detail">{messages.movesNone}</p>
        )}
      </div>
      <div className="peg-moves-notice peg-detail">
        <span aria-live="polite">{notice && messages[NOTICES[notice.kind]]}</span>
        {notice?.kind === 'deleted' && (
          <Button onClick={() => store.getState().load(notice.before)}>
            {messages.movesRestore}
          </Button>
        )}
        {notice?.kind === 'blocked' && (
          <input
            className="peg-input"
            readOnly
            aria-label={messages.movesCopyByHand}
            value={notice.text}
            onFocus={({ target }) => target.select()}
          />
        )}
      </div>
    </>
  );
});

/** The inside of `<MoveList>`. After a jump it lets the board draw first, since it may be long. */
export function Moves(props: Props): ReactElement {
  const game = useInternal((state) => state.game);
  const cause = useInternal((state) => state.lastChange?.cause);
  const deferred = useDeferredValue(game);
  return <MovesOf {...props} game={cause === 'play' || cause === 'solve' ? deferred : game} />;
}
