// One set of options gives both the live preview's props and the code beside it.
import { createGame } from '@peg/core';
import type { ControlName, PanelName, PegBoardProps, PegSolitaireProps } from '@peg/react';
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

export interface Options {
  component: 'PegSolitaire' | 'PegBoard';
  board: string;
  theme: Settings['theme'];
  scheme: Settings['scheme'];
  showHoleNames: boolean;
  saved: boolean;
  readOnly: boolean;
  controls: (ControlName | PanelName)[];
}

type Props = PegSolitaireProps & PegBoardProps;

/** The props that differ from their defaults. */
export function propsOf(options: Options): Props {
  const { component, board, theme, scheme, showHoleNames, saved, readOnly, controls } = options;
  const whole = component === 'PegSolitaire';
  return {
    ...(board !== 'triangle-5' && { defaultGame: createGame({ board }) }),
    ...(theme !== 'wood' && { theme }),
    ...(scheme !== 'auto' && { colorScheme: scheme }),
    ...(showHoleNames && { showHoleNames }),
    ...(saved && { storageKey: `my-${board}-game` }),
    ...(!whole && readOnly && { readOnly }),
    ...(whole && controls.length < CONTROLS.length && { controls }),
  };
}

export function codeOf(options: Options): string {
  const { component, board } = options;
  const props = propsOf(options);
  const attributes = Object.entries(props).map(([name, value]) => {
    if (name === 'defaultGame') return `${name}={createGame({ board: '${board}' })}`;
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

export function solverCodeOf({ board }: Options): string {
  return [
    "import { createGame, formatJumps, solve } from '@peg/core';",
    '',
    `const game = createGame({ board: '${board}' });`,
    'const result = await solve(game.start);',
    "if (result.status === 'solved') console.log(formatJumps(result.jumps));",
  ].join('\n');
}
