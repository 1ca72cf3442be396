/**
 * The sections in the order in which they run. Each is the file `bench/<name>.ts`, which exports
 * `run(bench: Bench): Promise<void>`.
 */
export const SECTIONS = [
  // One a line.
  'solve',
  'large',
  'cold',
  'plain',
  'analysis',
  'triangles',
  'counting',
  'shortest',
  'puzzles',
  'ratings',
  'text',
  'paint',
];
