import '@peg/react/styles.css';
import type { Preview, StoryContext } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import { Actor } from '../packages/react/test/storySteps.tsx';
import './preview.css';
import { tidyPropsTable } from './propsTable.ts';
import { stepsOf, storyCode } from './storyCode.ts';

// Some stories wait for the solver.
configure({ asyncUtilTimeout: 20_000 });

const preview: Preview = {
  tags: ['autodocs'],
  argTypesEnhancers: [tidyPropsTable],
  async afterEach(context) {
    if (import.meta.env.MODE === 'test') await (await import('./checkCode.tsx')).checkCode(context);
  },
  parameters: {
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    docs: {
      codePanel: true,
      source: {
        type: 'dynamic',
        language: 'tsx',
        transform: (_: string, context: StoryContext) => storyCode(context),
      },
    },
    options: {
      // The whole game, then its parts, then the coach.
      storySort: {
        order: [
          'PegSolitaire',
          'PegBoard',
          'PegProvider',
          'ControlPanel',
          'GameMessage',
          'PegCup',
          'Saving',
          'PegEditor',
        ],
      },
    },
  },
  initialGlobals: { theme: 'wood', scheme: 'light' },
  globalTypes: {
    theme: {
      toolbar: { icon: 'paintbrush', items: ['wood', 'marble', 'plain'], dynamicTitle: true },
    },
    scheme: { toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true } },
  },
  decorators: [
    // These props are read once, so a control that changes one must start the story again.
    (Story, { args }) => <Story key={JSON.stringify([args.defaultGame, args.defaultCoach])} />,
    (Story, context) => (
      <div
        className="story-page"
        data-peg-theme={context.globals.theme}
        data-peg-scheme={context.globals.scheme}
        style={{ maxWidth: context.parameters.pageWidth }}
      >
        <Story />
        {context.viewMode === 'docs' && (
          <Actor steps={stepsOf(context)} canvasElement={context.canvasElement} />
        )}
      </div>
    ),
  ],
};

export default preview;
