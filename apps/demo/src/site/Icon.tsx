import type { ReactElement } from 'react';

/** Strokes on a 20 by 20 grid, as the library's icons are. */
export const ICONS = {
  menu: 'M3 5.5h14M3 10h14M3 14.5h14',
  moon: 'M16.7 12.1A7.1 7.1 0 0 1 7.9 3.3a7.1 7.1 0 1 0 8.8 8.8z',
  sun: 'M10 6.7a3.3 3.3 0 1 0 0 6.6 3.3 3.3 0 0 0 0-6.6zM10 2v1.7m0 12.6V18M2 10h1.7m12.6 0H18M4.4 4.4l1.2 1.2m8.8 8.8 1.2 1.2M4.4 15.6l1.2-1.2m8.8-8.8 1.2-1.2',
  settings:
    'M3 6h8m4 0h2M3 14h2m4 0h8M13 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  globe:
    'M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zm0 0c-4.4 4-4.4 11 0 15 4.4-4 4.4-11 0-15zM2.5 10h15',
  rules:
    'M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM7.8 8a2.2 2.2 0 1 1 3.2 2c-.7.4-1 .8-1 1.4M10 14v.1',
  chart: 'M3 3v14h14M6 13l3.5-4.5 3 2.5L17 5',
  share: 'M10 12.5V3M6.5 6 10 2.5 13.5 6M6 9H4v8h12V9h-2',
  link: 'M8.5 11.5a3.2 3.2 0 0 0 4.5 0l3-3A3.2 3.2 0 0 0 11.5 4l-1 1M11.5 8.5a3.2 3.2 0 0 0-4.5 0l-3 3A3.2 3.2 0 0 0 8.5 16l1-1',
};

export function Icon({ name }: { name: keyof typeof ICONS }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 20 20" aria-hidden>
      <path d={ICONS[name]} />
    </svg>
  );
}
