import { namedBoardIds } from '@peg/core';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { Check, Choice } from '../site/fields.tsx';
import { SCHEMES, THEMES } from '../storage/settings.ts';
import { CONTROLS, type Options } from './example.ts';

const BOARDS = ['triangle-5', 'triangle-8', ...namedBoardIds];

interface Props {
  options: Options;
  onChange: (change: Partial<Options>) => void;
}

export function OptionsForm({ options, onChange }: Props): ReactElement {
  const { developers, settings } = useWords();
  const whole = options.component === 'PegSolitaire';
  return (
    <div className="card options">
      <Choice
        legend={developers.component}
        options={['PegSolitaire', 'PegBoard']}
        value={options.component}
        onChange={(component) => onChange({ component })}
      />
      <label className="field">
        {developers.board}
        <select value={options.board} onChange={(event) => onChange({ board: event.target.value })}>
          {BOARDS.map((board) => (
            <option key={board}>{board}</option>
          ))}
        </select>
      </label>
      <Choice
        legend={settings.theme}
        names={settings.themes}
        options={THEMES}
        value={options.theme}
        onChange={(theme) => onChange({ theme })}
      />
      <Choice
        legend={developers.scheme}
        names={settings.schemes}
        options={SCHEMES}
        value={options.scheme}
        onChange={(scheme) => onChange({ scheme })}
      />
      <fieldset>
        <legend>{developers.options}</legend>
        <Check
          checked={options.showHoleNames}
          onChange={(showHoleNames) => onChange({ showHoleNames })}
        >
          {developers.holeNames}
        </Check>
        <Check checked={options.saved} onChange={(saved) => onChange({ saved })}>
          {developers.saved}
        </Check>
        {!whole && (
          <Check checked={options.readOnly} onChange={(readOnly) => onChange({ readOnly })}>
            {developers.readOnly}
          </Check>
        )}
      </fieldset>
      {whole && (
        <fieldset className="columns">
          <legend>{developers.controls}</legend>
          {CONTROLS.map((name) => (
            <Check
              key={name}
              checked={options.controls.includes(name)}
              onChange={(wanted) =>
                onChange({
                  controls: CONTROLS.filter((other) =>
                    other === name ? wanted : options.controls.includes(other),
                  ),
                })
              }
            >
              {name}
            </Check>
          ))}
        </fieldset>
      )}
    </div>
  );
}
