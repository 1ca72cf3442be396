const IDS = [
  'first-steps',
  'small-boards',
  'triangles',
  'crosses',
  'small-figures',
  'pictures',
  'one-way',
  'diagonals',
  'reverse',
  'odd-boards',
  'honeycombs',
  'classic-triangle',
  'sweeps',
  'more-diagonals',
  'kaleidoscope',
  'full-boards',
  'large-figures',
  'crowds',
  'classic-english',
  'classic-european',
  'large-boards',
] as const;

/** The name of a collection of the book. Later releases may add values. */
export type CollectionId = (typeof IDS)[number];

/** The book's collections, roughly from the easiest to the hardest. */
export const collectionIds: readonly CollectionId[] = /* @__PURE__ */ Object.freeze(IDS);

/** A classic collection has every solvable pair of one vacancy and one finish on its board. */
export const isClassic = (id: CollectionId): boolean => id.startsWith('classic-');
