// Everything that the site says. Each feature has its English in a file beside this one, and each
// other language has one file in ../languages/.
import type { Formats, Messages } from '@peg/react';
import { en } from '@peg/react/locales/en';
import { create } from 'zustand';
import { boards } from './boards.ts';
import { book } from './book.ts';
import { course } from './course.ts';
import { daily } from './daily.ts';
import { developers } from './developers.ts';
import { format } from './format.ts';
import { patterns } from './patterns.ts';
import { results } from './results.ts';
import { settings } from './settings.ts';
import { site } from './site.ts';
import { storage } from './storage.ts';
import { table } from './table.ts';
import { trainer } from './trainer.ts';

const FEATURES = {
  site,
  table,
  boards,
  daily,
  patterns,
  course,
  book,
  trainer,
  results,
  settings,
  storage,
  developers,
};

/** The site in one language. */
export type Words = typeof FEATURES & {
  /** The `messages` of every component. */
  readonly library: Messages;
  /** For a number or a date that stands alone. */
  readonly format: Formats;
};

export const english: Words = { library: en, format, ...FEATURES };

/** The words of the language in use. */
export const useWords = create<Words>(() => english);

/** The same, outside a component. Call it when the text is needed, as the language may change. */
export const getWords = (): Words => useWords.getState();
