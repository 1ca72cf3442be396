// Tabs and reloads, without a browser.
import { play, type Game, type PlayOptions } from '@peg/core';
import { vi } from 'vitest';

/** The site's plain modules as a newly opened tab has them. Tabs share only localStorage. */
export async function openTab(stored: Record<string, string> = {}) {
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  vi.resetModules();
  const { english } = await import('../src/messages/words.ts');
  const { useNotices } = await import('../src/storage/notices.ts');
  return {
    ...(await import('../src/storage/records.ts')),
    ...(await import('../src/storage/settings.ts')),
    ...(await import('../src/storage/games.ts')),
    ...(await import('../src/storage/draft.ts')),
    ...(await import('../src/storage/results.ts')),
    ...(await import('../src/storage/progress.ts')),
    ...(await import('../src/storage/backup.ts')),
    ...(await import('../src/table/keeping.ts')),
    ...(await import('../src/table/links.ts')),
    async notices() {
      await Promise.resolve();
      return useNotices.getState().notices.map(({ text }) => text(english));
    },
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

/** Makes every tab read its records from their text again, as it would after a reload. */
export function forgetReadings() {
  for (const [key, text] of Object.entries(localStorage)) localStorage.setItem(key, `${text} `);
}

export const WIN =
  'c3-a1 c5-c3 e5-c5 b5-d5 d4-b2 a2-c4 a1-c3 c3-c5 d5-b5 a5-c5 a4-a2 c5-a3 a3-a1'.split(' ');

export function after(game: Game, jumps: string[], options?: PlayOptions): Game {
  return jumps
    .map((jump) => jump.split('-'))
    .reduce((so, [from, to]) => play(so, { from, to }, { keepLine: true, ...options }), game);
}

export const namesOf = (jumps: Game['jumps']) => jumps.map(({ from, to }) => `${from}-${to}`);

export const fileOf = (text: string) => ({ size: text.length, text: async () => text });
