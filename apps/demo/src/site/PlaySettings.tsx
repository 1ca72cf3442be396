import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../messages/words.ts';
import { changeSettings, SCHEMES, useSettings } from '../storage/settings.ts';
import { Check, Choice } from './fields.tsx';

const SWITCHES = ['sound', 'vibration', 'jumpRuns', 'timer', 'holeNames'] as const;

/** The settings that both the Settings page and a game's sheet offer. Children are more switches. */
export function PlaySettings({ children }: { children?: ReactNode }): ReactElement {
  const settings = useSettings();
  const words = useWords().settings;
  return (
    <>
      <Choice
        legend={words.scheme}
        names={words.schemes}
        options={SCHEMES}
        value={settings.scheme}
        onChange={(scheme) => changeSettings({ scheme })}
      />
      <fieldset>
        <legend>{words.whilePlaying}</legend>
        {SWITCHES.map((name) => (
          <Check
            key={name}
            checked={settings[name]}
            onChange={(on) => changeSettings({ [name]: on })}
          >
            {words.switches[name]}
          </Check>
        ))}
        {children}
      </fieldset>
    </>
  );
}
