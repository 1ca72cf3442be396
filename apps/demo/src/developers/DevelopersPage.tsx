import { PegBoard, PegSolitaire } from '@peg/react';
import { useState, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { Page } from '../site/Page.tsx';
import { useSettings } from '../storage/settings.ts';
import { Code } from './Code.tsx';
import { codeOf, nameOf, propsOf, solverCodeOf, type Options } from './example.ts';
import { OptionsForm } from './OptionsForm.tsx';

export default function DevelopersPage(): ReactElement {
  const { developers, library } = useWords();
  const [options, setOptions] = useState<Options>(() => ({
    component: 'PegSolitaire',
    board: 'english',
    diagonal: false,
    reverse: false,
    theme: useSettings.getState().theme,
    scheme: 'auto',
    showHoleNames: false,
    saved: false,
    readOnly: false,
    controls: ['undo', 'redo', 'reset', 'hint', 'solve', 'count', 'coach'],
    variants: [],
  }));
  const Preview = options.component === 'PegBoard' ? PegBoard : PegSolitaire;
  return (
    <Page title={developers.title} lead={developers.lead}>
      <div className="playground">
        <OptionsForm
          options={options}
          onChange={(change) => setOptions({ ...options, ...change })}
        />
        {/* The default theme, so that the site's own does not reach into the example. */}
        <section className="preview" aria-label={developers.preview} data-peg-theme="wood">
          {/* `defaultGame` is read once, so another game needs another instance. */}
          <Preview
            key={`${nameOf(options)} ${options.saved}`}
            {...propsOf(options)}
            messages={library}
          />
        </section>
        <Code title="Game.tsx" code={codeOf(options)} />
      </div>
      <div className="pair">
        <section>
          <h2>{developers.storybookTitle}</h2>
          <p className="quiet">{developers.storybookLead}</p>
          <a className="button primary" href="./storybook/">
            {developers.openStorybook}
          </a>
        </section>
        <Code title={developers.solverCode} code={solverCodeOf(options)} />
      </div>
    </Page>
  );
}
