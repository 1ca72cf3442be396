import { hookToLoad } from '../ui/hookToLoad.js';

export const useExtras = /* @__PURE__ */ hookToLoad(() => import('./extras.js'));
