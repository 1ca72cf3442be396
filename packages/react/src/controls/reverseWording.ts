// What <GameMessage> fetches once its game is a reverse one.
export { inReverse } from '../messages/reverse.js';
