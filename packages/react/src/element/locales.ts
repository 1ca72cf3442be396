// The translations, which the elements fetch when a `lang` attribute asks for one.
import type { Messages } from '../messages/Messages.js';

/** A language that we lack, or that could not be fetched, is undefined, and leaves the English. */
const settled = new Map<string, Messages | undefined>();

/** `pt` for `pt-BR`, and empty without the attribute. */
const codeOf = (element: HTMLElement): string => element.lang.trim().toLowerCase().split('-')[0];

export const localeOf = (element: HTMLElement): Messages | undefined =>
  settled.get(codeOf(element));

/** Whether the element names a language that is yet to load. */
export const lacksLocale = (element: HTMLElement): boolean =>
  codeOf(element) !== '' && !settled.has(codeOf(element));

export async function loadLocale(element: HTMLElement): Promise<void> {
  const code = codeOf(element);
  const file = await import(`../locales/${code}.ts`).catch(() => undefined);
  settled.set(code, file?.[code]);
}
