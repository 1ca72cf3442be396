import { forwardRef, useEffect, useState, type ReactElement } from 'react';
import type { BoardOptions } from '../board/BoardView.js';
import { PegBoard } from '../board/PegBoard.js';
import { Moves } from '../history/Moves.js';
import { replayMessages } from '../messages/replay.js';
import { useMessages } from '../messages/useMessages.js';
import { propError } from '../provider/gameProps.js';
import { useStoreApi } from '../store/context.js';
import { usePegStore } from '../store/usePegStore.js';
import { Button } from '../ui/Button.js';
import { Part, type PartProps } from '../ui/Part.js';

export interface ReplayViewProps
  extends
    Pick<BoardOptions, 'showHoleNames' | 'marks' | 'surface' | 'renderPeg' | 'renderHole'>,
    PartProps {
  /** Jumps a second while it plays. Default: 1. */
  speed?: number;
}

const ICONS = {
  play: 'M6.5 4l10 6-10 6z',
  pause: 'M7 4v12M13 4v12',
  previous: 'M12.5 4.5L7 10l5.5 5.5',
  next: 'M7.5 4.5L13 10l-5.5 5.5',
};

/** Redoes a jump at each tick. The line's end stops it, and so does any other change. */
function usePlaying(speed: number): [playing: boolean, toggle: () => void] {
  const store = useStoreApi();
  const [playing, setPlaying] = useState(false);

  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(store.getState().redo, 1000 / speed);
    const unsubscribe = store.subscribe(({ game, lastChange }, before) => {
      if (game === before.game) return;
      if (lastChange?.cause !== 'redo' || game.cursor === game.jumps.length) setPlaying(false);
    });
    return () => {
      clearInterval(timer);
      unsubscribe();
    };
  }, [store, playing, speed]);

  function toggle(): void {
    if (playing) return setPlaying(false);
    const { game, reset, redo } = store.getState();
    // The press is answered at once: by a jump, or at the end, by going back to the start.
    (game.cursor === game.jumps.length ? reset : redo)();
    setPlaying(game.cursor !== game.jumps.length - 1);
  }

  return [playing, toggle];
}

function Scrubber({ speed }: { speed: number }): ReactElement {
  const messages = useMessages(replayMessages);
  const { game, seek } = usePegStore();
  const [playing, toggle] = usePlaying(speed);
  const [played, total] = [game.cursor, game.jumps.length];
  const progress = messages.replayProgress({ played, total });
  const named = (label: string): object => ({ title: label, 'aria-label': label });
  return (
    <div className="peg-scrubber">
      <Button
        {...named(playing ? messages.replayPause : messages.replayPlay)}
        primary
        icon={playing ? ICONS.pause : ICONS.play}
        disabled={total === 0}
        onClick={toggle}
      />
      <label>
        <input
          type="range"
          min={0}
          max={total}
          value={played}
          aria-label={messages.replayScrubber}
          aria-valuetext={progress}
          onChange={({ target }) => seek(Number(target.value))}
        />
        <span className="peg-detail" aria-hidden>
          {progress}
        </span>
      </label>
      <Button
        {...named(messages.replayPrevious)}
        icon={ICONS.previous}
        disabled={played === 0}
        onClick={() => seek(played - 1)}
      />
      <Button
        {...named(messages.replayNext)}
        icon={ICONS.next}
        disabled={played === total}
        onClick={() => seek(played + 1)}
      />
    </div>
  );
}

/** The replay of the nearest provider's game. */
export const ReplayView = /* @__PURE__ */ forwardRef<HTMLDivElement, ReplayViewProps>(
  function ReplayView(props, ref): ReactElement {
    const { speed = 1, showHoleNames, marks, surface, renderPeg, renderHole, ...host } = props;
    if (!(Number.isFinite(speed) && speed > 0)) {
      throw propError(`"speed" is jumps a second, above 0, not ${speed}.`);
    }
    const { replayLabel } = useMessages(replayMessages);
    return (
      <Part
        ref={ref}
        component="PegReplay"
        host={host}
        className="peg-replay peg-fluid"
        role="group"
        aria-label={replayLabel}
      >
        <div>
          <div className="peg-replay-parts">
            <PegBoard readOnly {...{ showHoleNames, marks, surface, renderPeg, renderHole }} />
            <Scrubber speed={speed} />
            {/* Not <MoveList>, which loads later: an article's moves belong in its HTML. */}
            <div className="peg-move-list" data-part="move-list">
              <Moves readOnly />
            </div>
          </div>
        </div>
      </Part>
    );
  },
);
