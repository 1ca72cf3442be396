import { play, redo, undo, type Game } from '@peg/core';
import { useRef, type ReactElement } from 'react';
import { ICONS } from '../controls/icons.js';
import { editorMessages } from '../messages/editor.js';
import { statusMessages } from '../messages/status.js';
import { useMessages } from '../messages/useMessages.js';
import { Button } from '../ui/Button.js';
import { isFocusLost, useFocusOnMount } from '../ui/focus.js';
import type { Route } from './useFollowing.js';
import type { Judge } from './useVerdict.js';
import { describeEnd, describeVerdict, retryLabel } from './VerdictCard.js';

const PREVIOUS_ICON = 'M16 4l-8 6 8 6zM4 4v12';

interface Props {
  game: Game;
  route: Route;
  /** Of the position shown. */
  judge: Judge;
  onStep: (game: Game) => void;
}

/**
 * Leads through a solution a jump at a time. Its words lie where Show next jump was, so a second
 * tap there does nothing.
 */
export function Steps({ game, route, judge, onStep }: Props): ReactElement {
  const messages = { ...useMessages(statusMessages), ...useMessages(editorMessages) };
  const { cursor } = game;
  const jump = route.jumps.at(cursor);
  const [here, end] = [judge.verdict.status, route.judge.verdict.status];
  const retry = jump ? undefined : retryLabel(judge.verdict, messages);
  const buttons = useRef<HTMLDivElement>(null);

  useFocusOnMount(() => {
    if (buttons.current && isFocusLost(buttons.current)) {
      buttons.current.querySelector<HTMLElement>('.peg-primary')?.focus({ preventScroll: true });
    }
  });

  /** A jump that does not win must not pass for one that does. */
  function warning(): string | undefined {
    if (!jump || end !== 'unsolvable') return undefined;
    if (here !== 'unsolvable') return messages.editorLineLoses;
    return describeVerdict({ status: here }, game, messages);
  }

  function words(): string {
    if (jump) return messages.editorNextJump({ jump });
    if (here === 'checking') return messages.editorChecking;
    return retry ? describeVerdict(judge.verdict, game, messages) : describeEnd(game, messages);
  }

  function step(): void {
    if (jump) onStep(cursor < game.jumps.length ? redo(game) : play(game, jump));
    else judge.searchAgain?.();
  }

  return (
    <>
      <progress className="peg-editor-help" value={cursor} max={route.jumps.length} aria-hidden />
      <div className="peg-verdict peg-step" data-part="message">
        <div className="peg-status">
          <div role="status">
            {warning() && <span className="peg-step-warning">{`${warning()} `}</span>}
            <strong>{words()}</strong>
            {jump && game.direction === 'reverse' && (
              <span>{` ${messages.editorPlacePeg({ hole: jump.over })}`}</span>
            )}
          </div>
        </div>
        <div className="peg-detail">
          {jump && messages.editorStep({ number: cursor + 1, jumps: route.jumps.length })}
        </div>
      </div>
      <div
        ref={buttons}
        className="peg-editor-tools peg-steps"
        role="group"
        aria-label={messages.editorStepsLabel}
      >
        <Button icon={PREVIOUS_ICON} disabled={cursor === 0} onClick={() => onStep(undo(game))}>
          {messages.editorPreviousJump}
        </Button>
        <Button
          primary
          icon={ICONS.step}
          disabled={!jump && !(retry && judge.searchAgain)}
          onClick={step}
        >
          {retry ?? messages.editorMakeJump}
        </Button>
      </div>
    </>
  );
}
