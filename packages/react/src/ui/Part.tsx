import {
  forwardRef,
  type AriaAttributes,
  type CSSProperties,
  type HTMLAttributes,
  type ReactElement,
} from 'react';
import { propError, rejectUnknownProps } from '../provider/gameProps.js';

/** What every visible component takes, besides `ref` and any `data-*` attribute. */
export interface PartProps extends AriaAttributes {
  id?: string;
  className?: string;
  style?: CSSProperties;
  /** Default: the nearest `data-peg-theme` attribute, or else `wood`. */
  theme?: 'wood' | 'marble' | 'plain';
  /** Default: the nearest `data-peg-scheme` attribute, or else the device's setting. */
  colorScheme?: 'light' | 'dark';
}

export function checkChoice(prop: string, value: unknown, choices: readonly unknown[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw propError(`"${prop}" cannot take ${JSON.stringify(value)}. Use ${choices.join(', ')}.`);
}

interface Props extends HTMLAttributes<HTMLDivElement> {
  /** The component's name, for errors. */
  component: string;
  /** The host's props that the component did not use itself. */
  host: PartProps;
}

/** The root element of a visible component. It carries the theme and the host's attributes. */
export const Part = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(function Part(
  { component, host, ...own },
  ref,
): ReactElement {
  const { className, theme, colorScheme, ...attributes } = host;
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  rejectUnknownProps(
    component,
    given.map(([name]) => name).filter((name) => !/^(id$|style$|aria-|data-)/.test(name)),
  );
  checkChoice('theme', theme, ['wood', 'marble', 'plain']);
  checkChoice('colorScheme', colorScheme, ['light', 'dark']);
  return (
    <div
      {...own}
      data-peg-theme={theme}
      data-peg-scheme={colorScheme}
      {...Object.fromEntries(given)}
      className={['peg-part', own.className, className].filter(Boolean).join(' ')}
      ref={ref}
    />
  );
});
