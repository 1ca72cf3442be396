// What the solver has proven so far, kept on the page so that the next render already knows it.
// These are facts about positions, so every game on the page can use them.
import type { Goal, Position, UnsolvableReason } from '@peg/core';
import { runTask } from '../../search/runTask.js';

export type Proof =
  { readonly winnable: true } | { readonly winnable: false; readonly reason?: UnsolvableReason };

/** Beyond this many holes, a search seldom ends in a proof, so the coach starts none. */
export const MOST_SEARCHED_HOLES = 150;
const MOST_PROOFS = 4000;

const proofs = /* @__PURE__ */ new Map<string, Proof>();

const keyOf = ({ board, pegs }: Position, goal?: Goal): string => `${board.id} ${pegs} ${goal}`;

export function recall(position: Position, goal?: Goal): Proof | undefined {
  return proofs.get(keyOf(position, goal));
}

export function remember(position: Position, goal: Goal | undefined, proof: Proof): void {
  const key = keyOf(position, goal);
  proofs.delete(key);
  proofs.set(key, proof);
  if (proofs.size > MOST_PROOFS) proofs.delete(proofs.keys().next().value!);
}

/** Asks the solver, and remembers its answer. Undefined if it ran out of time. */
export async function prove(
  position: Position,
  options: { goal?: Goal; signal: AbortSignal; timeLimitMs: number },
): Promise<Proof | undefined> {
  const result = await runTask('solve', position, options);
  if (result.status === 'unknown') return undefined;
  const proof: Proof =
    result.status === 'solved' ? { winnable: true } : { winnable: false, reason: result.reason };
  remember(position, options.goal, proof);
  return proof;
}
