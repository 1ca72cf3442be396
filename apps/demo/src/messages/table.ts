import { counted } from './format.ts';

interface FirstJump {
  aim: string;
  /** Whether an arrow on the board shows a jump. */
  isDrawn: boolean;
  diagonal: boolean;
}

function how({ isDrawn, diagonal }: FirstJump): string {
  if (isDrawn) return diagonal ? ', like this or diagonally' : ', like this';
  return diagonal ? ', straight or diagonally' : '';
}

/** The screen of a game, and of the editor. */
export const table = {
  copyLink: 'Copy link',
  thisGame: 'This game',
  showAsSent: 'Show as it was sent',
  notOwn: 'Not all your own jumps, so not among your results.',

  rules: 'Rules',
  rulesTitle: 'How to play',
  ruleJump: 'Jump a peg over another into an empty hole. Tap both ends, or drag the peg.',
  ruleRemove: 'The peg you jump over leaves the board.',
  ruleDiagonal: 'A jump can be diagonal, as well as across or up and down.',
  ruleReverseJump:
    'Jump a peg over an empty hole into the empty hole beyond. Tap both ends, or drag the peg.',
  ruleAdd: 'A new peg fills the hole you jump over.',
  aimAnywhere: 'Finish with a single peg to win.',
  aimOneHole: 'Finish with one peg, in the marked hole.',
  aimHoles: 'Finish with pegs in the marked holes only.',
  aimFill: 'Fill every hole but one to win.',
  aimFillAround: 'Fill every hole but the marked one.',
  rulesClose: 'Got it',
  /** `aim` is one of the sentences above. */
  firstJump: (help: FirstJump) => `Jump a peg over another${how(help)}. ${help.aim}`,
  firstReverseJump: (help: FirstJump) =>
    `Jump over an empty hole to fill it${how(help)}. ${help.aim}`,
  /** Under the name of the board. */
  reverseBoard: ({ holes }: { holes: number }) => `Reverse, ${counted(holes, 'hole')}`,

  download: 'Download diagram',
  downloadFailed: 'The diagram could not be made. Check your connection, then reload.',
  yourBest: 'Your best',
  earlierGames: ({ count }: { count: number }) => counted(count, 'earlier game'),
  earlierGame: ({ problem, pegs, lines }: { problem: string; pegs: number; lines: number }) =>
    `${problem}: ${counted(pegs, 'peg')}, ${counted(lines, 'line')}`,

  linkedGame: ({ pegs }: { pegs: number }) => `A linked game, from ${counted(pegs, 'peg')}`,
  linkedResult: ({ pegs }: { pegs: number }) => `One of your results, from ${counted(pegs, 'peg')}`,
  othersKept: 'Your other games are just as you left them.',
  othersKeptMidGame:
    'Your other games are just as you left them. This one counts as a result only if you play it from the beginning.',

  editorTitle: 'Editor',
  editorSubtitle: 'Copy a real board, or invent one',
};
