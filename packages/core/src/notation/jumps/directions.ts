// Jumps written as a hole and the way that its peg goes: "d6 up", "(4, 2) S", "4 up-right", "f5 ←".
import { latticePoint, STEPS, type Step } from '../../board/lattice.js';
import type { Lattice } from '../../model/types.js';
import { DIRECTION, WAYS } from '../vocabulary.js';
import type { Mention } from './mentions.js';

/** A way on the page: each of the two is -1, 0 or 1, and down is positive. */
type Way = readonly [across: number, down: number];

/** The directions after a hole. Several make a chain. */
export interface Heading {
  /** Each group stands between commas. "up left" is one way if the board has it, and otherwise two. */
  readonly groups: Way[][];
  /** How far they run on after the hole. */
  readonly length: number;
  /** Whether they are in words. A letter or an arrow can mean much else. */
  readonly worded: boolean;
}

const VECTORS: Record<keyof typeof WAYS, Way> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
const SLANTED: Record<string, string> = { '↖': 'ul', '↗': 'ur', '↙': 'dl', '↘': 'dr' };
/** One slanting way, written so that it cannot be half of another. */
const SLANT = /[↖-↙]|\b(?:[ns][ew]|[ud][lr])\b/gi;

const WORDS = `(?:${DIRECTION}){1,2}|[ns][ew]|[ud][lr]`;
const ONE = String.raw`(?:(?:${WORDS}|[nsewudlr]{1,9})(?![\p{L}\d])|[←-↓↖-↙⬅-⬇➡])`;
const LEAD = String.raw`^["')\] ,:=-]{0,4}(?:(?:jumps?|moves?|goes|to the|nach|vers l[ae]|hacia(?: la)?|"?dir(?:ection)?"?) ?:? ?["']?){0,2}[(]?`;
const BETWEEN = String.raw`[ ,/+-]{0,2}(?:(?:and|then) ){0,2}`;
const HEADING = /* @__PURE__ */ new RegExp(`${LEAD}(${ONE}(?:${BETWEEN}${ONE}){0,40})`, 'iu');
const PART = /* @__PURE__ */ new RegExp(
  `(,|then)|and|${Object.values(WAYS)
    .map(([words]) => `(${words})`)
    .join('|')}|(\\S)`,
  'giu',
);
const DIRECTION_WORD = /* @__PURE__ */ new RegExp(`^(?:${WORDS})$`, 'i');

export const isDirectionWord = (token: string): boolean => DIRECTION_WORD.test(token);

/** The directions with which a text opens, if it does. */
export function readHeading(text: string): Heading | undefined {
  const [all, written] = HEADING.exec(text) ?? [];
  if (!all) return undefined;
  const names = Object.keys(WAYS) as (keyof typeof WAYS)[];
  const groups: Way[][] = [[]];
  for (const [, comma, ...found] of written
    .replace(SLANT, (slant) => `,${SLANTED[slant] ?? slant},`)
    .matchAll(PART)) {
    const sign = found[names.length]?.toLowerCase();
    const name = names.find((way, index) => found[index] ?? (sign && WAYS[way][1].includes(sign)));
    if (name) groups.at(-1)!.push(VECTORS[name]);
    else if (comma) groups.push([]);
  }
  return { groups, length: all.length, worded: isDirectionWord(/^\p{L}*/u.exec(written)![0]) };
}

/** The mentions, with a heading on each that is followed by directions and not by a landing. */
export function withHeadings(mentions: readonly Mention[], text: string): readonly Mention[] {
  const hasOtherArrows = /[←↑↓↖-↙⬅-⬇]/.test(text);
  const headings = mentions.map(({ end }, index) => {
    const next = mentions[index + 1];
    const after = text.slice(end, next?.start);
    const isLink = next && (next.gap.leadsTo || (!hasOtherArrows && /[→➡] ?$/.test(after)));
    return isLink && next.gap.kind === 'link' ? undefined : readHeading(after);
  });
  // In "4 up 1, 6 left 4" the directions only stand between a jump's ends.
  const isUsual = 2 * headings.filter(Boolean).length > mentions.length;
  return mentions.map((mention, index) => {
    const heading = headings[index];
    const endsJump = heading?.worded && mentions[index + 1]?.gap.kind !== 'link';
    return heading && (isUsual || endsJump) ? { ...mention, heading } : mention;
  });
}

/** For each jump of a heading, the steps of the lattice that it may mean. */
export function stepsOf({ groups }: Heading, lattice: Lattice): Step[][] {
  const toward = ([across, down]: Way): Step[] =>
    STEPS[lattice].filter(([column, row]) => {
      const { x, y } = latticePoint(lattice, { column, row });
      return Math.sign(x) === across && Math.sign(y) === down;
    });
  return groups.flatMap((group) => {
    // With eight directions, "left up" is as much one jump as "up left" is.
    const isTurnedRound =
      lattice === 'diagonal' && group.length === 2 && group[1][0] === 0 && group[0][1] === 0;
    const ways = isTurnedRound ? group.toReversed() : group;
    const jumps: Step[][] = [];
    for (let index = 0; index < ways.length; index++) {
      const [[across, down], next] = [ways[index], ways[index + 1]];
      const slant = across === 0 && next?.[1] === 0 ? toward([next[0], down]) : [];
      if (slant.length > 0) index++;
      // On a triangle, "up" is either of the two ways up.
      const straight = toward([across, down]);
      const either = [...toward([-1, down]), ...toward([1, down])];
      jumps.push([slant, straight, either].find((steps) => steps.length > 0)!);
    }
    return jumps;
  });
}
