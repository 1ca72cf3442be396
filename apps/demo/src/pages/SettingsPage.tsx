import { createGame } from '@peg/core';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { Backup } from '../site/Backup.tsx';
import { Check } from '../site/fields.tsx';
import { Picture } from '../site/GameCard.tsx';
import { LanguageChoice } from '../site/LanguageChoice.tsx';
import { useInstall } from '../site/offline.ts';
import { Page } from '../site/Page.tsx';
import { PlaySettings } from '../site/PlaySettings.tsx';
import { setAsideRecords } from '../storage/records.ts';
import { changeSettings, THEMES, useSettings } from '../storage/settings.ts';

const SAMPLE = createGame({ empty: ['a1', 'b3', 'c4'] });

export default function SettingsPage(): ReactElement {
  const settings = useSettings();
  const words = useWords().settings;
  const { install } = useInstall();
  const setAside = setAsideRecords();
  return (
    <Page narrow title={words.title} lead={words.lead}>
      <LanguageChoice />
      <fieldset className="themes">
        <legend>{words.theme}</legend>
        {THEMES.map((theme) => (
          <label key={theme} className="card">
            <Picture game={SAMPLE} theme={theme} />
            <input
              type="radio"
              name="theme"
              checked={theme === settings.theme}
              onChange={() => changeSettings({ theme })}
            />
            {words.themes[theme]}
          </label>
        ))}
      </fieldset>
      <PlaySettings>
        <Check checked={settings.coach} onChange={(coach) => changeSettings({ coach })}>
          {words.switches.coach}
        </Check>
      </PlaySettings>
      <Backup />
      <section>
        <h2>{words.installTitle}</h2>
        <p className="quiet">{words.installLead}</p>
        {install && (
          <button type="button" className="button primary" onClick={install}>
            {words.install}
          </button>
        )}
      </section>
      {setAside.length > 0 && (
        <section>
          <h2>{words.setAsideTitle}</h2>
          <p className="quiet">{words.setAsideLead}</p>
          {setAside.map(({ key, text }, index) => (
            <details key={index}>
              <summary>{key}</summary>
              <p className="quoted" dir="auto">
                {text}
              </p>
            </details>
          ))}
        </section>
      )}
    </Page>
  );
}
