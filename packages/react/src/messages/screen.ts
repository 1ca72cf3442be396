import { counted } from './plural.js';

/** The sheets, the timer and the count of pegs of `<PegSolitaire>`. */
export interface ScreenMessages {
  sheetBoards: string;
  sheetMoves: string;
  sheetClose: (sheet: { title: string }) => string;
  timerLabel: string;
  timerTime: (time: { minutes: number; seconds: number }) => string;
  pegsOnBoard: (pegs: { count: number }) => string;
}

export const screenMessages: ScreenMessages = {
  sheetBoards: 'Boards',
  sheetMoves: 'Moves',
  sheetClose: ({ title }) => `Close ${title}`,
  timerLabel: 'Time played',
  timerTime: ({ minutes, seconds }) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  pegsOnBoard: ({ count }) => `${counted(count, 'peg')} on the board`,
};
