import type { ErrorDetails, HoleId, Jump, Lattice } from '@peg/core';
import { listed } from './listed.js';
import { counted } from './plural.js';

/** What a touch on the editor's grid changes. */
export type EditorTool = 'pegs' | 'holes' | 'goal';

/** The rules of a game, for words that name them when they are not the classic ones. */
interface Rules {
  diagonal?: boolean;
  reverse?: boolean;
}

/** The strings of `<PegEditor>`. It also uses the controls' `undo`, `redo` and board names. */
export interface EditorMessages {
  editorLabel: string;
  editorToolsLabel: string;
  editorTool: (choice: { tool: EditorTool }) => string;
  editorToolHelp: (choice: { tool: EditorTool }) => string;
  /** The goal tool's help in reverse play. */
  editorFigureHelp: string;
  editorGridLabel: string;
  editorGridInstructions: string;
  editorHoleLabel: (hole: { hole: HoleId; filled: boolean; goal: boolean }) => string;
  /** A place where a hole could be. The board's first row and column are 1. */
  editorSpaceLabel: (space: { column: number; row: number }) => string;
  editorLattice: (choice: { lattice: Lattice }) => string;
  editorFill: string;
  editorClear: string;
  editorClearGoal: string;
  /** Marks every hole as a goal, since a reverse game's goal is often most of the board. */
  editorMarkAll: string;
  /** Shows more places for holes round the board. */
  editorMoreRoom: string;
  editorPlay: string;
  editorSolve: string;
  editorBack: string;
  editorSummary: (
    game: {
      pegs: number;
      holes: number;
      goal: HoleId[];
      jumpsReady: number;
    } & Rules,
  ) => string;
  /** Spoken after a tap or a stroke. `on` means that something was added. */
  editorPainted: (stroke: { tool: EditorTool; on: boolean; count: number }) => string;
  editorKeepOneHole: string;
  /** Has the last word on an error from `@peg/core`. The `text…` messages word its `message`. */
  editorError: (error: { code: string; message: string; details?: ErrorDetails }) => string;
  /** Stands for a board in that `message`. A custom board has no name. */
  editorBoardInError: (board: { boardName?: string }) => string;
  /** Follows the error for an illegal jump in a pasted text. */
  editorJumpsStart: string;

  editorChecking: string;
  editorNoPegs: string;
  /** A reverse game on a full board. */
  editorNoRoom: string;
  editorAlreadyWon: string;
  editorSolvable: (solution: { jumps: number }) => string;
  editorUnsolvable: string;
  /** Follows `editorUnsolvable` when there is a goal, which may be the cause. */
  editorGoalToMeet: (task: { goal: HoleId[] }) => string;
  /** Without `proven`, a better finish may exist. */
  editorBestFinish: (finish: { pegsLeft: number; proven: boolean }) => string;
  /** The same in reverse play. */
  editorBestReverseFinish: (finish: { emptyHoles: number; proven: boolean }) => string;
  editorSearchLonger: string;
  editorTryAgain: string;
  editorShowJump: string;
  editorNextJump: (next: { jump: Jump }) => string;
  /** Follows `editorNextJump` in reverse play, and names the hole that was passed. */
  editorPlacePeg: (next: { hole: HoleId }) => string;
  editorMakeJump: string;
  editorPreviousJump: string;
  editorStopFollowing: string;
  editorStepsLabel: string;
  /** `number` counts from 1. */
  editorStep: (step: { number: number; jumps: number }) => string;
  /** Said of jumps that were pasted or played, when they lose a position that could be won. */
  editorLineLoses: string;
  editorLineEnd: (end: { won: boolean; pegsLeft: number }) => string;
  editorReverseLineEnd: (end: { won: boolean; emptyHoles: number }) => string;
  editorPrint: string;
  /** The heading of the printed sheet. */
  editorSheetTitle: (sheet: { boardName: string; jumps: number; won: boolean }) => string;
  /** These two stand under that heading, when they are true. */
  editorSheetDiagonal: string;
  editorSheetReverse: string;
  /** Under each diagram of the sheet, and counting from 1. */
  editorSheetNumber: (step: { number: number }) => string;
  /** Follows `editorSheetNumber`. */
  editorSheetJump: (step: { jump: Jump }) => string;

  editorText: string;
  editorTextLabel: string;
  editorRead: string;
  editorTextRead: (text: { kind: 'position' | 'jumps' | 'game'; jumps: number }) => string;
  /** Follows `editorTextRead` when pasted jumps replace a game that had a goal. */
  editorGoalDropped: string;
  /** Says why a text is not certain, before `editorAmbiguous`. `doubt` is that of a `Reading`. */
  editorDoubt: (reading: { doubt: string }) => string;
  editorAmbiguous: string;
  editorReadingsLabel: string;
  editorSwap: string;
  /** Above the parts of a text that were not read. */
  editorPassedOver: string;
  editorMorePassedOver: (rest: { parts: number }) => string;
  editorPositionReading: (
    reading: {
      boardName: string;
      pegs: number;
      pegSymbol?: string;
      goal?: readonly HoleId[];
    } & Rules,
  ) => string;
  /** The first few jumps of a reading. */
  editorOpening: (opening: { jumps: Jump[] }) => string;
  /** `opening` is the words of `editorOpening`. Only a board other than the one shown is named. */
  editorJumpsReading: (
    reading: { opening: string; jumps: number; boardName?: string } & Rules,
  ) => string;
  editorCopy: (choice: { format: 'diagram' | 'tatham' | 'game' }) => string;
  editorCopied: string;
  editorCopyByHand: string;
}

const TOOLS = { pegs: 'Pegs', holes: 'Holes', goal: 'Goal' };

const TOOL_HELP = {
  pegs: 'Tap, or hold and drag, to change pegs.',
  holes: 'Tap, or hold and drag, to change holes.',
  goal: 'Mark where the last pegs must stand.',
};

const PAINTED = { pegs: 'peg', holes: 'hole', goal: 'goal mark' };

const COPY = { diagram: 'Copy diagram', tatham: 'Copy Pegs ID', game: 'Copy game' };

export const DOUBTS: Record<string, string> = {
  'which-peg': 'Either symbol could be the peg.',
  'which-board': 'This text fits more than one board.',
  'which-lattice': 'These holes could stand in squares or in triangles.',
  'which-numbering': 'These jumps can be played with the holes labelled in more than one way.',
  'near-known-board': 'This is nearly a usual board, so a row may have a slip in it.',
  'odd-symbol': 'A third symbol was taken to be off the board.',
  'bars-as-pegs': 'Each | could be a peg or a line.',
  autocorrect: 'A long dash or an ellipsis could stand for several holes.',
  'skipped-text': 'Part of this text was not read, and it may matter.',
  'other-start': 'These jumps do not fit the position shown, but they fit another start.',
  'other-rules': 'This text seems meant for other rules than those that are set.',
  'several-diagrams': 'This text holds more than one diagram.',
  'several-games': 'This text holds more than one saved game.',
  'diagram-or-jumps': 'This text could be a diagram or a list of jumps.',
};

export const editorMessages: EditorMessages = {
  editorLabel: 'Position editor',
  editorToolsLabel: 'What to edit',
  editorTool: ({ tool }) => TOOLS[tool],
  editorToolHelp: ({ tool }) => TOOL_HELP[tool],
  editorFigureHelp: 'Mark the figure to build.',
  editorGridLabel: 'Board to edit',
  editorGridInstructions: 'Arrow keys move between holes. Enter or Space changes one.',
  editorHoleLabel: ({ hole, filled, goal }) =>
    `${hole}, ${filled ? 'peg' : 'empty'}${goal ? ', goal' : ''}`,
  editorSpaceLabel: ({ column, row }) => `No hole, column ${column}, row ${row}`,
  editorLattice: ({ lattice }) => (lattice === 'triangular' ? 'Triangles' : 'Squares'),
  editorFill: 'Fill',
  editorClear: 'Clear',
  editorClearGoal: 'Finish anywhere',
  editorMarkAll: 'Mark all',
  editorMoreRoom: 'More room',
  editorPlay: 'Play',
  editorSolve: 'Solve',
  editorBack: 'Back to the editor',
  editorSummary: ({ pegs, holes, goal, jumpsReady, diagonal, reverse }) =>
    [
      `${counted(pegs, 'peg')} in ${counted(holes, 'hole')}`,
      diagonal && 'diagonal',
      reverse && 'reverse',
      goal.length > 0 && `goal ${goal.length > 3 ? counted(goal.length, 'peg') : goal.join(', ')}`,
      jumpsReady > 0 && `${counted(jumpsReady, 'jump')} to replay`,
    ]
      .filter(Boolean)
      .join(' · '),
  editorPainted: ({ tool, on, count }) =>
    `${on ? 'Added' : 'Removed'} ${counted(count, PAINTED[tool])}.`,
  editorKeepOneHole: 'A board needs at least one hole.',
  editorError: ({ message }) => message,
  editorBoardInError: ({ boardName }) => (boardName ? `the ${boardName} board` : 'this board'),
  editorJumpsStart: 'Jumps start from the position shown, unless a diagram is pasted with them.',

  editorChecking: 'Checking…',
  editorNoPegs: 'Add some pegs.',
  editorNoRoom: 'Take some pegs away.',
  editorAlreadyWon: 'This position is already won.',
  editorSolvable: ({ jumps }) => `Solvable in ${counted(jumps, 'jump')}.`,
  editorUnsolvable: 'Not solvable.',
  editorGoalToMeet: ({ goal }) =>
    `The goal is to finish ${goal.length > 4 ? `on ${counted(goal.length, 'marked hole')}` : `in ${listed(goal, 'and')}`}.`,
  editorBestFinish: ({ pegsLeft, proven }) =>
    `The best finish ${proven ? '' : 'found '}leaves ${counted(pegsLeft, 'peg')}.`,
  editorBestReverseFinish: ({ emptyHoles, proven }) =>
    `The best finish ${proven ? '' : 'found '}leaves ${counted(emptyHoles, 'hole')} empty.`,
  editorSearchLonger: 'Search longer',
  editorTryAgain: 'Try again',
  editorShowJump: 'Show next jump',
  editorNextJump: ({ jump }) => `Jump from ${jump.from} to ${jump.to}.`,
  editorPlacePeg: ({ hole }) => `Then put a peg in ${hole}.`,
  editorMakeJump: 'Make this jump',
  editorPreviousJump: 'Previous',
  editorStopFollowing: 'Done',
  editorStepsLabel: 'Follow the jumps',
  editorStep: ({ number, jumps }) => `Jump ${number} of ${jumps}`,
  editorLineLoses: 'These jumps do not lead to a win.',
  editorLineEnd: ({ won, pegsLeft }) =>
    `${won ? 'Solved' : 'Finished'}, with ${counted(pegsLeft, 'peg')} left.`,
  editorReverseLineEnd: ({ won, emptyHoles }) =>
    `${won ? 'Solved' : 'Finished'}, with ${counted(emptyHoles, 'hole')} empty.`,
  editorPrint: 'Print',
  editorSheetTitle: ({ boardName, jumps, won }) =>
    `${boardName} board: ${counted(jumps, 'jump')}${won ? ' to win' : ', without a win'}`,
  editorSheetDiagonal: 'Pegs can also jump diagonally.',
  editorSheetReverse: 'Reverse play: jump over an empty hole, then put a peg in it.',
  editorSheetNumber: ({ number }) => `${number}`,
  editorSheetJump: ({ jump }) => `${jump.from} to ${jump.to}`,

  editorText: 'Paste or copy text',
  editorTextLabel: 'A diagram, a Pegs game ID, a saved game, or jumps from the position shown',
  editorRead: 'Read text',
  editorTextRead: ({ kind, jumps }) =>
    kind === 'jumps'
      ? `Read ${counted(jumps, 'jump')}. Show next jump leads through them.`
      : `Read the ${kind === 'game' ? 'saved game' : 'position'}.`,
  editorGoalDropped: 'The earlier goal was removed.',
  editorDoubt: ({ doubt }) => DOUBTS[doubt] ?? 'Part of this is a guess.',
  editorAmbiguous: 'Choose how to read this text.',
  editorReadingsLabel: 'Ways to read the text',
  editorSwap: 'Swap pegs and holes',
  editorPassedOver: 'Passed over:',
  editorMorePassedOver: ({ parts }) => `And ${counted(parts, 'more part')}.`,
  editorPositionReading: ({ boardName, pegs, pegSymbol, goal, diagonal, reverse }) =>
    [
      `${boardName} board`,
      diagonal && 'diagonal',
      `${counted(pegs, 'peg')}${pegSymbol ? ` drawn as ${pegSymbol}` : ''}`,
      goal && 'with a goal',
      reverse && 'in reverse',
    ]
      .filter(Boolean)
      .join(', '),
  editorOpening: ({ jumps }) => jumps.map(({ from, to }) => `${from}-${to}`).join(', '),
  editorJumpsReading: ({ opening, jumps, boardName, diagonal, reverse }) =>
    [
      `${counted(jumps, 'jump')}${boardName ? ` on the ${boardName} board` : ''}`,
      diagonal && 'with diagonals',
      reverse && 'in reverse',
      `beginning ${opening}`,
    ]
      .filter(Boolean)
      .join(', '),
  editorCopy: ({ format }) => COPY[format],
  editorCopied: 'Copied.',
  editorCopyByHand: 'The clipboard is blocked. Copy the text from here:',
};
