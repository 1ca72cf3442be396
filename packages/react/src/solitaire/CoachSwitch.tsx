import { useState, type ReactElement } from 'react';
import { coachPanelMessages } from '../messages/coachPanels.js';
import { useMessages } from '../messages/useMessages.js';
import { propError } from '../provider/gameProps.js';
import { checkChoice, checkHandlers } from '../provider/propChecks.js';
import { useStoreApi } from '../store/context.js';
import { Button } from '../ui/Button.js';

/** Who decides whether the coach is on. Give at most one of `defaultCoach` and `coach`. */
export interface CoachOptions {
  /** Whether the coach is on at first. Default: false, since it spoils the puzzle. Read once. */
  defaultCoach?: boolean;
  /** Whether the coach is on, when the host keeps that setting. */
  coach?: boolean;
  /** Called when the player uses the switch. */
  onCoachChange?: (change: { readonly coach: boolean }) => void;
}

interface CoachSetting {
  on: boolean;
  onToggle: () => void;
}

export function useCoachSetting(options: CoachOptions): CoachSetting {
  const { defaultCoach, coach, onCoachChange } = options;
  checkChoice('defaultCoach', defaultCoach, [true, false]);
  checkChoice('coach', coach, [true, false]);
  if (coach !== undefined && defaultCoach !== undefined) {
    throw propError('"defaultCoach" and "coach" each set the coach. Keep only one of them.');
  }
  checkHandlers({ onCoachChange });
  const store = useStoreApi();
  const [own, setOwn] = useState(defaultCoach ?? false);
  const on = coach ?? own;
  return {
    on,
    onToggle() {
      store.setState(({ game }) => ({ askedAbout: game }));
      setOwn(!on);
      onCoachChange?.({ coach: !on });
    },
  };
}

export function CoachSwitch({ on, onToggle }: CoachSetting): ReactElement {
  return (
    <Button className="peg-switch" role="switch" aria-checked={on} onClick={onToggle}>
      {useMessages(coachPanelMessages).coachSwitch}
    </Button>
  );
}
