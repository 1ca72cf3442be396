/** The sheets and the timer of `<PegSolitaire>`. */
export interface ScreenMessages {
  sheetBoards: string;
  sheetMoves: string;
  sheetClose: (sheet: { title: string }) => string;
  timerLabel: string;
}

export const screenMessages: ScreenMessages = {
  sheetBoards: 'Boards',
  sheetMoves: 'Moves',
  sheetClose: ({ title }) => `Close ${title}`,
  timerLabel: 'Time played',
};
