// One set of options gives both the live preview's props and the code beside it.
import { createGame, getBoard, type GameSetup } from '@peg/core';
import type {
  ControlName,
  PanelName,
  PegBoardProps,
  PegSolitaireProps,
  VariantName,
} from '@peg/react';
import type { Settings } from '../storage/settings.ts';

export const CONTROLS: (ControlName | PanelName)[] = [
  'undo',
  'redo',
  'reset',
  'start',
  'hint',
  'solve',
  'quit',
  'boards',
  'size',
  'count',
  'coach',
  'review',
  'guide',
  'back',
  'moves',
];

export const VARIANTS: VariantName[] = ['families', 'diagonal', 'reverse'];

export interface Options {
  component: 'PegSolitaire' | 'PegBoard';
  board: string;
  /** It has no effect on a triangular lattice. */
  diagonal: boolean;
  reverse: boolean;
  theme: Settings['theme'];
  scheme: Settings['scheme'];
  showHoleNames: boolean;
  saved: boolean;
  readOnly: boolean;
  controls: (ControlName | PanelName)[];
  variants: VariantName[];
}

type Props = PegSolitaireProps & PegBoardProps;

export const hasDiagonals = (board: string): boolean => getBoard(board).lattice === 'square';

function setupOf({ board, diagonal, reverse }: Options): GameSetup {
  return {
    board: diagonal && hasDiagonals(board) ? `${board}-diagonal` : board,
    ...(reverse && { direction: 'reverse' }),
  };
}

/** The same for two sets of options exactly when they begin the same game. */
export const nameOf = (options: Options): string => Object.values(setupOf(options)).join('-');

function gameCodeOf(options: Options): string {
  const fields = Object.entries(setupOf(options)).map(([name, value]) => `${name}: '${value}'`);
  return `createGame({ ${fields.join(', ')} })`;
}

/** The props that differ from their defaults. */
export function propsOf(options: Options): Props {
  const { component, theme, scheme, showHoleNames, saved, readOnly, controls, variants } = options;
  const whole = component === 'PegSolitaire';
  const name = nameOf(options);
  return {
    ...(name !== 'triangle-5' && { defaultGame: createGame(setupOf(options)) }),
    ...(theme !== 'wood' && { theme }),
    ...(scheme !== 'auto' && { colorScheme: scheme }),
    ...(showHoleNames && { showHoleNames }),
    ...(saved && { storageKey: `my-${name}-game` }),
    ...(!whole && readOnly && { readOnly }),
    ...(whole && controls.length < CONTROLS.length && { controls }),
    ...(whole && variants.length > 0 && { variants }),
  };
}

export function codeOf(options: Options): string {
  const { component } = options;
  const props = propsOf(options);
  const attributes = Object.entries(props).map(([name, value]) => {
    if (name === 'defaultGame') return `${name}={${gameCodeOf(options)}}`;
    if (Array.isArray(value)) return `${name}={[${value.map((item) => `'${item}'`).join(', ')}]}`;
    return value === true ? name : `${name}="${value}"`;
  });
  const element =
    attributes.length === 0
      ? [`  return <${component} />;`]
      : [
          '  return (',
          `    <${component}`,
          ...attributes.map((attribute) => `      ${attribute}`),
          '    />',
          '  );',
        ];
  return [
    ...(props.defaultGame ? ["import { createGame } from '@peg/core';"] : []),
    `import { ${component} } from '@peg/react';`,
    `import '@peg/react/${component === 'PegBoard' ? 'board' : 'styles'}.css';`,
    '',
    'export function Game() {',
    ...element,
    '}',
  ].join('\n');
}

export function solverCodeOf(options: Options): string {
  return [
    "import { createGame, formatJumps, solve } from '@peg/core';",
    '',
    `const game = ${gameCodeOf(options)};`,
    `const result = await solve(game.start${options.reverse ? ", { direction: 'reverse' }" : ''});`,
    "if (result.status === 'solved') console.log(formatJumps(result.jumps));",
  ].join('\n');
}
