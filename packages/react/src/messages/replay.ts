/** The controls of `<PegReplay>`. */
export interface ReplayMessages {
  replayLabel: string;
  replayPlay: string;
  replayPause: string;
  replayPrevious: string;
  replayNext: string;
  replayScrubber: string;
  replayProgress: (progress: { played: number; total: number }) => string;
}

export const replayMessages: ReplayMessages = {
  replayLabel: 'Replay',
  replayPlay: 'Play',
  replayPause: 'Pause',
  replayPrevious: 'Previous jump',
  replayNext: 'Next jump',
  replayScrubber: 'Jumps played',
  replayProgress: ({ played, total }) => `${played} of ${total}`,
};
