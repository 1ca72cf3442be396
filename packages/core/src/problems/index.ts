export { collectionIds, type CollectionId } from './collections.js';
export { parOf, type Par } from './parOf.js';
export { problems, type Problem } from './problems.js';
export { starsFor, type Stars } from './starsFor.js';
