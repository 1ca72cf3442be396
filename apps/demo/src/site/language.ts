// Which language the site is in. Each file in ../languages/ is fetched only when it is chosen.
import { english, useWords, type Words } from '../messages/words.ts';
import { notify } from '../storage/notices.ts';
import { useSettings } from '../storage/settings.ts';

const FILES = import.meta.glob<Words>('../languages/*.ts', { import: 'words' });

const LOADERS = new Map([
  ['en', () => Promise.resolve(english)],
  ...Object.entries(FILES).map(([path, load]) => [path.replace(/.*\/|\.ts$/g, ''), load] as const),
]);

export const LANGUAGES = [...LOADERS.keys()];

/** The setting, or else the first of the browser's languages that the site has. */
function wantedLanguage(): string {
  const wishes = [useSettings.getState().language ?? '', ...navigator.languages];
  const codes = wishes.map((tag) => tag.split('-')[0].toLowerCase());
  return codes.find((code) => LOADERS.has(code)) ?? 'en';
}

async function apply(): Promise<void> {
  const code = wantedLanguage();
  try {
    const words = await LOADERS.get(code)!();
    // Another language may have been chosen while this one loaded.
    if (code !== wantedLanguage()) return;
    const { lang, dir } = words.library;
    Object.assign(document.documentElement, { lang, dir });
    useWords.setState(words, true);
  } catch {
    // Browsers remember that an import failed, so only a reload tries again.
    notify({
      text: ({ settings }) => settings.languageFailed,
      action: { label: ({ site }) => site.reload, run: () => location.reload() },
    });
  }
}

/** Keeps the site in the wanted language. Resolves when that has loaded, or has failed to. */
export function followLanguage(): Promise<void> {
  useSettings.subscribe((now, before) => now.language === before.language || apply());
  addEventListener('languagechange', apply);
  return apply();
}
