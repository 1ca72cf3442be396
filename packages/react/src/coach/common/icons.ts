/** Strokes on a 20 by 20 grid. */
export const COACH_ICONS = {
  tick: 'M4.5 10.5l4 4 7-8.5',
  cross: 'M5.5 5.5l9 9M14.5 5.5l-9 9',
  query: 'M6.8 7a3.3 3.3 0 115 2.8C10.5 10.6 10 11 10 12.3M10 16v.1',
  cup: 'M6 3h8v5a4 4 0 01-8 0zM6 5H3c0 3 1 4 3.3 4M14 5h3c0 3-1 4-3.3 4M10 12v5M7 17h6',
  barred: 'M10 3a7 7 0 100 14 7 7 0 000-14M5 15L15 5',
  rewind: 'M16 4l-8 6 8 6zM4 4v12',
  dots: 'M4.5 10h.5M9.75 10h.5M15 10h.5',
};
