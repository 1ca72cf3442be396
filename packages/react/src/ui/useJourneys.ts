import { pegPlaces, sameStart, type Board, type Game, type HoleId, type PegPlace } from '@peg/core';
import { useEffect, useRef } from 'react';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { loadMotion } from './motion.js';

export interface Journey {
  /** A peg's identity: the hole where it started. */
  peg: HoleId;
  from: PegPlace;
  to: PegPlace;
}

/** A flight costs the browser time for every hole, so the larger the board, the fewer can fly. */
export function canFly(board: Board, pegs: number): boolean {
  return pegs * board.holes.length <= 4000;
}

/** Before each paint, reports the pegs that have moved since the last one. */
export function useJourneys(game: Game, onJourney: (journey: Journey) => void): void {
  const drawn = useRef(game);
  useEffect(loadMotion, []);
  useBrowserLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = game;
    const { board } = game.start;
    if (before === game || !canFly(board, 2) || !sameStart(before, game)) return;
    const origins = pegPlaces(before);
    const journeys: Journey[] = [];
    for (const [peg, to] of pegPlaces(game)) {
      const from = origins.get(peg) as PegPlace;
      if (from !== to) journeys.push({ peg, from, to });
    }
    if (canFly(board, journeys.length)) journeys.forEach(onJourney);
  });
}
