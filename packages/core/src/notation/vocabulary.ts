// Replay tells jumps from other text, so these lists need not be complete. They only help to
// tell a line of jumps from a title, and a chain that goes on from a new move.

/** Leads to the hole where a peg lands. */
export const TO = 'to|into|onto|nach|auf|vers|à|a|en|al|hacia|para|naar|till|til|do|na|на|в|到';

/** Leads to the hole that a peg passes over. */
export const OVER = 'over|across|via|über|sur|dessus|sobre|sopra|över|przez|через|x';

/** The words and signs for each way that a peg can go. Single letters and arrows come last. */
export const WAYS = {
  up: ['up(?:wards?)?|north|oben|hoch|haut|arriba', '[un↑⬆]'],
  down: ['down(?:wards?)?|south|unten|runter|bas|abajo', '[ds↓⬇]'],
  left: ['left|west|links|gauche|izquierda', '[lw←⬅]'],
  right: ['right|east|rechts|droite|derecha', '[re→➡]'],
};

/** Says which way a peg goes, as in "4 jumps up to 1". */
export const DIRECTION = /* @__PURE__ */ Object.values(WAYS)
  .map(([words]) => words)
  .join('|');

/** Other words that stand in a line of jumps without making it a sentence about them. */
export const FILLER =
  'from|von|de|da|van|the|and|then|next|now|first|finally|in|on|at|moves?|moved|jumps?|jumped|' +
  'steps?|pegs?|marbles?|holes?|position|lands?|landing|rows?|col|column|y';

/** What a number in front of it counts, as in "18 moves" or "33-hole". */
export const COUNTED =
  'moves?|jumps?|steps?|pegs?|marbles?|holes?|remaining|züge[n]?|sprünge[n]?|coups|sauts|' +
  'movimientos|saltos|movimentos|mosse|zetten';

/** A dash or an arrow, or another sign that people put between a jump's ends. */
export const ARROW = '[-~>*=:/×»→-⇿▶-►➔-➿⟵-⟿⤀-⥿⬀-⯿]';

/** A pattern for any one of the words, whole. */
export const word = (words: string): string => `(?<!\\p{L})(?:${words})(?!\\p{L})`;

/** Words that programs write for a cell. */
export const CELL_WORDS = 'true|false|null|none|nil|peg|hole|empty|invalid';

export const DATE =
  /\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:[ T]\d\d?:\d\d(?::\d\d)?)?\b/g;

/** Numbers that belong to a caption: "Figure 3-1", "18 moves", "numbered 1-15". */
const CAPTION_NUMBERS = /* @__PURE__ */ new RegExp(
  String.raw`\b(?:fig(?:ure|\.)?|diagram|problem|puzzle|pages?|numbered(?: from)?|time:?) #?\d+(?:(?:[-–.:/]| to | of )\d+)?|\b\d+[ -](?:pegs?|holes?|moves|jumps|left)\b(?! (?:to|over|\d))`,
  'gi',
);
const HOLE = String.raw`(?<![\p{L}\d])(?:[a-z]?\d{1,3})(?![\d])`;
const LINK = `(?:[-–—>*×→-⇿➔-➿]{1,3}|(?<!\\p{L})(?:${TO}|${OVER})(?!\\p{L}))`;
const JUMP_SIGNS = /* @__PURE__ */ new RegExp(
  [
    `${HOLE}[)\\]]? ?${LINK} ?(?:[(\\[]|${HOLE}|.?$)`,
    `(?:[-→]|\\b(?:from|to|over) (?:peg |hole )?)\\(?${HOLE}`,
    String.raw`\b[a-z]\d\d?(?:[ ,]*[a-z]\d|[-→])|-[a-z]\d|^[^\p{L}]*(?<![\d#])\d\d?[ ,;:/]+\d\d?\b|\b[a-z][-→][a-z\d]\b`,
    '"(?:from|to)"',
    `(?<!\\p{L}|pegs? )(?:then|finally|lastly|${DIRECTION})(?![\\p{L}:])|[↑↓↖-↙]`,
    String.raw`\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen) (?:to|over)\b`,
  ].join('|'),
  'iu',
);

/** Whether some text that was passed over looks as if it had a jump in it. */
export const mayHoldJumps = (text: string): boolean =>
  JUMP_SIGNS.test(
    text
      .replace(DATE, '')
      .replace(CAPTION_NUMBERS, '')
      .replace(/\b(\w{1,3}) to \1\b/g, ''),
  );

const WRITTEN_HOLE = /(?<![a-z\d])(?:[a-z]\d\d?|\d\d?[a-w]?)(?![a-z\d])/gi;

/** Jumps that a count of the holes named would miss. */
const LINKED_HOLES = [
  /\b(?![xo][01])[a-z]\d\d?x?[a-z]\d\d?\b/i, // d2d4
  /\d[)\]]? ?(?:->|→|to) ?[([]?\d|\(\d, ?\d\)/i, // (2,0) to (0,0)
  /\b[a-gi-nq-w] ?(?:-|->|→|to) ?[a-z\d]\b/i, // D-A, but not the lattice line x-o
  /\d[ :-]{0,3}(?:(?:up|down|right|north|south|east|west|[ns][ew]\b|[ud][lr]\b)|[↑↓↖-↙])|[a-z]\d ?(?:left|[nsewudlr]\b|[←→])/i, // d6 up
];

/** Whether a line looks like jumps, and not like a row of a diagram. The parsers have the last word. */
export function namesJumps(line: string): boolean {
  if (LINKED_HOLES.some((pattern) => pattern.test(line))) return true;
  const holes =
    line
      .replace(DATE, '')
      .replace(/(?<=\d)\.0\b/g, '')
      .match(WRITTEN_HOLE) ?? [];
  return new Set(holes).size > 1 && !isRowOfDigits(line, holes) && !areColumnLabels(holes);
}

/** Diagrams in digits use 0 to 2. Longer rows may also have 9, and the row's number at each end. */
function isRowOfDigits(line: string, holes: string[]): boolean {
  if (holes.every((hole) => /^[012]$/.test(hole))) return true;
  const cells = holes.slice(1, holes[0] === holes.at(-1) ? -1 : undefined);
  return cells.length >= 3 && cells.every((cell) => /^[0129]$/.test(cell)) && !/\d-\d/.test(line);
}

const areColumnLabels = (holes: string[]): boolean =>
  holes.length > 3 &&
  [0, 1].some((first) => holes.every((hole, index) => hole === `${first + index}`));
