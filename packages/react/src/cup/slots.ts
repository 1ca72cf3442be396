import type { Game } from '@peg/core';
import type { ScreenSpot } from '../ui/screen.js';

/** The radius within which pegs lie, in the cup's units. */
const BOWL = 74;
const PEG_RADIUS = 34;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A fuller cup shows only its latest pegs, each in the slot of an earlier one. */
export const MOST_SLOTS = 120;

type Opening = Pick<Game, 'start' | 'direction'>;

/** The most jumps that a game can have, and so the most pegs in its cup. */
const capacityOf = ({ start: { board, pegs }, direction }: Opening): number =>
  Math.max((direction === 'reverse' ? board.holes.length - pegs.length : pegs.length) - 1, 0);

/** How many pegs the cup holds. In reverse play it begins full. */
export const countInCup = (game: Game): number =>
  game.direction === 'reverse' ? capacityOf(game) - game.cursor : game.cursor;

/** How many pegs lie under the one that belongs to this jump. The top one comes out first. */
export const levelOf = (game: Opening, jumpIndex: number): number =>
  game.direction === 'reverse' ? capacityOf(game) - 1 - jumpIndex : jumpIndex;

/** Slots spiral outwards like a sunflower's seeds, so that a new peg never moves the others. */
export function slotAt(game: Opening, jumpIndex: number): ScreenSpot {
  const slots = Math.min(Math.max(capacityOf(game), 10), MOST_SLOTS);
  const index = levelOf(game, jumpIndex) % slots;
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
