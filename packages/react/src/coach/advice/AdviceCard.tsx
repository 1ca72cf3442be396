import type { ReactElement } from 'react';
import { coachMessages } from '../../messages/coach.js';
import { useMessages } from '../../messages/useMessages.js';
import { Button, Icon } from '../../ui/Button.js';
import { useAfterDelay } from '../../ui/useAfterDelay.js';
import { COACH_ICONS } from '../common/icons.js';

/** Each mood has its own words and its own sign. Thinking has the spinner. */
const MOODS = {
  winnable: ['coachWinnable', COACH_ICONS.tick],
  won: ['coachWon', COACH_ICONS.cup],
  lost: ['coachLost', COACH_ICONS.cross],
  stuck: ['coachStuck', COACH_ICONS.barred],
  thinking: ['coachThinking', undefined],
  unknown: ['coachUnknown', COACH_ICONS.query],
  failed: ['coachFailed', COACH_ICONS.query],
  idle: ['coachResting', COACH_ICONS.dots],
  large: ['coachTooLarge', COACH_ICONS.dots],
} as const;

export type Mood = keyof typeof MOODS;

const VERDICTS: Partial<Record<Mood, string>> = {
  winnable: 'winnable',
  won: 'winnable',
  lost: 'lost',
  stuck: 'lost',
};

interface Props {
  mood: Mood;
  detail?: string;
  note?: string;
  onGoBack?: () => void;
}

export function AdviceCard({ mood, detail, note, onGoBack }: Props): ReactElement {
  const messages = useMessages(coachMessages);
  const [headline, icon] = MOODS[mood];
  // "Thinking" is neither shown nor spoken before a quick answer.
  const silent = !useAfterDelay(mood === 'thinking') && mood === 'thinking';
  return (
    <div
      className={`peg-card peg-panel peg-advice peg-mood-${mood}`}
      data-part="verdict"
      data-verdict={VERDICTS[mood] ?? 'unknown'}
    >
      <span className="peg-sign">
        {icon ? <Icon path={icon} /> : !silent && <span className="peg-spinner" />}
      </span>
      <div aria-live="polite">
        <strong>{!silent && messages[headline]}</strong>
        <p className="peg-detail">{detail}</p>
        {note && <p className="peg-detail">{note}</p>}
      </div>
      {onGoBack && (
        <Button icon={COACH_ICONS.rewind} title={messages.coachGoBack} onClick={onGoBack}>
          {messages.coachGoBack}
        </Button>
      )}
    </div>
  );
}
