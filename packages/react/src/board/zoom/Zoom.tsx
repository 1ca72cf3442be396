import type { Board } from '@peg/core';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { boxOf, centreOfCell } from '../../drawing/geometry.js';
import { useMessages } from '../../messages/useMessages.js';
import { zoomMessages } from '../../messages/zoom.js';
import { useZoom, ZOOM_STEP, type ZoomOptions } from './useZoom.js';

// The styles are here, and not in a style sheet, so that only a large board loads them.
const OVER_THE_CORNER: CSSProperties = {
  position: 'absolute',
  top: 4,
  right: 4,
  flexDirection: 'column',
};
const UNDER_THE_BOARD: CSSProperties = {
  flex: 'none',
  flexDirection: 'row-reverse',
  justifyContent: 'center',
  paddingTop: 4,
};
const BUTTON: CSSProperties = {
  boxSizing: 'border-box',
  width: 44,
  height: 44,
  margin: 0,
  padding: 11,
  border: '1px solid color-mix(in srgb, var(--_peg-text) 24%, transparent)',
  borderRadius: '50%',
  background: 'var(--_peg-panel)',
  color: 'var(--_peg-text)',
  touchAction: 'manipulation',
};

/** Whether the buttons can lie over the upper right corner, even on a phone, and cover no hole. */
function hasFreeCorner(board: Board): boolean {
  const { x, y, width, height } = boxOf(board);
  const side = Math.max(width, height);
  const isInCorner = (hole: Board['holes'][number]): boolean => {
    const centre = centreOfCell(board.lattice, hole);
    return centre.x > x + width - 0.2 * side && centre.y < y + 0.38 * side;
  };
  return !board.holes.some(isInCorner);
}

interface ButtonProps {
  label: string;
  /** An SVG path on a 20 by 20 grid. */
  icon: string;
  disabled: boolean;
  onClick: () => void;
}

/** Disabled, it keeps the focus. */
function ZoomButton({ label, icon, disabled, onClick }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      style={{ ...BUTTON, cursor: disabled ? 'default' : 'pointer' }}
      onClick={disabled ? undefined : onClick}
    >
      <svg viewBox="0 0 20 20" display="block" opacity={disabled ? 0.3 : 1} aria-hidden>
        <path d={icon} stroke="currentColor" strokeWidth="2" strokeLinecap="round" />
      </svg>
    </button>
  );
}

/** Makes a large board zoom and pan, and draws its two buttons. */
export function Zoom(options: ZoomOptions): ReactElement {
  const { zoomIn, zoomOut } = useMessages(zoomMessages);
  const [{ zoom, isClosest }, zoomBy] = useZoom(options);
  const { board } = options;
  const place = useMemo(() => (hasFreeCorner(board) ? OVER_THE_CORNER : UNDER_THE_BOARD), [board]);
  return (
    <div style={{ display: 'flex', gap: 4, ...place }}>
      <ZoomButton
        label={zoomIn}
        icon="M3 10h14M10 3v14"
        disabled={isClosest}
        onClick={() => zoomBy(ZOOM_STEP)}
      />
      <ZoomButton
        label={zoomOut}
        icon="M3 10h14"
        disabled={zoom === 1}
        onClick={() => zoomBy(1 / ZOOM_STEP)}
      />
    </div>
  );
}
