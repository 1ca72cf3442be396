import { positionOf } from '@peg/core';
import { forwardRef, useMemo, useRef, type ReactElement, type SyntheticEvent } from 'react';
import { boardMessages } from '../messages/board.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { propError } from '../provider/gameProps.js';
import { shownGame } from '../store/selectors.js';
import { boxOf, viewBoxOf } from '../drawing/geometry.js';
import { Part, type PartProps } from '../ui/Part.js';
import { MOST_SHADED_HOLES, PegPaints, usePaintId, type RenderPeg } from '../drawing/PegShape.js';
import { Surface } from '../drawing/Surface.js';
import { holeOfEvent } from './activateHole.js';
import { Announcer } from './Announcer.js';
import { HolePaints } from '../drawing/Hole.js';
import { HoleNames } from '../drawing/HoleNames.js';
import { Holes } from './Holes.js';
import { Pegs } from './Pegs.js';
import { useHiddenWhileRestoring } from './useHiddenWhileRestoring.js';
import { useKeyboard } from './useKeyboard.js';
import { useMainBoard } from './useMainBoard.js';
import { usePegFlights } from './usePegFlights.js';
import { usePointer } from './usePointer.js';

/** How a board looks and behaves. */
export interface BoardOptions {
  /** Makes the board a diagram: no input, no tab stop, and touches scroll the page. */
  readOnly?: boolean;
  showHoleNames?: boolean;
  /** Draws each peg in place of the theme's. */
  renderPeg?: RenderPeg;
}

/** The board of the nearest provider's game. */
export const BoardView = /* @__PURE__ */ forwardRef<HTMLDivElement, BoardOptions & PartProps>(
  function BoardView({ readOnly = false, showHoleNames, renderPeg, ...host }, ref): ReactElement {
    if (renderPeg !== undefined && typeof renderPeg !== 'function') {
      throw propError('"renderPeg" must be a function that returns SVG.');
    }
    const store = useStoreApi();
    const messages = useMessages(boardMessages);
    const game = useInternal(shownGame);
    const mode = useInternal((state) => state.mode);
    const { board } = game.start;
    const box = useMemo(() => boxOf(board), [board]);
    const id = usePaintId();
    const paintId = board.holes.length <= MOST_SHADED_HOLES ? id : undefined;

    const drawing = useRef<SVGSVGElement>(null);
    const frame = useRef<SVGRectElement>(null);
    const overlay = useMainBoard(frame, readOnly);
    const pointer = usePointer(frame, usePegFlights(game, frame), readOnly);
    const { tabStop, onFocus, onKeyDown } = useKeyboard(board, drawing);
    useHiddenWhileRestoring(drawing);

    function point(event: SyntheticEvent): void {
      const pointed = holeOfEvent(event);
      if (mode === 'choosing' && pointed) store.setState({ pointed });
    }

    return (
      <Part
        ref={ref}
        component="PegBoard"
        host={host}
        className={`peg-board peg-${readOnly ? 'diagram' : mode}`}
        data-part="board"
        // `application` makes screen readers pass the arrow keys through.
        role={readOnly ? 'group' : 'application'}
        aria-label={messages.boardLabel}
        aria-describedby={readOnly ? undefined : `${id}-keys`}
      >
        <div className="peg-layers">
          <Surface board={board} />
          <svg
            ref={drawing}
            className="peg-pieces"
            viewBox={viewBoxOf(box)}
            role="none"
            {...(!readOnly && { ...pointer, onKeyDown, onFocus })}
            {...(!readOnly && { onPointerOver: point, onFocusCapture: point })}
          >
            <PegPaints paintId={id} />
            <HolePaints paintId={id} />
            <rect ref={frame} {...box} fill="none" />
            <Holes game={game} paintId={paintId} readOnly={readOnly} tabStop={tabStop} />
            <Pegs
              key={board.id}
              game={game}
              paintId={paintId}
              renderPeg={renderPeg}
              readOnly={readOnly}
            />
            {showHoleNames && <HoleNames position={positionOf(game)} />}
            {/* A portal listens for focus here, which in SVG would make this a tab stop. */}
            <g ref={overlay} className="peg-overlay" tabIndex={-1} aria-hidden />
          </svg>
        </div>
        {!readOnly && (
          <div id={`${id}-keys`} hidden>
            {messages.boardInstructions}
          </div>
        )}
        {!readOnly && <Announcer />}
      </Part>
    );
  },
);
