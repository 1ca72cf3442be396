import { memo, type ReactElement, type Ref, type SVGAttributes } from 'react';
import { sizeOf, viewBoxOf, type Box } from './geometry.js';
import { Surface, type SurfaceProps } from './Surface.js';

interface BackProps extends SurfaceProps {
  /** The area to show. */
  view: Box;
  surface?: boolean;
}

/** It gives the size, and is an image of its own, so that play never repaints its grain. */
const Back = /* @__PURE__ */ memo(
  function Back({ view, surface = true, ...slab }: BackProps): ReactElement {
    return (
      <svg className="peg-back" {...sizeOf(view)} aria-hidden>
        {surface && <Surface {...slab} />}
      </svg>
    );
  },
  (a, b) =>
    a.board.id === b.board.id &&
    viewBoxOf(a.view) === viewBoxOf(b.view) &&
    a.paintId === b.paintId &&
    a.Grain === b.Grain &&
    a.surface === b.surface,
);

interface Props extends BackProps, SVGAttributes<Element> {
  /** An unseen rectangle that fills the view, from which to read its place on the screen. */
  frame: Ref<SVGRectElement>;
}

/** A board that changes: its surface, and over that a drawing of the children, which takes input. */
export function Layers(props: Props): ReactElement {
  const { board, view, paintId, Grain, surface, frame, children, onFocus, onBlur, ...attributes } =
    props;
  return (
    // Preact listens on the element itself, and an SVG that listens for the focus is a tab stop.
    <div className="peg-layers" role="none" onFocus={onFocus} onBlur={onBlur}>
      <Back board={board} view={view} paintId={paintId} Grain={Grain} surface={surface} />
      <svg className="peg-pieces" viewBox={viewBoxOf(view)} role="none" {...attributes}>
        <rect ref={frame} {...view} fill="none" />
        {children}
      </svg>
    </div>
  );
}
