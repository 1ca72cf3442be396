import { hookToLoad } from '../ui/loadQuietly.js';

export const useExtras = /* @__PURE__ */ hookToLoad(() => import('./extras.js'));
