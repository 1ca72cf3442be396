import { latticePoint, type Game } from '@peg/core';
import { useState } from 'react';
import { areaRound, widened, type Area } from './cells.js';
import type { Edit } from './edits.js';

export interface Room {
  /** The part of the lattice that is shown. Absent unless the board is being shaped. */
  readonly area?: Area;
  /** Keeps every hole where it is on the screen through an edit, which may rename them all. */
  readonly keepFor: (edit: Edit) => void;
  readonly widen: () => void;
}

/** The room for new holes. It stays still while holes come and go, and through Undo and Redo. */
export function useRoom(game: Game, shaping: boolean): Room {
  // One area, in the coordinates of each version of the board that has been drawn in it.
  const [areas, setAreas] = useState<ReadonlyMap<Game, Area>>();
  const area = areas?.get(game);
  if (shaping && !area) setAreas(new Map([[game, areaRound(game.start.board)]]));
  if (!shaping && areas) setAreas(undefined);

  return {
    area,
    keepFor({ game: edited, shift }) {
      if (!area || !shift) return;
      const { x } = latticePoint(game.start.board.lattice, {
        column: shift.columns,
        row: shift.rows,
      });
      const { left, right, top, bottom } = area;
      const moved = {
        left: left + x,
        right: right + x,
        top: top + shift.rows,
        bottom: bottom + shift.rows,
      };
      setAreas(new Map(areas).set(edited, moved));
    },
    widen: () =>
      setAreas(areas && new Map([...areas].map(([game, area]) => [game, widened(area, 1, 1)]))),
  };
}
