// How a search keeps within its memory limit. It counts the bytes of its own tables, and fills only
// a share of the limit, as the engine frees outgrown tables some time after they are dropped.

/** What the engine takes for compiled code and young objects, or a quarter of a small limit. */
const ENGINE_MB = 16;
/** What a `MemoryAccount` hands out. The rest is for freed tables not yet collected. */
const LIVE_SHARE = 0.7;

/** What a search may use, and what it has done. */
export interface Budget {
  readonly memoryBytes: number;
  /** The search adds the positions that it examines. */
  positions: number;
  /** Work on proofs, as the positions that a sweep would examine in the same time. */
  extraEffort: number;
}

/** A measure of the time spent that is the same on every machine. */
export function effortSpent({ positions, extraEffort }: Budget): number {
  return positions + extraEffort;
}

/** What a search may fill. The rest is for caches, and for outgrown tables not yet collected. */
export const MEMORY_SHARE = 0.6;

export function budgetFor(memoryLimitMb: number): Budget {
  const usableMb = Math.max(memoryLimitMb - ENGINE_MB, 0.75 * memoryLimitMb);
  return { memoryBytes: usableMb * 2 ** 20, positions: 0, extraEffort: 0 };
}

/** Counts the bytes that a search holds. */
export class MemoryAccount {
  private free: number;

  constructor(limit: number) {
    this.free = LIVE_SHARE * limit;
  }

  /** False, with nothing taken, when there is not that much left. */
  take(bytes: number): boolean {
    if (bytes > this.free) return false;
    this.free -= bytes;
    return true;
  }

  giveBack(bytes: number): void {
    this.free += bytes;
  }
}
