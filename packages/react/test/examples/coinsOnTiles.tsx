import type { RenderHole, RenderPeg } from '@peg/react';

export const renderCoin: RenderPeg = ({ movable, selected, dragged }) => (
  <circle
    r={dragged ? 36 : 30}
    fill={selected ? '#f2b705' : movable ? '#d98e04' : '#8c7a5b'}
    stroke="#4a3b1f"
    strokeWidth="5"
  />
);

export const renderTile: RenderHole = ({ target }) => (
  <rect x="-41" y="-39" width="82" height="78" rx="16" fill={target ? '#a7e0c0' : '#d7dee8'} />
);
