// All that a board can be seen and played without. A browser fetches it after the first paint.
export { Grain } from '../drawing/Grain.js';
export { Paints } from '../drawing/Paints.js';
export { withRules } from '../messages/rules.js';
export { checkBoardGameProps, checkHandlers, checkPartProps } from '../provider/propChecks.js';
export { pressGameKey } from '../ui/useGameKeys.js';
export { Announcement } from './Announcement.js';
export { BoardMarks } from './BoardMarks.js';
export { FollowingFocus } from './FollowingFocus.js';
export { Motion } from './Motion.js';
export { OnDemand } from './OnDemand.js';
