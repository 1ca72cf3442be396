// A lost game stays lost, so the losing jump is found by bisection. The best finish never improves
// along a game, so each bound on it carries to the positions before or after.
import { positionOf } from '../game/replay.js';
import type { SearchLimit, SearchOptions } from '../model/search.js';
import type { Game, Jump } from '../model/types.js';
import { after, filledHoles } from '../search/graph.js';
import { inReadingOrder, jumpFor, numberFor, readQuestion } from '../search/question.js';
import { runSearch, type Steps } from '../search/runSearch.js';
import { findJumpVerdicts, type JumpVerdict } from './analyze.js';
import { narrowBounds, type Bounds } from './fewestPegs.js';
import { efforts, VerdictFinder } from './verdicts.js';

/** What became of a game, up to its cursor. */
export interface Review {
  /**
   * `winnable`: won, or not lost yet. `lost`: the start was winnable, and a jump threw that away.
   * `never-winnable`: the start was lost already. `unknown`: a limit came before any such proof.
   */
  readonly status: 'winnable' | 'lost' | 'never-winnable' | 'unknown';
  /** The index in `game.jumps` of the jump that lost the game. Null unless the status is `lost`. */
  readonly losingJump: number | null;
  /** The jumps proven to keep the win in its place. A lost game has one, unless it played on past its goal. */
  readonly betterJumps: Jump[];
  /** At the start and after each jump, the fewest pegs that could be left or, in reverse, empty holes. */
  readonly bestFinishes: { readonly pegsLeft: number; readonly proven: boolean }[];
  /** What stopped the search, if the status is `unknown` or anything else is left unproven. */
  readonly limit?: SearchLimit;
}

/** The pegs after this many of the game's jumps. */
type Replay = (played: number) => Uint8Array;

/** A lost game stays lost, so these two say all that is known, in jumps played. */
interface Turn {
  lastWinnable: number;
  firstLost: number;
  /** A jump that keeps the win from `lastWinnable`. */
  winningJump?: number;
}

/**
 * Finds the jump that lost the game, by the game's own goal and direction. The status has first call on the
 * time, then `betterJumps`, then `bestFinishes`.
 */
export async function reviewGame(
  game: Game,
  options: Omit<SearchOptions, 'goal' | 'direction'> = {},
): Promise<Review> {
  // Checks the game, as the search takes its jumps on trust.
  positionOf(game);
  const question = readQuestion(game.start, game);
  const { graph, pegs, goal } = question;
  const line = game.jumps.slice(0, game.cursor).map((jump) => numberFor(question, jump));
  const pegsNow = filledHoles(pegs).length - line.length;
  const replay: Replay = (played) => after(graph, pegs, line.slice(0, played));

  const turn: Turn = { lastWinnable: -1, firstLost: line.length + 1 };
  const verdicts = new Map<number, JumpVerdict>();
  const bounds = Array.from({ length: line.length + 1 }, () => ({
    atLeast: Math.min(1, pegsNow),
    atMost: pegsNow,
  }));
  const result = (limit: SearchLimit): Review => {
    const status = statusAt(turn, line.length);
    const better = new Set([...verdicts.keys()].filter((jump) => verdicts.get(jump) === 'winning'));
    if (status === 'lost' && turn.winningJump !== undefined) better.add(turn.winningJump);
    const isComplete =
      status !== 'unknown' &&
      ![...verdicts.values()].includes('unknown') &&
      bounds.every(({ atLeast, atMost }) => atLeast === atMost);
    return {
      status,
      losingJump: status === 'lost' ? turn.lastWinnable : null,
      betterJumps: inReadingOrder(question, better).map((jump) => jumpFor(question, jump)),
      bestFinishes: bounds.map(({ atLeast, atMost }) => ({
        pegsLeft: atMost,
        proven: atLeast === atMost,
      })),
      ...(!isComplete && { limit }),
    };
  };

  return runSearch(
    options,
    function* (budget) {
      const finder = new VerdictFinder(graph, goal, budget);
      yield* findTurn(finder, replay, turn);
      if (turn.lastWinnable >= 0)
        tighten(bounds, turn.lastWinnable, { atLeast: 0, atMost: goal?.length ?? 1 });
      if (!goal && turn.firstLost <= line.length && pegsNow > 1) {
        tighten(bounds, turn.firstLost, { atLeast: 2, atMost: pegsNow });
      }
      if (statusAt(turn, line.length) === 'lost') {
        yield* findJumpVerdicts(finder, replay(turn.lastWinnable), verdicts);
      }
      finder.release();
      yield* findBestFinishes(new VerdictFinder(graph, undefined, budget), replay, bounds);
      return result('memory');
    },
    () => result('time'),
  );
}

function statusAt({ lastWinnable, firstLost }: Turn, played: number): Review['status'] {
  if (lastWinnable === played) return 'winnable';
  if (firstLost === 0) return 'never-winnable';
  return firstLost === lastWinnable + 1 ? 'lost' : 'unknown';
}

/** Bisects the game, and goes round any position that is too hard for the effort. */
function* findTurn(finder: VerdictFinder, replay: Replay, turn: Turn): Steps<void> {
  const tooLarge = new Set<number>();
  function* probe(first: number, last: number, effort: number, played?: number): Steps<void> {
    first = Math.max(first, turn.lastWinnable + 1);
    last = Math.min(last, turn.firstLost - 1);
    if (first > last) return;
    played ??= (first + last + 1) >> 1;
    if (!tooLarge.has(played)) {
      const verdict = yield* finder.verdictOn(replay(played), effort);
      if (verdict === 'lost') turn.firstLost = played;
      else if (verdict === 'out-of-memory') tooLarge.add(played);
      else if (verdict !== 'undecided')
        [turn.lastWinnable, turn.winningJump] = [played, verdict[0]];
    }
    yield* probe(played + 1, last, effort);
    yield* probe(first, played - 1, effort);
  }
  for (const effort of efforts(finder.graph)) {
    const open = turn.firstLost - turn.lastWinnable - 1;
    const hopeless = [...tooLarge].filter((at) => at > turn.lastWinnable && at < turn.firstLost);
    if (hopeless.length === open) return;
    yield* probe(0, Infinity, effort, turn.firstLost - 1);
  }
}

function* findBestFinishes(finder: VerdictFinder, replay: Replay, bounds: Bounds[]): Steps<void> {
  const tooLarge = new Set<number>();
  const isOpen = ({ atLeast, atMost }: Bounds, played: number): boolean =>
    atLeast < atMost && !tooLarge.has(played);
  for (const effort of efforts(finder.graph)) {
    if (!bounds.some(isOpen)) return;
    for (let played = bounds.length - 1; played >= 0; played--) {
      if (!isOpen(bounds[played], played)) continue;
      if (!(yield* narrowBounds(finder, replay(played), bounds[played], effort)))
        tooLarge.add(played);
      bounds[played].line = undefined;
      tighten(bounds, played, bounds[played]);
    }
  }
}

/** Whatever a position can reach, those before it can too. */
function tighten(bounds: Bounds[], played: number, { atLeast, atMost }: Bounds): void {
  bounds.forEach((other, at) => {
    if (at <= played) other.atMost = Math.min(other.atMost, atMost);
    if (at >= played) other.atLeast = Math.max(other.atLeast, atLeast);
  });
}
