// Names the cause of a jump that is already known to be wrong. Each cause is checked against every
// way to play on, so what the learner is told is true.
import type { Jump } from '../model/types.js';
import {
  canFinish,
  holesIn,
  jumpsFrom,
  setOf,
  sizeOf,
  type Budget,
  type HoleSet,
  type Stage,
} from './stages.js';
import type { LessonMistake } from './types.js';

/** Every position that the allowed jumps lead to, and the first itself. */
function reachable(
  { board }: Stage,
  first: HoleSet,
  allows: (before: HoleSet, after: HoleSet) => boolean,
): HoleSet[] {
  const found = new Set([first]);
  for (const pegs of found) {
    for (const { holes } of jumpsFrom(board, pegs)) {
      if (allows(pegs, pegs ^ holes)) found.add(pegs ^ holes);
    }
  }
  return [...found];
}

/** The holes that differ from `first` in any of the positions. */
function changedIn(positions: HoleSet[], first: HoleSet): HoleSet {
  return positions.reduce((changed, pegs) => changed | (pegs ^ first), 0n);
}

/** The holes that some right way of clearing the block uses. With no block, the whole board. */
function areaOf(stage: Stage): HoleSet {
  if (!stage.block) return ~0n;
  const right = reachable(stage, stage.start, (_, after) => canFinish(stage, after));
  return changedIn(right, stage.start);
}

/** `budget` is that before the jump. */
export function explainMistake(
  stage: Stage,
  before: HoleSet,
  jump: Jump,
  budget?: Budget,
): Pick<LessonMistake, 'cause' | 'holes'> {
  const { board, block, target = 0n } = stage;
  const used = setOf(board, [jump.from, jump.over, jump.to]);
  const pegs = before ^ used;

  if (budget && canFinish(stage, pegs)) {
    const { running } = budget;
    const couldGoOn = jumpsFrom(board, before).some(
      (other) =>
        other.jump.from === running &&
        canFinish(stage, before ^ other.holes, { ...budget, running: other.jump.to }),
    );
    return running && couldGoOn && jump.from !== running
      ? { cause: 'stopped-short', holes: [running] }
      : { cause: 'extra-move', holes: [] };
  }

  const area = areaOf(stage);
  const futures = reachable(stage, pegs, (now, next) => !((now ^ next) & ~(area | used)));
  const catalyst = setOf(board, block?.catalyst ?? []);
  const isSpent = target !== 0n && futures.every((future) => (future ^ target) & catalyst);
  const spent = { cause: 'spent-catalyst', holes: block?.catalyst ?? [] } as const;
  if (isSpent && before & used & catalyst) return spent;
  if (!catalyst && sizeOf(pegs) === 1) return { cause: 'stranded', holes: [jump.to] };
  if (used & ~area) return { cause: 'left-block', holes: holesIn(board, used & ~area) };

  // With the block's last jump played, the peg that is out of place is the catalyst's.
  if (isSpent && sizeOf(pegs) === stage.pegsAtEnd) return spent;
  const stranded = pegs & area & ~target & ~catalyst & ~changedIn(futures, pegs);
  if (stranded) return { cause: 'stranded', holes: holesIn(board, stranded) };
  if (isSpent) return spent;

  const best = futures.reduce((a, b) => (sizeOf(b ^ target) < sizeOf(a ^ target) ? b : a));
  return { cause: 'left-over', holes: holesIn(board, best & ~target) };
}
