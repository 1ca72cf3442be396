import { landingsOf, pegPlaces, positionOf, type HoleId } from '@peg/core';
import {
  forwardRef,
  useContext,
  useMemo,
  useRef,
  useState,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { boxOf, PITCH } from '../drawing/geometry.js';
import { HoleNames, Holes, type RenderHole } from '../drawing/Holes.js';
import { Layers } from '../drawing/Layers.js';
import type { Notes } from '../drawing/markWords.js';
import { shadingFor, Pegs, type RenderPeg } from '../drawing/Pegs.js';
import { boardMessages } from '../messages/board.js';
import { MessageOverrides, useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import type { Mark } from '../store/Mark.js';
import { isSolving, shownGame } from '../store/selectors.js';
import { PartRoot, type PartProps } from '../ui/PartRoot.js';
import { usePaintId } from '../ui/usePaintId.js';
import { activateHole, holeOfEvent, type BoardEvents } from './activateHole.js';
import type { FeelOptions } from './Feel.js';
import type { DragHandlers } from './useDrag.js';
import { useExtras } from './useExtras.js';
import { useHiddenWhileRestoring } from './useHiddenWhileRestoring.js';
import { useKeyboard } from './useKeyboard.js';

/** How a board looks and behaves. */
export interface BoardOptions extends BoardEvents, FeelOptions {
  /** Makes the board a diagram: no input, no tab stop, and touches scroll the page. */
  readOnly?: boolean;
  /** Writes each hole's name on it. */
  showHoleNames?: boolean;
  /** Arrows, rings, labels and regions to draw over the pegs. */
  marks?: readonly Mark[];
  /** False leaves out the slab, and the lines on it. */
  surface?: boolean;
  /** Draws each peg in place of the theme's. */
  renderPeg?: RenderPeg;
  /** Draws each hole in place of the theme's. */
  renderHole?: RenderHole;
}

export interface BoardViewProps extends BoardOptions, PartProps {
  /** The host's own SVG, drawn last, in the coordinates of `pointOf`: neighbours are 1 apart. */
  children?: ReactNode;
}

const NO_MARKS: Mark[] = [];

/** With more holes than this, a jump would take over a frame to paint in one SVG. */
const MOST_HOLES_UNSPLIT = 2000;

/** Hydration leaves the inside of this alone, so the server's marks stay until the extras come. */
const SERVED_MARKS = (
  <g className="peg-overlay" dangerouslySetInnerHTML={{ __html: '' }} suppressHydrationWarning />
);

/** The board of the nearest provider's game. */
export const BoardView = /* @__PURE__ */ forwardRef<HTMLDivElement, BoardViewProps>(
  function BoardView(props, ref): ReactElement {
    const {
      readOnly = false,
      showHoleNames,
      marks = NO_MARKS,
      surface,
      renderPeg,
      renderHole,
      onHolePress,
      onJumpRefused,
      sound,
      vibration,
      jumpRuns,
      children,
      ...host
    } = props;
    const events = { onHolePress, onJumpRefused, jumpRuns };
    const extras = useExtras();
    extras?.checkHandlers({ renderPeg, renderHole, onHolePress, onJumpRefused });
    extras?.checkPartProps('PegBoard', host);
    const store = useStoreApi();
    const messages = useMessages(boardMessages);
    const game = useInternal(shownGame);
    const mode = useInternal((state) => state.mode);
    const playable = mode === 'playing' && !readOnly;
    const selected = useInternal((state) => (playable ? state.selected : null));
    const landings = playable ? landingsOf(game) : undefined;
    const position = positionOf(game);
    const { board } = position;
    const [notes, setNotes] = useState<Notes>();
    const view = useMemo(() => boxOf(board), [board]);
    const split = board.holes.length > MOST_HOLES_UNSPLIT;
    const id = usePaintId();
    const look = { ...shadingFor(board.holes.length, extras && id), renderPeg };

    const frame = useRef<SVGRectElement>(null);
    useHiddenWhileRestoring(frame);
    const [zoom, setZoom] = useState(1);
    const drag = useRef<DragHandlers>(null);
    const [dragged, setDragged] = useState<HoleId>();
    const { tabStop, ...keyboard } = useKeyboard(board, frame, events, extras?.pressGameKey);
    const instructionsId = readOnly ? undefined : id && `${id}-keys`;

    // Clicks, rather than pointer events, select and jump, since a screen reader sends only those.
    function onClick(event: MouseEvent): void {
      if (drag.current?.takesClick(event)) return;
      if (isSolving(store.getState())) store.getState().stop();
      const hole = holeOfEvent(event);
      if (hole) activateHole(store.getState, hole, events);
      else store.getState().select(null);
    }

    function point(event: SyntheticEvent): void {
      const pointed = holeOfEvent(event);
      if (mode === 'choosing' && pointed) store.setState({ pointed });
    }

    return (
      <PartRoot
        ref={ref}
        messages={useContext(MessageOverrides)}
        host={host}
        className={`peg-board peg-${readOnly ? 'read-only' : mode}`}
        data-part="board"
        data-direction={game.direction}
        // `application` makes screen readers pass the arrow keys through.
        role={readOnly ? 'group' : 'application'}
        aria-label={
          extras?.withRules(messages.boardLabel, board, game, messages) ?? messages.boardLabel
        }
        aria-describedby={instructionsId}
      >
        <Layers
          board={board}
          view={view}
          paintId={id}
          Grain={extras?.Grain}
          surface={surface}
          frame={frame}
          {...(!readOnly && {
            ...keyboard,
            onClick,
            onPointerDown: (event) => drag.current?.onPointerDown(event),
            onPointerOver: point,
            onFocus(event) {
              point(event);
              keyboard.onFocus(event);
            },
          })}
        >
          {extras && id && <extras.Paints paintId={id} />}
          <Holes
            position={position}
            goal={game.goal}
            direction={game.direction}
            landings={landings}
            selected={selected}
            tabStop={readOnly ? undefined : tabStop}
            labelOf={messages.holeLabel}
            notes={notes}
            paintId={look.paintId}
            renderHole={renderHole}
            split={split}
          />
          <Pegs
            board={board}
            places={pegPlaces(game)}
            look={look}
            selected={selected}
            dragged={dragged}
            split={split}
            landings={landings}
          >
            {extras && (
              <extras.Motion
                {...{ game, look, frame, readOnly, events }}
                handlers={drag}
                onDrag={setDragged}
              />
            )}
          </Pegs>
          {showHoleNames && <HoleNames position={position} />}
          {extras ? (
            <extras.BoardMarks {...{ board, marks, readOnly, zoom }} onNotes={setNotes} />
          ) : (
            SERVED_MARKS
          )}
          {children && (
            <g className="peg-overlay" transform={`scale(${PITCH})`}>
              {children}
            </g>
          )}
        </Layers>
        {!readOnly && (
          <div id={instructionsId} hidden>
            {messages.boardInstructions}
          </div>
        )}
        {!readOnly && (
          <div className="peg-spoken" aria-live="polite" aria-atomic>
            {extras && <extras.Announcement />}
          </div>
        )}
        {extras && <extras.FollowingFocus board={board} frame={frame} />}
        {extras && (
          <extras.OnDemand
            {...{ board, view, frame, drag, readOnly, sound, vibration, jumpRuns }}
            onZoom={setZoom}
          />
        )}
      </PartRoot>
    );
  },
);
