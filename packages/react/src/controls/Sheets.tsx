import { sameStart, triangleSide } from '@peg/core';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { ICONS } from './icons.js';
import { screenMessages } from '../messages/screen.js';
import { useMessages } from '../messages/useMessages.js';
import { propError } from '../provider/gameProps.js';
import { useStoreApi } from '../store/context.js';
import type { InternalState } from '../store/state.js';
import { Button } from '../ui/Button.js';
import { focusBoard, hasFocus, isFocusLost } from '../ui/focus.js';
import { closeOnEscape } from '../ui/useGameKeys.js';

/** Something of the host's that opens from a button: over a phone's screen, or beside the board. */
export interface Sheet {
  /** Names the sheet and its button. No two may share one. */
  readonly title: string;
  /** Keeps the sheet open when its title changes, as with a change of language. */
  readonly id?: string;
  /** The button's icon: an SVG path, stroked, on a 20 by 20 grid. Default: an "i" in a circle. */
  readonly icon?: string;
  /** Rendered inside the game's provider, while the sheet is open. */
  readonly content: ReactNode | ((sheet: { readonly close: () => void }) => ReactNode);
}

export interface PlacedSheet extends Sheet {
  readonly key: string;
  /** Where it shows, unasked, in a column with room for it. `upper` leaves a phone's board free. */
  readonly rests?: 'upper' | 'lower';
  /** Only the player closes it, and what was typed in it is there when it opens again. */
  readonly lasts?: boolean;
  /** A game is set up in it in several steps, so a new start does not close it. */
  readonly setsUp?: boolean;
}

export function checkSheets(sheets: readonly Sheet[]): void {
  const titles: unknown[] = Array.isArray(sheets)
    ? sheets.map((sheet: Sheet) => sheet?.title)
    : [undefined];
  if (titles.some((title, at) => typeof title !== 'string' || titles.indexOf(title) < at)) {
    throw propError('"sheets" must be an array of { title, content }, each with its own title.');
  }
}

/** Whether the game has something to show that a sheet would hide. Triangles go on to a size. */
function needsTheScreen(state: InternalState, before: InternalState, setsUp?: boolean): boolean {
  const { board } = state.game.start;
  return (
    state.mode !== before.mode ||
    Boolean(state.search && !before.search) ||
    (!setsUp && !sameStart(state.game, before.game) && !triangleSide(board))
  );
}

/** A button for each sheet, and the sheets. One is open at a time, and CSS decides where. */
export function Sheets({ sheets }: { sheets: PlacedSheet[] }): ReactElement {
  const store = useStoreApi();
  const { sheetClose } = useMessages(screenMessages);
  const [openKey, setOpenKey] = useState<string>();
  const open = sheets.find(({ key }) => key === openKey);
  const buttons = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const close = (): void => setOpenKey(undefined);

  useEffect(() => {
    const [sheet, row] = [panel.current, buttons.current];
    if (!sheet) return;
    const opener = row?.querySelector<HTMLElement>('[aria-expanded="true"]');
    sheet.focus({ preventScroll: true });
    const unsubscribe = store.subscribe((state, before) => {
      if (!open?.lasts && needsTheScreen(state, before, open?.setsUp)) setOpenKey(undefined);
    });
    return () => {
      unsubscribe();
      if (!hasFocus(sheet) && !isFocusLost(sheet)) return;
      opener?.focus({ preventScroll: true });
      if (!hasFocus(opener ?? null)) focusBoard(store, { preventScroll: true });
    };
  }, [store, open?.key, open?.lasts, open?.setsUp]);

  return (
    <>
      <div ref={buttons} className="peg-sheet-buttons">
        {sheets.map(({ key, title, icon = ICONS.about, rests }) => (
          <Button
            key={key}
            icon={icon}
            title={title}
            data-rests={rests}
            aria-expanded={key === openKey}
            aria-haspopup="dialog"
            onClick={() => setOpenKey(key === openKey ? undefined : key)}
          >
            {title}
          </Button>
        ))}
      </div>
      {open && open.rests !== 'upper' && <div className="peg-scrim" aria-hidden onClick={close} />}
      {sheets.map((sheet) => {
        const isOpen = sheet === open;
        return (
          // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- Escape bubbles here.
          <div
            key={sheet.key}
            ref={isOpen ? panel : undefined}
            className="peg-sheet"
            data-rests={sheet.rests}
            data-sets-up={sheet.setsUp || undefined}
            {...(isOpen && { role: 'dialog', 'aria-label': sheet.title, tabIndex: -1 })}
            onKeyDown={isOpen ? closeOnEscape(close) : undefined}
          >
            {isOpen && (
              <div className="peg-sheet-heading">
                <strong>{sheet.title}</strong>
                <Button icon={ICONS.close} aria-label={sheetClose(sheet)} onClick={close} />
              </div>
            )}
            {(isOpen || sheet.rests || sheet.lasts) && (
              <div key={String(isOpen || !!sheet.lasts)} className="peg-sheet-content">
                {typeof sheet.content === 'function' ? sheet.content({ close }) : sheet.content}
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}
