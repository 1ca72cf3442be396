// A peg's identity is the hole where it started. It follows from the jumps, so it needs no state.
// In reverse play, each peg that starts in the cup takes the name of a hole that starts empty.
import { memoize } from '../model/memoize.js';
import type { Game, HoleId } from '../model/types.js';
import { isReverse } from '../rules/direction.js';
import { legalJumps } from '../rules/jumps.js';
import { positionOf, statusOf } from './replay.js';

/**
 * A hole or, for a peg in the cup, its place there from 0 at the bottom. In forward play that is the
 * index of the jump that took it.
 */
export type PegPlace = HoleId | number;

/**
 * Where each peg is at the game's cursor, by the hole where it started. A reverse game begins with
 * enough pegs in the cup to fill every hole but one, and the top one leaves first.
 */
export const pegPlaces: (game: Game) => ReadonlyMap<HoleId, PegPlace> = /* @__PURE__ */ memoize(
  (game: Game) => {
    const { holes } = positionOf(game).board;
    const reverse = isReverse(game);
    const places = new Map<HoleId, PegPlace>(game.start.pegs.map((hole) => [hole, hole]));
    const cup = reverse ? holes.filter(({ id }) => !places.has(id)).slice(0, -1) : [];
    cup.forEach(({ id }, place) => places.set(id, place));
    const arrivals = new Map<HoleId, HoleId>();
    game.jumps.slice(0, game.cursor).forEach(({ from, over, to }, index) => {
      const jumper = arrivals.get(from) ?? from;
      const passed = reverse ? cup[cup.length - 1 - index].id : (arrivals.get(over) ?? over);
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
