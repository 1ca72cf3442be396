// One level of a beam on a board of any size. A child is scored and hashed from its parent and its
// jump alone, and only the children that are kept get pegs of their own. Each position carries its
// legal jumps, so a step costs what the jump changes and not what the board holds.
import { findCutoff } from '../../search/cutoff.js';
import { filledHoles, legalIn, type Graph } from '../../search/graph.js';
import type { Steps } from '../../search/runSearch.js';
import type { Scoring } from '../../search/scoring.js';
import type { Task } from '../../search/task.js';
import { PegRows, Scratch } from './pegRows.js';

/** The fields of a child, in one flat array. */
const [SCORE, HASH, PARENT, JUMP, FIELDS] = [0, 1, 2, 3, 4];
const MAX_SCORE = 1 << 28;
const WORK_PER_PAUSE = 2048;

interface Advance {
  readonly level: BeamLevel;
  /** The parent and the jump of each position in the new level. */
  readonly origins: Int32Array;
  readonly dropped: boolean;
}

export class BeamLevel {
  /** Position p has the legal jumps from `jumpStarts[p]` up to `jumpStarts[p + 1]`. */
  jumps: Int32Array = new Int32Array(0);
  private readonly jumpStarts: Int32Array;
  private readonly pegs: PegRows;
  private readonly scores: Int32Array;
  private readonly hashes: Int32Array;

  private constructor(
    private readonly graph: Graph,
    private readonly scoring: Scoring,
    public count: number,
    /** Holds this level, the next one and the children between them. Levels take turns. */
    private readonly scratch: Record<'own' | 'next' | 'shared', Scratch>,
  ) {
    this.pegs = new PegRows(graph, count, scratch.own);
    this.scores = scratch.own.get('scores', count);
    this.hashes = scratch.own.get('hashes', count);
    this.jumpStarts = scratch.own.get('jumpStarts', count + 1);
    this.jumpStarts[0] = 0;
  }

  static root({ graph, pegs }: Task, scoring: Scoring): BeamLevel {
    const scratch = { own: new Scratch(), next: new Scratch(), shared: new Scratch() };
    const level = new BeamLevel(graph, scoring, 1, scratch);
    for (const hole of filledHoles(pegs)) level.pegs.toggle(0, hole);
    level.jumps = Int32Array.from(legalIn(graph, pegs));
    level.jumpStarts[1] = level.jumps.length;
    return level;
  }

  /** An upper estimate for this level, its children and the next level together. */
  bytesToAdvance(width: number): number {
    const positions = this.count + Math.min(width, this.jumps.length);
    const jumpsEach = this.jumps.length / this.count + 4 * this.graph.directions;
    return 4 * (positions * (this.pegs.words + 5 + jumpsEach) + this.jumps.length * (FIELDS + 4));
  }

  /** The first position that is a target, or -1. It must have as many pegs as they have. */
  find(targets: Task['targets']): number {
    for (let node = 0; node < this.count; node++) {
      if (!targets || targets.some((holes) => holes.every((h) => this.pegs.has(node, h))))
        return node;
    }
    return -1;
  }

  /** The best `width` of the positions one jump on. It overwrites the level before this one. */
  *advance(width: number): Steps<Advance> {
    const { own, next, shared } = this.scratch;
    const children = shared.get('children', this.jumps.length * FIELDS);
    const slots = shared.get('slots', 4 << (31 - Math.clz32(this.jumps.length))).fill(0);
    let count = 0;
    let work = 0;
    for (let node = 0; node < this.count; node++) {
      count = this.addChildren(node, children, count, slots);
      work += this.jumpStarts[node + 1] - this.jumpStarts[node];
      if (work < WORK_PER_PAUSE) continue;
      work = 0;
      yield;
    }
    const cutoff = findCutoff(children, FIELDS, count, width);
    const scratch = { own: next, next: own, shared };
    const level = new BeamLevel(this.graph, this.scoring, Math.min(count, width), scratch);
    const origins = new Int32Array(2 * level.count);
    level.jumps = next.get('jumps', this.jumps.length + 64);
    let kept = 0;
    for (let at = 0, ties = cutoff.ties; at < count * FIELDS && kept < level.count; at += FIELDS) {
      const score = children[at + SCORE];
      if (score >= cutoff.below && (score >= cutoff.above || ties-- <= 0)) continue;
      origins[2 * kept] = children[at + PARENT];
      origins[2 * kept + 1] = children[at + JUMP];
      // Only differences matter, and a long line would add up to more than a word holds.
      level.scores[kept] = Math.max(-MAX_SCORE, Math.min(MAX_SCORE, score - children[SCORE]));
      level.hashes[kept] = children[at + HASH];
      level.inherit(kept++, this, children[at + PARENT], children[at + JUMP]);
      if (kept % 64 === 0) yield;
    }
    level.count = kept;
    level.jumps = level.jumps.subarray(0, level.jumpStarts[level.count]);
    yield;
    return { level, origins, dropped: kept < count };
  }

  private addChildren(
    node: number,
    children: Int32Array,
    count: number,
    slots: Int32Array,
  ): number {
    const { triples } = this.graph;
    const { pegs } = this;
    const mask = slots.length - 1;
    nextJump: for (let k = this.jumpStarts[node]; k < this.jumpStarts[node + 1]; k++) {
      const jump = this.jumps[k];
      const from = triples[3 * jump];
      const over = triples[3 * jump + 1];
      const to = triples[3 * jump + 2];
      const hash = this.hashes[node] ^ scramble(from) ^ scramble(over) ^ scramble(to);
      let slot = hash & mask;
      for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
        const at = (slots[slot] - 1) * FIELDS;
        if (children[at + HASH] !== hash) continue;
        if (pegs.meet(node, jump, children[at + PARENT], children[at + JUMP])) continue nextJump;
      }
      const at = count * FIELDS;
      children[at + SCORE] = this.scores[node] + pegs.scoreChange(node, jump, this.scoring);
      children[at + HASH] = hash;
      children[at + PARENT] = node;
      children[at + JUMP] = jump;
      slots[slot] = ++count;
    }
    return count;
  }

  private inherit(node: number, parents: BeamLevel, parent: number, jump: number): void {
    const { triples, touching, touchingStart, directions } = this.graph;
    this.pegs.copy(node, parents.pegs, parent);
    this.pegs.play(node, jump);
    let end = this.jumpStarts[node];
    const last = parents.jumpStarts[parent + 1];
    const most = end + last - parents.jumpStarts[parent] + 9 * directions;
    if (most > this.jumps.length) {
      const grown = this.scratch.own.get('jumps', most + (most >> 2));
      grown.set(this.jumps);
      this.jumps = grown;
    }
    for (let k = parents.jumpStarts[parent]; k < last; k++) {
      if (this.pegs.isLegal(node, parents.jumps[k])) this.jumps[end++] = parents.jumps[k];
    }
    // A jump that has just become legal touches a hole that has just changed.
    const firstNew = end;
    for (let at = 3 * jump; at < 3 * jump + 3; at++) {
      for (let t = touchingStart[triples[at]]; t < touchingStart[triples[at] + 1]; t++) {
        if (!this.pegs.isLegal(node, touching[t])) continue;
        let k = firstNew;
        while (k < end && this.jumps[k] !== touching[t]) k++;
        if (k === end) this.jumps[end++] = touching[t];
      }
    }
    this.jumpStarts[node + 1] = end;
  }
}

function scramble(hole: number): number {
  const mixed = Math.imul(hole + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}
