// The readers of text are a third of the elements' weight, and most pages have no use for them.
export { parseJumps, parsePosition } from '@peg/core';
