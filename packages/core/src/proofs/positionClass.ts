// Position classes. Give each hole a label, a vector over GF(2), so that the three labels of every
// jump add up to zero. A jump flips its three holes, so the sum of the labels under the pegs never
// changes, and a goal with another sum is out of reach. The labels found here are the most general
// ones: they tell apart any two positions that some such labelling can. On a board that falls into
// separate parts, the class also says which parts hold pegs.
import { memoize } from '../model/memoize.js';
import type { Graph } from '../search/graph.js';
import type { Steps } from '../search/runSearch.js';

export interface Classes {
  /** Holes that jumps link share a part. Each part has labels and a sum of its own. */
  readonly parts: Int32Array;
  readonly labels: bigint[];
}

const cacheOf = /* @__PURE__ */ memoize<Graph, { classes?: Classes }>(() => ({}));

export function* classesOf(graph: Graph): Steps<Classes> {
  const cache = cacheOf(graph);
  if (cache.classes) return cache.classes;
  const classes = {
    parts: new Int32Array(graph.holeCount).fill(-1),
    labels: new Array<bigint>(graph.holeCount).fill(-1n),
  };
  for (let hole = 0; hole < graph.holeCount; hole++) {
    if (classes.parts[hole] < 0) yield* labelPart(graph, classes, hole);
  }
  return (cache.classes = classes);
}

/** Two labels of a jump force the third. Where none is forced, a hole gets a new basis vector. */
function* labelPart(graph: Graph, { parts, labels }: Classes, first: number): Steps<void> {
  const { triples, touching, touchingStart } = graph;
  const met = [first];
  const labelled: number[] = [];
  const relations = new Set<bigint>();
  let [fresh, visited] = [1n, 0];
  parts[first] = first;
  for (const seed of met) {
    if (labels[seed] >= 0n) continue;
    labels[seed] = fresh;
    fresh <<= 1n;
    labelled.push(seed);
    for (; visited < labelled.length; visited++) {
      const hole = labelled[visited];
      for (let t = touchingStart[hole]; t < touchingStart[hole + 1]; t++) {
        const at = 3 * touching[t];
        // A jump and its reverse say the same.
        if (triples[at] > triples[at + 2]) continue;
        let sum = 0n;
        let blanks = 0;
        let blank = 0;
        for (let k = at; k < at + 3; k++) {
          const other = triples[k];
          if (parts[other] < 0) parts[met[met.push(other) - 1]] = first;
          if (labels[other] >= 0n) sum ^= labels[other];
          else [blank, blanks] = [other, blanks + 1];
        }
        if (blanks === 0 && sum) relations.add(sum);
        if (blanks !== 1) continue;
        labels[blank] = sum;
        labelled.push(blank);
      }
      if (hole % 128 === 127) yield;
    }
  }
  yield* imposeRelations(relations, labelled, labels);
}

/** Gaussian elimination: rewrites the labels so that each relation becomes zero. */
function* imposeRelations(relations: Set<bigint>, holes: number[], labels: bigint[]): Steps<void> {
  const basis: { pivot: bigint; vector: bigint }[] = [];
  const reduce = (label: bigint): bigint =>
    basis.reduce((rest, { pivot, vector }) => (rest & pivot ? rest ^ vector : rest), label);
  for (const relation of relations) {
    const vector = reduce(relation);
    if (vector) basis.push({ pivot: vector & -vector, vector });
    yield;
  }
  for (const [done, hole] of holes.entries()) {
    labels[hole] = reduce(labels[hole]);
    if (basis.length > 32 || done % 256 === 255) yield;
  }
}

/** The sum of each part, leaving out those that are zero. */
function sumsOf({ parts, labels }: Classes, holes: readonly number[]): Map<number, bigint> {
  const sums = new Map<number, bigint>();
  for (const hole of holes) {
    const sum = (sums.get(parts[hole]) ?? 0n) ^ labels[hole];
    if (sum) sums.set(parts[hole], sum);
    else sums.delete(parts[hole]);
  }
  return sums;
}

/** The parts that hold these pegs. No jump leaves its part or empties it, so these never change. */
export function partsOf({ parts }: Classes, pegs: readonly number[]): Set<number> {
  return new Set(pegs.map((hole) => parts[hole]));
}

export function sameClass(classes: Classes, a: readonly number[], b: readonly number[]): boolean {
  const both = [...a, ...b];
  const { size } = partsOf(classes, both);
  return (
    [a, b].every((pegs) => partsOf(classes, pegs).size === size) && sumsOf(classes, both).size === 0
  );
}

/** The holes in which a lone peg has the class of these pegs. */
export function finishesInClass(classes: Classes, pegs: readonly number[]): number[] {
  if (partsOf(classes, pegs).size !== 1) return [];
  return holesWithSum(classes, pegs).filter(
    (hole) => classes.parts[hole] === classes.parts[pegs[0]],
  );
}

function holesWithSum(classes: Classes, pegs: readonly number[]): number[] {
  const sums = sumsOf(classes, pegs);
  if (sums.size > 1) return [];
  const holes: number[] = [];
  classes.labels.forEach((label, hole) => {
    if (sums.size === 0 ? !label : sums.get(classes.parts[hole]) === label) holes.push(hole);
  });
  return holes;
}

/** Every set of `size` holes whose labels have the same sums as these pegs. */
export function* setsInClass(
  classes: Classes,
  pegs: readonly number[],
  size: number,
): Steps<number[][]> {
  const sets: number[][] = [];
  function* extend(chosen: number[]): Steps<void> {
    const first = (chosen.at(-1) ?? -1) + 1;
    if (chosen.length < size - 1) {
      for (let hole = first; hole < classes.parts.length; hole++) yield* extend([...chosen, hole]);
      return;
    }
    // A hole that is listed twice cancels out, so this is the sum of what is still missing.
    for (const last of holesWithSum(classes, [...pegs, ...chosen])) {
      if (last >= first) sets.push([...chosen, last]);
    }
    yield;
  }
  yield* extend([]);
  return sets;
}
