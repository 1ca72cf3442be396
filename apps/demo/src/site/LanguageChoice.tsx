import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { changeSettings, useSettings } from '../storage/settings.ts';
import { Icon } from './Icon.tsx';
import { LANGUAGES } from './language.ts';

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** The globe and the languages' own names serve a visitor who cannot read the rest of the page. */
export function LanguageChoice(): ReactElement {
  const { settings } = useWords();
  const language = useSettings((chosen) => chosen.language);
  const options = LANGUAGES.map((code) => ({ code, name: ownName(code) }));
  return (
    <label className="field language">
      <span>
        <Icon name="globe" />
        <span>{settings.language}</span>
      </span>
      <select
        value={LANGUAGES.find((code) => code === language) ?? ''}
        onChange={(event) => changeSettings({ language: event.target.value || undefined })}
      >
        <option value="">{settings.browserLanguage}</option>
        {options
          .sort((a, b) => a.name.localeCompare(b.name, 'en'))
          .map(({ code, name }) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
      </select>
    </label>
  );
}
