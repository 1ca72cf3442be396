// The props tables come from the components' types and comments. This sorts their rows, and leaves
// a control only where it can give nothing but valid values.
import { createGame, namedBoardIds } from '@peg/core';
import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';

type Row = Partial<StrictInputType>;

const BOARDS = ['triangle-4', 'triangle-5', 'triangle-8', 'triangle-30', ...namedBoardIds];

const boardControl: Row = {
  control: { type: 'select' },
  options: BOARDS,
  mapping: Object.fromEntries(BOARDS.map((board) => [board, createGame({ board })])),
};

/** A prop's comment may end with its default, as in "Default: all." */
const DEFAULT = /\s*Default: (.{1,24})\.$/s;

export const tidyPropsTable: ArgTypesEnhancer = ({ argTypes, initialArgs, parameters }) => {
  const takesArgs = parameters.storySource?.body.includes('{...args}');

  function controlOf(name: string, { type, control }: Row): Row {
    if (!takesArgs) return { control: false };
    if (control !== undefined) return {};
    if (name === 'defaultGame' && !initialArgs.game) return boardControl;
    // With a prop such as `coach`, the host keeps the state, which a control cannot do.
    const isControlled = `default${name[0].toUpperCase()}${name.slice(1)}` in argTypes;
    const isChoice = typeof type === 'object' && ['boolean', 'enum'].includes(type.name);
    return isChoice && !isControlled ? {} : { control: false };
  }

  function tidy(name: string, row: Row): Row {
    const byDefault = row.description?.match(DEFAULT)?.[1].replaceAll('`', '');
    return {
      ...row,
      ...controlOf(name, row),
      description: row.description?.replace(DEFAULT, ''),
      table: {
        ...row.table,
        ...(byDefault && { defaultValue: { summary: byDefault } }),
        category: /^on[A-Z]/.test(name) ? 'Events' : 'Props',
      },
    };
  }

  return Object.fromEntries(
    Object.entries(argTypes).map(([name, row]) => [name, { ...tidy(name, row), name }]),
  );
};
