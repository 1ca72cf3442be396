import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { hrefOf } from '../routing/routes.ts';
import { Choice } from '../site/fields.tsx';
import { LanguageChoice } from '../site/LanguageChoice.tsx';
import { PlaySettings } from '../site/PlaySettings.tsx';
import { changeSettings, THEMES, useSettings } from '../storage/settings.ts';

/** The settings, without leaving the game. */
export function SettingsSheet(): ReactElement {
  const words = useWords().settings;
  return (
    <div className="sheet">
      <LanguageChoice />
      <Choice
        legend={words.theme}
        names={words.themes}
        options={THEMES}
        value={useSettings((settings) => settings.theme)}
        onChange={(theme) => changeSettings({ theme })}
      />
      <PlaySettings />
      <a className="button" href={hrefOf('settings')}>
        {words.more}
      </a>
    </div>
  );
}
