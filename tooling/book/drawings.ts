// The boards and pictures that were drawn for the book. A drawing is its rows from the top, each
// centred under the one before, with `#` for a hole or a peg and `.` for a gap.
import { defineBoard, holeName, type Board, type Cell, type Lattice } from '@peg/core';

/** A drawing's cells, moved up against the first row and column. */
export function cellsOf(drawing: string, lattice: Lattice): Cell[] {
  const slant = lattice === 'triangular' ? 0.5 : 0;
  const cells = drawing
    .split(' ')
    .flatMap((marks, row) =>
      [...marks].flatMap((mark, at) =>
        mark === '#' ? { column: at - marks.length / 2 + slant * row, row } : [],
      ),
    );
  const left = Math.min(...cells.map(({ column }) => column));
  return cells.map(({ column, row }) => ({ column: column - left, row }));
}

function boardOf(drawing: string, lattice: Lattice): Board {
  const holes = cellsOf(drawing, lattice).map(({ column, row }) => holeName(column, row));
  return defineBoard({ lattice, holes });
}

function boardsOf<Name extends string>(
  lattice: Lattice,
  drawings: Record<Name, string>,
): Record<Name, Board> {
  const entries = Object.entries<string>(drawings);
  const boards = entries.map(([name, drawing]) => [name, boardOf(drawing, lattice)]);
  return Object.fromEntries(boards);
}

export function rectangle(columns: number, rows: number): Board {
  return boardOf(Array(rows).fill('#'.repeat(columns)).join(' '), 'square');
}

export const SQUARE_BOARDS = boardsOf('square', {
  arch: '### ##### ####### ####### ###.### ##...##',
  barrel: '### ##### ##### ##### ##### ###',
  bell: '# ### ##### ##### ##### #######',
  bowTie: '##...## ###.### ####### ###.### ##...##',
  butterfly: '##...## ###.### ####### ##### ####### ##...##',
  castle: '#.#.#.# ####### ##### ##### #####',
  clover: '###.### ####### ####### ##### ####### ####### ###.###',
  cushion: '### ##### ##### ##### ###',
  diamond13: '# ### ##### ### #',
  diamond25: '# ### ##### ####### ##### ### #',
  gem: '##### ####### ##### ### #',
  goblet: '####### ####### ##### ### ### #####',
  heart: '##.## ####### ####### ##### ### #',
  hourglass: '##### ##### ### ### ### ##### #####',
  house: '# ### ##### ####### ##### ##### #####',
  kite: '# ### ##### ####### ##### ### ### #',
  lantern: '### ##### ####### ##### ###',
  mushroom: '### ##### ####### ####### ### ###',
  octagon: '#### ###### ###### ###### ###### ####',
  pebble: '## #### #### #### ##',
  plus: '## ## ###### ###### ## ##',
  roundel: '## #### ###### ###### #### ##',
  shield: '##### ##### ##### ##### ### #',
  steps: '### ##### ####### #######',
  tee: '####### ####### ####### ### ### ###',
  tent: '# ### ##### #######',
  tree: '# ### ##### ### ##### ####### ###',
  urn: '##### ### ##### ####### ##### ###',
});

export const TRIANGULAR_BOARDS = boardsOf('triangular', {
  acorn: '## ### #### ##### #### ###',
  boat: '####### ###### ##### ####',
  crystal: '# ## ### #### ##### #### ### ## #',
  drop: '# ## ### #### ##### #### ###',
  egg: '### #### ##### ###### ##### ####',
  fan: '### #### ##### ###### #######',
  hexagon19: '### #### ##### #### ###',
  hive: '#### ##### ###### ##### ####',
  jewel: '#### ##### #### ### ## #',
  leaf: '## ### #### ### ##',
  rhombus: '# ## ### #### ### ## #',
  roof: '## ### #### #####',
  snowflake: '## ##### ###### ##### ###### ##### ##',
  spool: '##### #### ### #### #####',
  star13: '# #### ### #### #',
  star37: '# ## ####### ###### ##### ###### ####### ## #',
  trefoil: '## ### #### ##### ###### #####',
  valentine: '##.## ###### ##### #### ### ## #',
});

/** Pegs to start from, or to finish with. All are on the square lattice. */
export const PICTURES = {
  anchor: '# ### # # #.#.# #####',
  arrowDown: '# # ##### ### #',
  arrowUp: '# ### ##### # # #',
  bell: '# ### ### ##### #',
  bird: '##...## ##.## ### #',
  boat: '..#.. ..##. ..### ..#.. ##### .###.',
  bottle: '# # ### ### ### ###',
  bridge: '##### ####### ##...##',
  butterfly: '##.## ##### # ##### ##.##',
  cactus: '# #.#.# #.#.# ##### # #',
  candle: '# ### ### ### #####',
  castle: '#.#.# ##### ##### ##.##',
  cat: '#...# ##### #.#.# ##### ###',
  chair: '#.. #.. ### ### #.#',
  crab: '#...# ##.## ### ##### #.#',
  crown: '#.#.# ##### #####',
  cup: '##### ##### ### # ###',
  dumbbell: '##...## ####### ##...##',
  eye: '### ##.## ###',
  fir: '# ### # ##### #',
  fish: '.###..# ####### ####### .###..#',
  flag: '#### #### #### #... #...',
  flower: '### #.# ### # ##### #',
  fork: '#.#.# #.#.# ##### # # #',
  gate: '##### ##### ##.## ##.##',
  ghost: '### ##### #.#.# ##### #.#.#',
  hammer: '##### ##### # # # #',
  hat: '### ### ### #####',
  heart: '##.## ##### ##### ### #',
  horseshoe: '##.## ##.## ##.## ##### ###',
  hourglass: '##### ### # ### #####',
  house: '# ### ##### ### #.#',
  key: '###.... #.##### ###.#.#',
  lamp: '### ##### # # ###',
  letterA: '### #.# ### #.# #.#',
  letterC: '#### ##.. ##.. ##.. ####',
  letterE: '### #.. ### #.. ###',
  letterF: '### #.. ### #.. #..',
  letterH: '#.# #.# ### #.# #.#',
  letterI: '### # # # ###',
  letterL: '##.. ##.. ##.. #### ####',
  letterM: '##.## ##### #.#.# #...#',
  letterO: '### #.# #.# #.# ###',
  letterP: '### #.# ### #.. #..',
  letterS: '### #.. ### ..# ###',
  letterT: '##### # # #',
  letterU: '#.# #.# #.# ###',
  letterY: '#...# ##.## ### # #',
  letterZ: '##### ..##. .##.. #####',
  lightning: '..## .##. #### .##. ##..',
  moon: '.### ###. ##.. ###. .###',
  mushroom: '### ##### ##### # #',
  note: '..### ..#.# ..#.. ###.. ###..',
  owl: '##### #.#.# ##### ### #.#',
  padlock: '### #.# ##### ##.## #####',
  person: '# ##### # ### #.#',
  plane: '# ### ####### # ###',
  rabbit: '#.# #.# ### ##### ###',
  robot: '### ### # ##### ### #.#',
  rocket: '# ### ### ### ##### #...#',
  shirt: '##.## ##### ### ###',
  spade: '# ### ##### ##### # ###',
  stairs: '...## ..### .#### #####',
  sword: '# # # ##### # #',
  table: '##### ##### #...# #...#',
  tower: '#.#.# ##### ### ### #####',
  tulip: '#.#.# ##### ### # #',
  turtle: '# #.###.# ##### ##### #...#',
  umbrella: '..#.. .###. ##### ..#.. ..#.. .##..',
};

/** Small figures to finish with. */
export const EMBLEMS = {
  square: [
    '###',
    '# # #',
    '## ##',
    '# ### #',
    '# #.# #',
    '#.# . #.#',
    '#.# # #.#',
    '### #.# ###',
    '### # #',
    '#.# ###',
    '# ###',
    '#.# #',
    '#.# ### #.#',
    '### # ###',
    '#####',
    '# ### #.#',
    '# . #.#.# . #',
    '# #.# #...#',
    '### ### ###',
    '# ### # #',
  ],
  triangular: [
    '# ##',
    '## #',
    '# ## #',
    '## #.# ##',
    '## ### ##',
    '# ## ###',
    '### ## #',
    '# .. #.#',
    '## # ##',
    '###',
    '# ## #.#',
    '## ###',
  ],
};
