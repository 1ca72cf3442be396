import type {
  Game,
  HoleId,
  Jump,
  JumpEnds,
  Purge,
  SearchProgress,
  SolvableStart,
  Step,
} from '@peg/core';
import type { StateCreator, StoreApi } from 'zustand/vanilla';
import type { StorageProblem } from './StorageProblem.js';

/** Why a game changed. Later releases may add values. */
export type GameChangeCause = 'play' | 'undo' | 'redo' | 'reset' | 'seek' | 'load' | 'solve';

/** What `onGameChange` receives. */
export interface GameChange {
  readonly game: Game;
  /** `solve` covers everything that the solver plays, a hint's whole line included. */
  readonly cause: GameChangeCause;
}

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
  /** `choosing` while the player picks the empty hole, `closed` after Quit. May gain values. */
  readonly mode: 'playing' | 'choosing' | 'closed';
  /** The search that Solve or Hint is waiting for. */
  readonly search: SearchProgress | null;
  readonly playback: Playback | null;
  /** Jumps a second during playback. */
  readonly speed: number;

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
  /** Selects the peg in a hole. Null, or a hole with no jump, deselects. */
  readonly select: (hole: HoleId | null) => void;
  /** Lets the player pick the empty hole of a new game. */
  readonly chooseStart: () => void;
  /** Closes the game and calls `onQuit`. */
  readonly quit: () => void;
  /** Resets, then plays a solution. Settles when the search ends. */
  readonly solve: () => Promise<void>;
  /** Reveals one step more: the peg, then its jump, then the whole line. */
  readonly hint: () => Promise<void>;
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

/** A mounted provider's props, as the store needs them. */
export interface Host {
  readonly controlled: boolean;
  readonly defaultGame?: Game;
  readonly onStorageProblem?: (problem: StorageProblem) => void;
  readonly onGameChange?: (change: GameChange) => void;
  readonly onQuit?: (event: { readonly game: Game }) => void;
}

/** Why Solve or Hint has no line to show. */
export type Notice =
  | { readonly kind: 'gaveUp' | 'failed' }
  | { readonly kind: 'noSolution'; readonly offer?: SolvableStart | null }
  | { readonly kind: 'lost'; readonly lastWinnable?: number | null };

/** Word from saving. It carries its English, so that those strings load only with saving. */
export interface SaveNotice {
  readonly message: 'saveDamaged' | 'saveNewer' | 'saveUnavailable' | 'saveRestoredLate';
  readonly setAside: boolean;
  readonly english: { readonly text: string; readonly button: string };
  /** The game that a late restore replaced. The button brings it back. */
  readonly displaced?: Game;
}

/** Where a peg is drawn, in the viewport's pixels. `scale` is pixels to a unit of the drawing. */
export interface ScreenSpot {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** The state that the components share, and hosts do not see. */
export interface InternalState extends PegState {
  /** How the game came to be as it is. Null until it first changes. */
  readonly lastChange: (GameChange & { readonly step: Step | null }) | null;
  readonly hinted: { readonly jumps: Jump[]; readonly shown: 'peg' | 'jump' } | null;
  readonly notice: Notice | null;
  /** A saved game is on its way, and will replace this one. */
  readonly restoring?: boolean;
  readonly saveNotice?: SaveNotice;
  readonly dismissSaveNotice: () => void;
  /** While choosing a start, the hole under the pointer or the focus. */
  readonly pointed: HoleId | null;

  /** Sets the speed until this playback ends. What suits a huge triangle is a blur on the next board. */
  readonly hurry: (speed: number) => void;

  readonly hosts: Set<Host>;
  /** Asks for a change, which a controlling host may refuse. */
  readonly propose: (game: Game, cause: GameChangeCause) => void;
  /** Takes a change that is decided. */
  readonly accept: (game: Game) => void;

  /** The board and the cup say where things are, so that pegs can fly between them. */
  readonly locateHole?: (hole: HoleId) => ScreenSpot | undefined;
  readonly locateCupSlot?: (slot: number) => ScreenSpot | undefined;
  /** Where other parts draw on the board, and what each of them adds to the holes' labels. */
  readonly overlay?: SVGGElement | null;
  readonly holeNotes: Record<string, Record<HoleId, string> | undefined>;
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
  notice: null,
} as const satisfies Partial<InternalState>;
