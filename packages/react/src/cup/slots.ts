import { remainingOf, type Game } from '@peg/core';
import type { ScreenSpot } from '../ui/screen.js';

/** The radius within which pegs lie, in the cup's units. */
const BOWL = 74;
const PEG_RADIUS = 34;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A fuller cup shows only its latest pegs, each in the slot of an earlier one. */
export const MOST_SLOTS = 120;

/** The most pegs that a game's cup can hold. */
export const capacityOf = (game: Game): number => remainingOf(game.start, game).length - 1;

/** Slots spiral outwards like a sunflower's seeds, so that a new peg never moves the others. */
export function slotAt(slot: number, capacity: number): ScreenSpot {
  const slots = Math.min(Math.max(capacity, 10), MOST_SLOTS);
  const index = slot % slots;
  const radius = BOWL / (0.9 + 1.08 * Math.sqrt(slots));
  const distance = (BOWL - radius) * Math.sqrt((index + 0.4) / (slots - 0.6));
  // Rounded, since engines differ in the last digits of a sine and hydration compares them.
  const round = (value: number): number => Math.round(value * 100) / 100;
  return {
    x: round(distance * Math.cos(index * GOLDEN_ANGLE)),
    y: round(distance * Math.sin(index * GOLDEN_ANGLE)),
    scale: round((1.04 * radius) / PEG_RADIUS),
  };
}
