import type { ReactElement, ReactNode } from 'react';
import { changeSettings, SCHEMES, useSettings } from '../storage/settings.ts';
import { Check, Choice } from './fields.tsx';

const SWITCHES = [
  ['sound', 'Play sounds'],
  ['vibration', 'Vibrate, on a device that can'],
  ['jumpRuns', 'Keep the peg in hand for a run of jumps'],
  ['timer', 'Show a timer'],
  ['holeNames', 'Show the names of the holes'],
] as const;

/** The settings that both the Settings page and a game's sheet offer. Children are more switches. */
export function PlaySettings({ children }: { children?: ReactNode }): ReactElement {
  const settings = useSettings();
  return (
    <>
      <Choice
        legend="Light or dark"
        options={SCHEMES}
        value={settings.scheme}
        onChange={(scheme) => changeSettings({ scheme })}
      />
      <fieldset>
        <legend>While you play</legend>
        {SWITCHES.map(([name, label]) => (
          <Check
            key={name}
            checked={settings[name]}
            onChange={(on) => changeSettings({ [name]: on })}
          >
            {label}
          </Check>
        ))}
        {children}
      </fieldset>
    </>
  );
}
