export { formatJumps } from './jumps/formatJumps.js';
export type { ParseJumpsOptions } from './jumps/numberings.js';
export { parseJumps } from './jumps/parseJumps.js';
export { formatPosition } from './positions/formatPosition.js';
export { parsePosition, type ParsePositionOptions } from './positions/parsePosition.js';
export { formatTathamId } from './positions/tatham.js';
export { parseGame, serializeGame } from './saves/savedGame.js';
export type { Reading } from './text/readings.js';
export { readText, type ReadTextOptions } from './text/readText.js';
