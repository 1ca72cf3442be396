/** The trainer. */
export const trainer = {};
