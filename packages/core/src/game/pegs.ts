// A peg's identity is the hole where it started. It follows from the jumps, so it needs no state.
// In reverse play, the peg that jump n brings out of the cup is called `cup-n`.
import { memoize } from '../model/memoize.js';
import type { Game, HoleId } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { legalJumps } from '../rules/jumps.js';
import { positionOf, statusOf } from './replay.js';

/** A hole or, for a peg in the cup, the index of the jump that took it or will bring it out. */
export type PegPlace = HoleId | number;

/**
 * Where each peg is at the game's cursor, by the hole where it started. A reverse game also has the
 * pegs `cup-0`, `cup-1` and so on: enough to fill every hole but one.
 */
export const pegPlaces: (game: Game) => ReadonlyMap<HoleId, PegPlace> = /* @__PURE__ */ memoize(
  (game: Game) => {
    const { holes } = positionOf(game).board;
    const reverse = isReverse(game);
    const places = new Map<HoleId, PegPlace>(game.start.pegs.map((hole) => [hole, hole]));
    for (let index = 0; reverse && places.size < holes.length - 1; index++) {
      places.set(`cup-${index}`, index);
    }
    const arrivals = new Map<HoleId, HoleId>();
    game.jumps.slice(0, game.cursor).forEach(({ from, over, to }, index) => {
      const jumper = arrivals.get(from) ?? from;
      const passed = reverse ? `cup-${index}` : (arrivals.get(over) ?? over);
      places.set(passed, reverse ? over : index).set(jumper, to);
      arrivals.set(over, passed).set(to, jumper);
    });
    return places;
  },
);

/** Where the peg now in a hole started, or undefined if the hole is empty. */
export function originOf(game: Game, hole: HoleId): HoleId | undefined {
  for (const [origin, place] of pegPlaces(game)) if (place === hole) return origin;
  return undefined;
}

/** For each peg that can jump, by its hole, where it can land. Empty once the game is over. */
export const landingsOf: (game: Game) => ReadonlyMap<HoleId, HoleId[]> = /* @__PURE__ */ memoize(
  (game: Game) => {
    const landings = new Map<HoleId, HoleId[]>();
    if (statusOf(game) !== 'playing') return landings;
    for (const { from, to } of legalJumps(positionOf(game), game)) {
      landings.set(from, [...(landings.get(from) ?? []), to]);
    }
    return landings;
  },
);
