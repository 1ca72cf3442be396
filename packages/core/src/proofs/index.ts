export { possibleFinishes } from './targets.js';
