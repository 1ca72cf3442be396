// Groups a text's holes into jumps. Punctuation says where a move ends, and the board's geometry
// tells the triple "4-2-1" from the chain "4-1-6".
import type { Board, Hole } from '../../model/types.js';
import { stepsOf } from './directions.js';
import type { Gap, Mention } from './mentions.js';
import { holeBetween, stepOf, type WrittenJump } from './replay.js';

/** Yields each jump in turn. The caller plays it before the next, so `isEmpty` stays current. */
export function* groupJumps(
  text: string,
  mentions: readonly Mention[],
  board: Board,
  holeOf: (text: string) => Hole | undefined,
  isEmpty: (hole?: Hole) => boolean,
): Generator<WrittenJump, void, void> {
  const hole = (index: number): Hole | undefined => mentions[index] && holeOf(mentions[index].text);
  const gap = (index: number): Gap | undefined => mentions[index]?.gap;
  const between = (from: number, to: number): Hole | undefined =>
    holeBetween(board, [hole(from), hole(to)]);

  // Some name the vacancy first, and then the jump that fills it.
  const opensWithVacancy =
    gap(1)?.kind !== 'link' && isEmpty(hole(0)) && hole(0) === hole(between(1, 2) ? 2 : 3);

  /** Whether a mention can belong to the jump before it. The first jump shows what may join. */
  function isJoined(index: number): boolean {
    const { kind, key, worded } = gap(index) ?? {};
    const usual = gap(opensWithVacancy ? 2 : 1)?.kind;
    if (kind === 'pause') return key === '' || usual !== 'link';
    return kind === 'link' || (kind === 'break' && !worded && usual === 'break');
  }

  function isTriple(from: number, next: number): boolean {
    if (!isJoined(next + 1) || between(from, next)) return false;
    return Boolean(between(from, next + 1) ?? stepOf(board, [hole(from), hole(next)], 1));
  }

  /** Whether the peg that has landed goes on, in a move that began with `link`. */
  function goesOn(next: number, link: Gap): boolean {
    const { kind, key, worded, leadsTo } = gap(next) ?? {};
    // A bare list has no mark at the end of a move, but a move starts at a peg.
    if (key === link.key) return kind === 'link' || isEmpty(hole(next));
    if (kind !== 'link') return false;
    return worded ? leadsTo !== undefined : gap(next + 1)?.key !== link.key;
  }

  /** Whether a mention after a jump names the peg taken, as in "4 to 1, removing 2". */
  function namesJumped(next: number, link: Gap, jumped?: Hole): boolean {
    const { kind, key, worded, leadsTo } = gap(next) ?? { kind: 'break' };
    const linksAlike = link.kind === 'link' && [key, gap(next + 1)?.key].includes(link.key);
    const isJumped = jumped !== undefined && hole(next) === jumped;
    // A new sentence counts only if it names that peg and no other hole, as "Remove 2." does.
    if (kind === 'break') return isJumped && /^\. \p{L}/u.test(key ?? '') && !isJoined(next + 1);
    if (mentions[next].heading || leadsTo === 'landing' || linksAlike || key?.endsWith('-'))
      return false;
    return isJumped || (worded === true && !isJoined(next + 1));
  }

  const source = (from: number, end: number): string =>
    text.slice(mentions[from].start, end).replaceAll('\n', ' ');

  function written(from: number, over: number | undefined, to: number): WrittenJump {
    const start = {
      text: source(from, mentions[Math.max(over ?? to, to)].end),
      from: mentions[from].text,
    };
    // "4 over 2" leaves the landing unsaid.
    const step =
      over === undefined &&
      gap(to)?.leadsTo === 'jumped' &&
      stepOf(board, [hole(from), hole(to)], 1);
    if (step) return { ...start, steps: [step] };
    // "… and ends in d4" only repeats the landing.
    const isNamed = over !== undefined && !(over > to && hole(over) && hole(over) === hole(to));
    return { ...start, over: isNamed ? mentions[over].text : undefined, to: mentions[to].text };
  }

  let next = opensWithVacancy ? 1 : 0;
  while (next < mentions.length) {
    let from = next++;
    const { heading, end } = mentions[from];
    if (heading || !isJoined(next)) {
      const start = { text: source(from, end + (heading?.length ?? 0)), from: mentions[from].text };
      if (!heading) yield start;
      else
        yield* stepsOf(heading, board.lattice).map((steps, index) => ({
          ...start,
          steps,
          goesOn: index > 0,
        }));
      continue;
    }
    const link = gap(next)!;
    do {
      let over = isTriple(from, next) ? next++ : undefined;
      const to = next++;
      if (over === undefined && namesJumped(next, link, between(from, to))) over = next++;
      yield written(from, over, to);
      from = to;
    } while (goesOn(next, link));
  }
}
