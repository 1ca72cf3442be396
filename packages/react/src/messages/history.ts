/** What `<BackToMyGame>` says. */
export interface HistoryMessages {
  backToMyGame: string;
}

export const historyMessages: HistoryMessages = {
  backToMyGame: 'Back to my game',
};
