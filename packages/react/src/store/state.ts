import type {
  Game,
  GameStatus,
  HoleId,
  Jump,
  JumpEnds,
  Purge,
  SearchLimit,
  SearchProgress,
  SolvableStart,
  Step,
} from '@peg/core';
import type { StateCreator, StoreApi } from 'zustand/vanilla';
import type { SearchLimits } from '../search/limits.js';
import type { Mark } from './Mark.js';

/** Why a game changed. Later releases may add values. */
export type GameChangeCause =
  'play' | 'undo' | 'redo' | 'reset' | 'seek' | 'load' | 'solve' | 'help';

/** What `onGameChange` receives. */
export interface GameChange {
  readonly game: Game;
  /**
   * `solve` covers everything that the solver plays, a hint's whole line included. `help` comes only
   * with `keepLines`, and records that the player has seen help.
   */
  readonly cause: GameChangeCause;
  readonly status: GameStatus;
  /** The jump just played, undone or redone. Absent when the change was not one jump. */
  readonly jump?: Jump;
}

/** What Solve or Hint found. Later releases may add statuses. */
export type SearchOutcome =
  /** `jumps` win from the position that was searched. */
  | { readonly status: 'solved'; readonly jumps: Jump[] }
  /** The start has no solution. `offer` follows: a change that gives it one, or null. */
  | { readonly status: 'unsolvable'; readonly offer?: SolvableStart | null }
  /** No win is left. `lastWinnable` follows: the cursor before the losing jump, or null. */
  | { readonly status: 'lost'; readonly lastWinnable?: number | null }
  | { readonly status: 'unknown'; readonly limit?: SearchLimit }
  | { readonly status: 'failed' };

/** A solution being played. */
export interface Playback {
  readonly jumps: Jump[];
  readonly purges: Purge[];
  /** The game's cursor before the first of `jumps`. */
  readonly startCursor: number;
  readonly paused: boolean;
}

/** A store's public state and actions. */
export interface PegState {
  readonly game: Game;
  /** The hole of the selected peg. */
  readonly selected: HoleId | null;
  /** `choosing` while the player picks a start, `closed` after Quit. May gain values. */
  readonly mode: 'playing' | 'choosing' | 'closed';
  /** The search that Solve or Hint is waiting for. */
  readonly search: SearchProgress | null;
  /** What Solve or Hint last found. The player's next action clears it. */
  readonly outcome: SearchOutcome | null;
  /** The peg that Hint has pointed to and, once revealed, where it lands. */
  readonly hinted: { readonly from: HoleId; readonly to?: HoleId } | null;
  readonly playback: Playback | null;
  /** Jumps a second during playback. */
  readonly speed: number;
  /** Whether games keep their side lines, and record who played each jump. */
  readonly keepLines: boolean;
  /**
   * Games with jumps that Solve, a new game or anything else has replaced, up to 50. "Back to my
   * game" returns to the first.
   */
  readonly earlierGames: readonly Game[];

  /** Plays a jump. Throws a `PegError`, and changes nothing, if it is illegal. */
  readonly play: (jump: JumpEnds) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Returns every peg to its first hole. Redo recovers the jumps. */
  readonly reset: () => void;
  /** Goes to the position after this many jumps. */
  readonly seek: (cursor: number) => void;
  /** Replaces the game. */
  readonly load: (game: Game) => void;
  /** Reopens a game that Quit closed, or brings back one of `earlierGames`. Default: the first. */
  readonly backToMyGame: (index?: number) => void;
  /** Replaces `earlierGames`: to restore them after a reload, or with `[]` to forget them. */
  readonly setEarlierGames: (games: readonly Game[]) => void;
  /** With `keepLines`, records that the player has seen help, so their new jumps are `helped`. */
  readonly noteHelp: () => void;
  /** Selects the peg in a hole. Null, or a hole with no jump, deselects. */
  readonly select: (hole: HoleId | null) => void;
  /** Lets the player pick the empty hole of a new game or, in reverse play, its first peg. */
  readonly chooseStart: () => void;
  /** Closes the game and calls `onQuit`. */
  readonly quit: () => void;
  /** Resets, then plays a solution. Settles when the search ends. */
  readonly solve: () => Promise<void>;
  /** Reveals one step more: the peg, then its jump, then the whole line. */
  readonly hint: () => Promise<void>;
  /** Reveals the next jump at once, and never plays it. */
  readonly hintJump: () => Promise<void>;
  /** Plays jumps from this position, as Solve plays its own. Throws if one is illegal. */
  readonly playLine: (jumps: readonly JumpEnds[]) => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** Pauses playback and plays one jump of it. */
  readonly step: () => void;
  /** Ends any search, playback, hint, selection or choice of start. The position stays. */
  readonly stop: () => void;
  readonly setSpeed: (speed: number) => void;
}

/** A vanilla zustand store that holds one game. */
export type PegStore = StoreApi<PegState>;

/** Word from saving. It carries its English, so that those strings load only with saving. */
export interface SaveNotice {
  readonly message: 'saveDamaged' | 'saveNewer' | 'saveUnavailable' | 'saveRestoredLate';
  readonly setAside: boolean;
  readonly english: { readonly text: string; readonly button: string };
  /** The game that a late restore replaced. The button brings it back. */
  readonly displaced?: Game;
}

/** The state that the components share, and hosts do not see. */
export interface InternalState extends PegState {
  /** How the game came to be as it is. Null until it first changes. */
  readonly lastChange: {
    readonly game: Game;
    readonly cause: GameChangeCause;
    readonly step: Step | null;
  } | null;
  /** A saved game is on its way, and will replace this one. */
  readonly restoring?: boolean;
  readonly saveNotice?: SaveNotice;
  readonly dismissSaveNotice: () => void;
  /** While choosing a start: the board to show, and the mode that cancelling returns to. */
  readonly choice?: { readonly blank: Game; readonly modeBefore: PegState['mode'] };
  /** Takes a hole as the start that is being chosen or, otherwise, as the goal. */
  readonly chooseHole: (hole: HoleId) => void;
  /** While choosing a start, the hole under the pointer or the focus. */
  readonly pointed: HoleId | null;

  /** Sets the speed until this playback ends. What suits a huge triangle is a blur on the next board. */
  readonly hurry: (speed: number) => void;

  /** Asks for a change, which a controlling host may refuse. */
  readonly propose: (game: Game, cause: GameChangeCause) => void;
  /** Takes a change that is decided. */
  readonly accept: (game: Game) => void;

  /** The marks that each part draws, and the id of the board that they are for. */
  readonly markLayers: Record<string, { readonly board: string; readonly marks: readonly Mark[] }>;
  /** While there is none, a read-only board shows the hints and the marks instead. */
  readonly playableBoards: number;
  readonly searchLimits?: SearchLimits;

  /** The holes that a tap makes the goal, while the guide offers them. */
  readonly goalChoices?: readonly HoleId[];
  /** How many coaches are showing. */
  readonly coaches: number;
  /** The game as it stood when the player last used the coach's switch. */
  readonly askedAbout?: Game;
  /** The finished game whose review is open. */
  readonly reviewed?: Game;
  /** Games that reviews have found lost, each with its cursor just after the losing jump. */
  readonly losses: readonly Game[];
}

export type InternalStore = StoreApi<InternalState>;

export type Slice<Keys extends keyof InternalState> = StateCreator<
  InternalState,
  [],
  [],
  Pick<InternalState, Keys>
>;

/** Everything that belongs to one position, and ends when the player does anything else. */
export const IDLE = {
  mode: 'playing',
  selected: null,
  pointed: null,
  search: null,
  playback: null,
  hinted: null,
  outcome: null,
} as const satisfies Partial<InternalState>;
