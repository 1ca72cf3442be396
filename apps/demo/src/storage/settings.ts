import { triangleSide } from '@peg/core';
import { create } from 'zustand';
import { boardArgumentOf, gameAtBoard } from '../routing/routes.ts';
import { ensure, readRecord, watchRecords, writeRecord, type Format } from './records.ts';

export const THEMES = ['wood', 'marble', 'plain'] as const;
export const SCHEMES = ['auto', 'light', 'dark'] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly scheme: (typeof SCHEMES)[number];
  /** A language's code. Without one that it has, the site follows the browser. */
  readonly language?: string;
  readonly coach: boolean;
  readonly holeNames: boolean;
  readonly sound: boolean;
  readonly vibration: boolean;
  readonly jumpRuns: boolean;
  readonly timer: boolean;
  /** The board that the site opens on, as it stands after `#/board/`. */
  readonly board: string;
  /** The triangle played last, which the Triangle button returns to. */
  readonly triangle: string;
}

const KEY = 'settings';

const DEFAULTS: Settings = {
  theme: 'wood',
  scheme: 'auto',
  coach: false,
  holeNames: false,
  sound: false,
  vibration: false,
  jumpRuns: false,
  timer: false,
  board: 'triangle-5',
  triangle: 'triangle-5',
};

export const SETTINGS: Format<Settings> = {
  kind: 'settings',
  keys: /^settings$/,
  version: 1,
  read(fields) {
    const { theme, scheme, coach, holeNames, board } = fields as unknown as Settings;
    // The first release had none of these.
    const { language, sound, vibration, jumpRuns, timer } = { ...DEFAULTS, ...fields };
    const switches = { coach, holeNames, sound, vibration, jumpRuns, timer };
    ensure(THEMES.includes(theme) && SCHEMES.includes(scheme));
    ensure(language === undefined || typeof language === 'string');
    ensure(Object.values(switches).every((on) => typeof on === 'boolean'));
    const opening = gameAtBoard(board);
    ensure(boardArgumentOf(opening) === board);
    const triangle = (fields.triangle ??
      (triangleSide(opening.start.board) ? opening.start.board.id : DEFAULTS.triangle)) as string;
    ensure(triangle === `triangle-${triangleSide(triangle)}`);
    return { theme, scheme, language, ...switches, board, triangle };
  },
  write: (settings) => ({ ...settings }),
  // A setting that the player has changed here stays.
  merge(own, other) {
    const changed = Object.entries(own).filter(
      ([name, value]) => value !== DEFAULTS[name as keyof Settings],
    );
    return { ...other, ...Object.fromEntries(changed) };
  },
};

const readSettings = (): Settings => readRecord(KEY, SETTINGS) ?? DEFAULTS;

export const useSettings = create<Settings>(readSettings);

watchRecords(KEY, () => useSettings.setState(readSettings(), true));

export function changeSettings(change: Partial<Settings>): void {
  writeRecord(KEY, SETTINGS, { ...readSettings(), ...change });
}
