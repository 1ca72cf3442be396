import { useId, type ReactElement, type ReactNode } from 'react';

interface ChoiceProps<Option extends string> {
  legend: string;
  options: readonly Option[];
  /** Default: the options themselves. */
  names?: Record<Option, string>;
  value: Option;
  onChange: (value: Option) => void;
}

/** One of a few words. */
export function Choice<Option extends string>(props: ChoiceProps<Option>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      <div className="tabs">
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {props.names?.[option] ?? option}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Check({ checked, onChange, children }: CheckProps): ReactElement {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
