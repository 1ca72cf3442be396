import { hookToLoad } from '../ui/hookToLoad.js';

/** Fetches the board's extras once it is painted. If they never come, clicks and keys still work. */
export const useExtras = /* @__PURE__ */ hookToLoad(() => import('./extras.js'));
