// A peg's identity is the hole where it started. It follows from the jumps, so it needs no state.
import { memoize } from '../model/memoize.js';
import type { Game, HoleId } from '../model/types.js';
import { legalJumps } from '../rules/jumps.js';
import { positionOf, statusOf } from './replay.js';

/** A hole or, for a peg that has been taken, the index of the jump that took it. */
export type PegPlace = HoleId | number;

/** Where each peg is at the game's cursor, by the hole where it started. */
export const pegPlaces: (game: Game) => ReadonlyMap<HoleId, PegPlace> = /* @__PURE__ */ memoize(
  (game: Game) => {
    positionOf(game); // Throws for a game that could not have been played.
    const places = new Map<HoleId, PegPlace>(game.start.pegs.map((hole) => [hole, hole]));
    const arrivals = new Map<HoleId, HoleId>();
    game.jumps.slice(0, game.cursor).forEach(({ from, over, to }, index) => {
      const jumper = arrivals.get(from) ?? from;
      places.set(arrivals.get(over) ?? over, index).set(jumper, to);
      arrivals.set(to, jumper);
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
    for (const { from, to } of legalJumps(positionOf(game))) {
      landings.set(from, [...(landings.get(from) ?? []), to]);
    }
    return landings;
  },
);
