import { createGame } from '@peg/core';
import type { ReactElement } from 'react';
import { Backup } from '../site/Backup.tsx';
import { Check } from '../site/fields.tsx';
import { Picture } from '../site/GameCard.tsx';
import { useInstall } from '../site/offline.ts';
import { Page } from '../site/Page.tsx';
import { PlaySettings } from '../site/PlaySettings.tsx';
import { capitalised } from '../site/words.ts';
import { setAsideRecords } from '../storage/records.ts';
import { changeSettings, THEMES, useSettings } from '../storage/settings.ts';

const SAMPLE = createGame({ empty: ['a1', 'b3', 'c4'] });

export default function SettingsPage(): ReactElement {
  const settings = useSettings();
  const { install } = useInstall();
  const setAside = setAsideRecords();
  return (
    <Page narrow title="Settings" lead="Set the table as you like it.">
      <fieldset className="themes">
        <legend>Theme</legend>
        {THEMES.map((theme) => (
          <label key={theme} className="card">
            <Picture game={SAMPLE} theme={theme} />
            <input
              type="radio"
              name="theme"
              checked={theme === settings.theme}
              onChange={() => changeSettings({ theme })}
            />
            {capitalised(theme)}
          </label>
        ))}
      </fieldset>
      <PlaySettings>
        <Check checked={settings.coach} onChange={(coach) => changeSettings({ coach })}>
          Let the coach say whether I can still win
        </Check>
      </PlaySettings>
      <Backup />
      <section>
        <h2>Take it with you</h2>
        <p className="quiet">
          After one visit the whole site works offline, solver included. To keep it as an app,
          choose Install or Add to Home Screen in your browser’s menu.
        </p>
        {install && (
          <button type="button" className="button primary" onClick={install}>
            Install the app
          </button>
        )}
      </section>
      {setAside.length > 0 && (
        <section>
          <h2>Data set aside</h2>
          <p className="quiet">
            These records could not be read. They are kept as they were found.
          </p>
          {setAside.map(({ key, text }, index) => (
            <details key={index}>
              <summary>{key}</summary>
              <p className="quoted">{text}</p>
            </details>
          ))}
        </section>
      )}
    </Page>
  );
}
