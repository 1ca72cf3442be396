import { traditionalBoardIds } from '@peg/core';
import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { Check, Choice } from '../site/fields.tsx';
import { SCHEMES, THEMES } from '../storage/settings.ts';
import { CONTROLS, hasDiagonals, VARIANTS, type Options } from './example.ts';

const BOARDS = [...traditionalBoardIds, 'triangle-8'].sort();

interface Props {
  options: Options;
  onChange: (change: Partial<Options>) => void;
}

export function OptionsForm({ options, onChange }: Props): ReactElement {
  const { developers, settings, library } = useWords();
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
        {hasDiagonals(options.board) && (
          <Check checked={options.diagonal} onChange={(diagonal) => onChange({ diagonal })}>
            {library.diagonalSwitch}
          </Check>
        )}
        <Check checked={options.reverse} onChange={(reverse) => onChange({ reverse })}>
          {library.reverseSwitch}
        </Check>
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
        <>
          <Names
            legend={developers.controls}
            className="columns"
            all={CONTROLS}
            chosen={options.controls}
            onChange={(controls) => onChange({ controls })}
          />
          <Names
            legend={developers.variants}
            all={VARIANTS}
            chosen={options.variants}
            onChange={(variants) => onChange({ variants })}
          />
        </>
      )}
    </div>
  );
}

interface NamesProps<Name> {
  legend: string;
  className?: string;
  all: Name[];
  chosen: Name[];
  onChange: (chosen: Name[]) => void;
}

/** A box for each name that a list prop may hold. */
function Names<Name extends string>({
  legend,
  className,
  all,
  chosen,
  onChange,
}: NamesProps<Name>): ReactElement {
  return (
    <fieldset className={className}>
      <legend>{legend}</legend>
      {all.map((name) => (
        <Check
          key={name}
          checked={chosen.includes(name)}
          onChange={(wanted) =>
            onChange(all.filter((other) => (other === name ? wanted : chosen.includes(other))))
          }
        >
          {name}
        </Check>
      ))}
    </fieldset>
  );
}
