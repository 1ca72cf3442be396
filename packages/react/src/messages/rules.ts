import type { Board, RuleOptions } from '@peg/core';
import type { Messages } from './Messages.js';
import { withOverrides } from './withOverrides.js';

/** What a screen reader is told of rules that are not the classic ones. */
export interface RuleMessages {
  /** `label` names a board or a diagram. At least one of the other two is true. */
  labelWithRules: (board: { label: string; diagonal: boolean; reverse: boolean }) => string;
}

export const ruleMessages: RuleMessages = {
  labelWithRules: ({ label, diagonal, reverse }) =>
    `${label}.${diagonal ? ' Pegs can also jump diagonally.' : ''}` +
    (reverse ? ' Reverse play: a peg jumps over an empty hole, and leaves a peg in it.' : ''),
};

/** The label of a board or a diagram, and its rules unless they are the classic ones. */
export function withRules(
  label: string,
  { lattice }: Board,
  { direction }: RuleOptions,
  overrides?: Partial<Messages>,
): string {
  const [diagonal, reverse] = [lattice === 'diagonal', direction === 'reverse'];
  if (!diagonal && !reverse) return label;
  return withOverrides(ruleMessages, overrides).labelWithRules({ label, diagonal, reverse });
}
