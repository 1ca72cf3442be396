// What the game shows only in a sheet or during play. A browser fetches it after the first paint.
export { Coach } from '../coach/Coach.js';
export { GameReview } from '../coach/GameReview.js';
export { StartGuide } from '../coach/StartGuide.js';
export { GameMessage, OffersStart } from '../controls/GameMessage.js';
export { PlaybackControls } from '../controls/PlaybackControls.js';
export { BackToMyGame } from '../history/BackToMyGame.js';
export { MoveList } from '../history/MoveList.js';
export { Celebration } from '../ui/Celebration.js';
export { BoardSheet } from './BoardSheet.js';
export { ReverseAim } from './ReverseAim.js';
