/** The problem book. */
export const book = {};
