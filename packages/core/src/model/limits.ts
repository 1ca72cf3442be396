export const MIN_TRIANGLE_SIDE = 3;

/** The most rows, and the most columns, of any board. */
export const MAX_SIDE = 200;

/** The holes of the largest triangle. */
export const MAX_HOLES = 20_100;

/** The most lines that one game keeps, the current one included. */
export const MAX_LINES = 500;

export const DEFAULT_TIME_LIMIT_MS = 10_000;
export const DEFAULT_MEMORY_LIMIT_MB = 256;
