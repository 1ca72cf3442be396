import { pegPlaces, type Game, type HoleId, type Point } from '@peg/core';
import { memo, type ReactElement } from 'react';
import { useInternal } from '../store/context.js';
import { centreOf, translateTo } from '../drawing/geometry.js';
import { canFly } from '../ui/useJourneys.js';
import { PegShape, type RenderPeg } from '../drawing/PegShape.js';
import { inBatches } from '../drawing/inBatches.js';

/** Beyond this, a peg is a few pixels wide. */
const MOST_GLINTING_HOLES = 1000;

interface Look {
  paintId?: string;
  glint?: boolean;
  renderPeg?: RenderPeg;
}

interface PegProps extends Look, Point {
  origin: HoleId;
  selected: boolean;
}

const Peg = /* @__PURE__ */ memo(function Peg(props: PegProps): ReactElement {
  const { origin, selected, renderPeg, ...shape } = props;
  return (
    <g className={selected ? 'peg-selected' : undefined} data-part="peg" data-origin={origin}>
      {renderPeg ? (
        <g transform={translateTo(shape)}>{renderPeg({ origin, selected })}</g>
      ) : (
        <PegShape {...shape} />
      )}
    </g>
  );
});

/** The pegs on the board, in a layer above the holes and keyed by identity so that they travel. */
export function Pegs({
  game,
  readOnly,
  ...given
}: Look & { game: Game; readOnly: boolean }): ReactElement {
  const selected = useInternal((state) => (readOnly ? null : state.selected));
  const { board, pegs } = game.start;
  const look = { ...given, glint: !given.paintId && board.holes.length <= MOST_GLINTING_HOLES };
  const places = pegPlaces(game);

  function draw(origin: HoleId): ReactElement | null {
    const place = places.get(origin);
    if (typeof place !== 'string') return null;
    const centre = centreOf(board, place);
    return <Peg key={origin} {...look} {...centre} origin={origin} selected={place === selected} />;
  }

  function summary(origin: HoleId): string {
    const place = places.get(origin);
    return `${origin}${place === selected ? '!' : ' '}${place}`;
  }

  return (
    <g className="peg-pegs" aria-hidden>
      <TakenPeg game={game} {...look} />
      {inBatches(pegs, [look.paintId, look.renderPeg], summary, (batch) => batch.map(draw))}
    </g>
  );
}

/** The peg just taken waits while the jumper passes over, then leaves for the cup, or fades. */
function TakenPeg({ game, renderPeg, ...shape }: Look & { game: Game }): ReactElement | null {
  const step = useInternal((state) => state.lastChange?.step);
  const hasCup = useInternal((state) => Boolean(state.locateCupSlot));
  const { board } = game.start;
  if (!step || step.undone || renderPeg || game.cursor === 0 || !canFly(board, 2)) return null;
  return (
    <g key={game.cursor} className={hasCup ? 'peg-taken peg-to-cup' : 'peg-taken'}>
      <PegShape {...shape} {...centreOf(board, step.jump.over)} />
    </g>
  );
}
