// How likely the model player is to win. Playing games would need millions of them for a hard
// puzzle, so this follows all its games at once: after each jump, the positions that it may be in,
// each with its chance. While they are few, the answer is exact. When they are too many, a sample
// goes on, and each position's chance is divided by its chance of being drawn. That keeps the
// estimate fair however the sample leans, so it leans towards the positions that may still win.
import type { Graph, Line } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';
import type { Holes, Target } from '../search/task.js';
import { ModelPlayer, power } from './modelPlayer.js';
import { seededRandom, type Random } from './random.js';

/** Each point of outlook behind the best makes a position this much as likely to be drawn. */
const DRAW_PER_POINT = 0.7;
/** Keeps every position's chance of being drawn above 0. */
const MOST_BEHIND = 400;
/** Two words of this size make a key that is an exact number. */
const KEY_WORD = 2 ** 26;

export interface Puzzle {
  readonly graph: Graph;
  readonly pegs: Holes;
  readonly goal: Target | undefined;
}

export interface Sampling {
  /** The most positions to follow at once. */
  readonly width: number;
  readonly random: Random;
  /** A solution whose positions are always followed, so that the chance is never 0. */
  readonly solution?: Line;
}

/** A position, as a jump from the pegs before it. Most are never drawn, and need no pegs of their own. */
interface Reached {
  readonly before: Holes;
  readonly jump: number;
  readonly key: number;
  readonly outlook: number;
  chance: number;
}

/** Gives the key of the position after a jump. Equal positions get equal keys, by any route. */
function keyMaker({ triples }: Graph): (key: number, jump: number) => number {
  const random = seededRandom('keys');
  const words: number[] = [];
  return (key, jump) => {
    let [low, high] = [key % KEY_WORD, Math.floor(key / KEY_WORD)];
    for (let at = 3 * jump; at < 3 * jump + 3; at++) {
      low ^= words[2 * triples[at]] ??= random(KEY_WORD);
      high ^= words[2 * triples[at] + 1] ??= random(KEY_WORD);
    }
    return high * KEY_WORD + low;
  };
}

function pegsOf({ triples }: Graph, { before, jump }: Reached): Holes {
  const [from, over, to] = [triples[3 * jump], triples[3 * jump + 1], triples[3 * jump + 2]];
  return [...before.filter((peg) => peg !== from && peg !== over), to];
}

/** About `width` of the positions, and always the one with the key `kept`. */
function draw(all: Reached[], { width, random }: Sampling, kept?: number): Reached[] {
  if (all.length <= width) return all;
  const best = all.reduce((most, { outlook }) => Math.max(most, outlook), -Infinity);
  const claims = all.map(
    ({ chance, outlook }) =>
      Math.sqrt(chance) * power(DRAW_PER_POINT, Math.min(best - outlook, MOST_BEHIND)),
  );
  // Claims above the threshold are sure of a place, and the others share the places left.
  const sorted = Float64Array.from(claims).sort();
  const sums = sorted.slice();
  for (let at = 1; at < sums.length; at++) sums[at] += sums[at - 1];
  let [last, places] = [sorted.length - 1, width];
  while (places > 1 && sorted[last] > sums[last] / places) [last, places] = [last - 1, places - 1];
  const threshold = sums[last] / places;

  let due = random(KEY_WORD) / KEY_WORD;
  return all.filter((position, at) => {
    const share = claims[at] / threshold;
    if (share >= 1 || position.key === kept) return true;
    if ((due -= share) >= 0) return false;
    due += 1;
    position.chance /= share;
    return true;
  });
}

export function* winChance({ graph, pegs, goal }: Puzzle, sampling: Sampling): Steps<number> {
  const player = new ModelPlayer(graph, pegs, goal);
  const keyAfter = keyMaker(graph);
  let positions = [{ pegs, key: 0, chance: 1 }];
  let solutionKey = 0;
  for (let played = 0; played < pegs.length - (goal?.length ?? 1); played++) {
    const next = new Map<number, Reached>();
    for (const from of positions) {
      for (const { jump, chance, outlook } of player.choices(from.pegs)) {
        const key = keyAfter(from.key, jump);
        const known = next.get(key);
        if (known) known.chance += from.chance * chance;
        else next.set(key, { before: from.pegs, jump, key, outlook, chance: from.chance * chance });
      }
      yield;
    }
    if (sampling.solution) solutionKey = keyAfter(solutionKey, sampling.solution[played]);
    positions = draw([...next.values()], sampling, solutionKey).map((reached) => ({
      pegs: pegsOf(graph, reached),
      key: reached.key,
      chance: reached.chance,
    }));
  }
  return positions
    .filter((end) => (goal ? goal.every((hole) => end.pegs.includes(hole)) : end.pegs.length === 1))
    .reduce((sum, { chance }) => sum + chance, 0);
}
