import type { Game, HoleId, Jump, JumpEnds } from '../model/types.js';

/** A course of lessons. Later releases may add values. */
export type CourseId = 'english' | 'triangle' | 'ideas' | 'purges';

/** A lesson of any course. Later releases may add values. */
export type LessonId =
  | 'two-removal'
  | 'three-removal'
  | 'six-removal'
  | 'l-removal'
  | 'central-blocks'
  | 'central-outlines'
  | 'central-numbers'
  | 'central-memory'
  | 'triangle-corner'
  | 'triangle-lines'
  | 'triangle-blocks'
  | 'triangle-memory'
  | 'three-colours'
  | 'impossible-start'
  | 'long-move'
  | 'prepared-move'
  | 'catalyst'
  | 'three'
  | 'six'
  | 'trapezoid';

/** A shape of block. `jump` is one plain jump, and `purge` any other. May gain values. */
export type BlockKind = 'two' | 'three' | 'six' | 'l' | 'corner' | 'jump' | 'purge';

/** Pegs that can be cleared together, leaving the rest of the board as it was. */
export interface LessonBlock {
  readonly kind: BlockKind;
  readonly holes: readonly HoleId[];
  /** The holes that it borrows, and leaves as it found them. */
  readonly catalyst: readonly HoleId[];
  /**
   * The way that is easiest to remember. Help prefers it, but any other counts. In a verdict,
   * it is empty if the block is out of its turn and needs another catalyst.
   */
  readonly usualWay: readonly JumpEnds[];
  /** The learner is shown each of its jumps without asking. */
  readonly demonstrated?: boolean;
}

/** A game to play, and what to learn from it. */
export interface Lesson {
  readonly id: LessonId;
  readonly course: CourseId;
  readonly game: Game;
  /** In the usual order of clearing. A lesson that is not about blocks has none. */
  readonly blocks: readonly LessonBlock[];
  /** How much of the blocks to draw. With `nothing`, the lesson is a test of memory. */
  readonly shows: 'everything' | 'outlines' | 'numbers' | 'nothing';
  /** The most moves that the win may take. */
  readonly par?: number;
  /** The holes of each of the three colours, in a lesson about them. */
  readonly colours?: readonly (readonly HoleId[])[];
  /** The game cannot be won, and the lesson is done when no jump is left. */
  readonly impossible?: boolean;
}

/**
 * Why a jump was wrong, and what the mistake's `holes` then are. Later releases may add values.
 *
 * - `left-block`: it used holes that no right way uses.
 * - `spent-catalyst`: the catalyst can no longer be put back as it was.
 * - `stranded`: these pegs can no longer jump or be taken.
 * - `left-over`: the best way on still leaves these pegs.
 * - `stopped-short`: the game can be won but not in par, as this peg should have jumped on.
 * - `extra-move`: the game can be won but not in par. It has no holes.
 */
export type MistakeCause =
  'left-block' | 'spent-catalyst' | 'stranded' | 'left-over' | 'stopped-short' | 'extra-move';

/** The jump that took a game off every right way. */
export interface LessonMistake {
  readonly cause: MistakeCause;
  readonly holes: readonly HoleId[];
  readonly jump: Jump;
  /** The cursor before that jump. `seek` to it to take the mistake back. */
  readonly cursor: number;
}

/** The part that a jump plays in a 3-, 6- or L-removal. */
export type JumpRole = 'over' | 'in' | 'refill' | 'back';

/** What `judgeLesson` says of a game. */
export type LessonVerdict =
  | { readonly status: 'done' }
  | ({
      /** The block in hand, or the one that the mistake was made in. Absent if there is none. */
      readonly block?: LessonBlock;
      readonly blocksCleared: number;
      /** The indexes in the lesson's `blocks` of those not cleared yet, with `block` first. */
      readonly blocksLeft: readonly number[];
    } & (
      | { readonly status: 'playing'; readonly next: Jump; readonly role?: JumpRole }
      | { readonly status: 'mistake'; readonly mistake: LessonMistake }
    ));
