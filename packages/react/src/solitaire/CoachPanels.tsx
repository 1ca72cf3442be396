import { useState, type ReactElement } from 'react';
import { Coach } from '../coach/Coach.js';
import { GameReview } from '../coach/GameReview.js';
import { MoveCount } from '../coach/MoveCount.js';
import { StartGuide } from '../coach/StartGuide.js';
import { BackToMyGame } from '../history/BackToMyGame.js';
import { checkChoice, checkHandlers, propError } from '../provider/gameProps.js';
import { CoachSwitch } from './CoachSwitch.js';

/**
 * The move count, the coach's switch, the review, the guide to starts and "Back to my game". May
 * gain values.
 */
export type PanelName = 'count' | 'coach' | 'review' | 'guide' | 'back';

export const PANEL_NAMES: PanelName[] = ['count', 'coach', 'review', 'guide', 'back'];

/** Who decides whether the coach is on. Give at most one of `defaultCoach` and `coach`. */
export interface CoachOptions {
  /** Whether the coach is on at first. Default: false, since it spoils the puzzle. Read once. */
  defaultCoach?: boolean;
  /** Whether the coach is on, when the host keeps that setting. */
  coach?: boolean;
  /** Called when the player uses the switch. */
  onCoachChange?: (change: { readonly coach: boolean }) => void;
}

function checkCoachOptions({ defaultCoach, coach, onCoachChange }: CoachOptions): void {
  checkChoice('defaultCoach', defaultCoach, [true, false]);
  checkChoice('coach', coach, [true, false]);
  if (coach !== undefined && defaultCoach !== undefined) {
    throw propError('"defaultCoach" and "coach" each set the coach. Keep only one of them.');
  }
  checkHandlers({ onCoachChange });
}

/** The column of panels beside the board. */
export function CoachPanels(props: CoachOptions & { names: readonly string[] }): ReactElement {
  checkCoachOptions(props);
  const { names, defaultCoach = false, onCoachChange } = props;
  const [ownCoach, setOwnCoach] = useState(defaultCoach);
  const coach = props.coach ?? ownCoach;

  function toggle(): void {
    setOwnCoach(!coach);
    onCoachChange?.({ coach: !coach });
  }

  return (
    <div className="peg-panels">
      {names.includes('count') && <MoveCount />}
      {names.includes('coach') && <CoachSwitch on={coach} onToggle={toggle} />}
      {names.includes('back') && <BackToMyGame />}
      {names.includes('guide') && <StartGuide />}
      {names.includes('review') && <GameReview />}
      {coach && <Coach />}
    </div>
  );
}
