import type { ReactElement } from 'react';
import { controlMessages } from '../messages/controls.js';
import { useMessages } from '../messages/useMessages.js';
import { useInternal, useStoreApi } from '../store/context.js';
import { Button } from '../ui/Button.js';
import { ICONS } from './icons.js';

const SPEEDS = [1, 2, 4, 16, 64, 256];

/** Pause, step, stop and speed, while a solution plays. */
export function PlaybackControls(): ReactElement | null {
  const messages = useMessages(controlMessages);
  const { pause, resume, step, stop, hurry } = useStoreApi().getState();
  const playback = useInternal((state) => state.playback);
  const speed = useInternal((state) => state.speed);
  if (!playback) return null;

  // A speed is offered only if the solution would still last a few seconds.
  const top = Math.max(4, playback.jumps.length / 4);
  const nextSpeed = SPEEDS.find((faster) => faster > speed && faster <= top) ?? 1;
  return (
    <div className="peg-playback" role="group" aria-label={messages.playbackLabel}>
      <Button
        icon={playback.paused ? ICONS.solve : ICONS.pause}
        onClick={playback.paused ? resume : pause}
      >
        {playback.paused ? messages.resume : messages.pause}
      </Button>
      <Button icon={ICONS.step} onClick={step}>
        {messages.step}
      </Button>
      <Button icon={ICONS.stop} onClick={stop}>
        {messages.stop}
      </Button>
      <Button icon={ICONS.speed} onClick={() => hurry(nextSpeed)}>
        {messages.speed({ speed })}
      </Button>
    </div>
  );
}
