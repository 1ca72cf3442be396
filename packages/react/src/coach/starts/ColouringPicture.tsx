import {
  countColours,
  defineBoard,
  hasPeg,
  type Board,
  type Colouring,
  type Position,
} from '@peg/core';
import type { ReactElement } from 'react';
import { numberMessages } from '../../messages/numbers.js';
import { startGuideMessages } from '../../messages/startGuide.js';
import { useMessages } from '../../messages/useMessages.js';
import { useWording } from '../../provider/useWording.js';
import { boxOf, repeatAt, viewBoxOf } from '../../drawing/geometry.js';

/** Each colour has a shape too: a disc, a square and a triangle. */
const SHAPES = [
  'm-31 0a31 31 0 1 0 62 0a31 31 0 1 0-62 0',
  'm-27-27h54v54h-54z',
  'm0-31l33 57h-66z',
];
const MOST_DRAWN = 120;
const CROP_REACH = 4;

/** The whole board, or of a large one, the part round its first empty hole. */
function partToDraw(position: Position): Board {
  const { board } = position;
  if (board.holes.length <= MOST_DRAWN) return board;
  const centre = board.holes.find(({ id }) => !hasPeg(position, id)) ?? board.holes[0];
  const near = board.holes.filter(
    ({ column, row }) =>
      Math.max(Math.abs(column - centre.column), Math.abs(row - centre.row)) <= CROP_REACH,
  );
  return defineBoard({ lattice: board.lattice, holes: near.map(({ id }) => id) });
}

/** The board in three colours, with empty holes hollow, and the count of pegs on each colour. */
export function ColouringPicture(props: {
  position: Position;
  colouring: Colouring;
}): ReactElement {
  const { position, colouring } = props;
  const messages = useWording(startGuideMessages);
  const numbers = useMessages(numberMessages);
  const board = partToDraw(position);
  const counts = countColours(position, colouring);
  const pathOf = (colour: number, filled: boolean): string => {
    const holes = board.holes.filter((hole) => colouring(hole) === colour).map(({ id }) => id);
    const alike = holes.filter((hole) => hasPeg(position, hole) === filled);
    return repeatAt(board, alike, SHAPES[colour]);
  };
  return (
    <figure className="peg-colouring">
      <svg
        viewBox={viewBoxOf(boxOf(board))}
        role="img"
        aria-label={messages.colouringLabel({ counts })}
      >
        {counts.map((_, colour) => (
          <g key={colour} className={`peg-colour-${colour}`}>
            <path d={pathOf(colour, true)} />
            <path d={pathOf(colour, false)} fill="none" />
          </g>
        ))}
      </svg>
      <div aria-hidden>
        {counts.map((count, colour) => (
          <p key={colour}>
            <svg className={`peg-key peg-colour-${colour}`} viewBox="-45 -45 90 90">
              <path d={`M0 0${SHAPES[colour]}`} />
            </svg>
            <span>{numbers.number({ value: count })}</span>
          </p>
        ))}
      </div>
      {board !== position.board && (
        <figcaption className="peg-detail">{messages.colouringCropped}</figcaption>
      )}
    </figure>
  );
}
