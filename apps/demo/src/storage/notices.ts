import { create } from 'zustand';
import { english, type Words } from '../messages/words.ts';

export interface Notice {
  /** Worded when it is shown, as it may be raised before the language has loaded. */
  readonly text: (words: Words) => string;
  readonly action?: { readonly label: (words: Words) => string; readonly run: () => void };
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

const alreadySaid = new Set<string>();

/** Tells the visitor something, once a visit. */
export function notify(notice: Notice): void {
  if (alreadySaid.has(notice.text(english))) return;
  alreadySaid.add(notice.text(english));
  // Records are read while React renders, which is no time to update another component.
  queueMicrotask(() => useNotices.setState(({ notices }) => ({ notices: [...notices, notice] })));
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}
