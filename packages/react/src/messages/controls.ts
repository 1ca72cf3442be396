/** The labels in `<ControlPanel>`. */
export interface ControlMessages {
  controlsLabel: string;
  undo: string;
  redo: string;
  reset: string;
  start: string;
  hint: string;
  solve: string;
  quit: string;
  playbackLabel: string;
  pause: string;
  resume: string;
  step: string;
  stop: string;
  speed: (playback: { speed: number }) => string;
}

export const controlMessages: ControlMessages = {
  controlsLabel: 'Game controls',
  undo: 'Undo',
  redo: 'Redo',
  reset: 'Reset',
  start: 'Start',
  hint: 'Hint',
  solve: 'Solve',
  quit: 'Quit',
  playbackLabel: 'Playback',
  pause: 'Pause',
  resume: 'Resume',
  step: 'Step',
  stop: 'Stop',
  speed: ({ speed }) => `Speed ${speed}×`,
};
