import {
  forwardRef,
  version,
  type AriaAttributes,
  type DOMAttributes,
  type HTMLAttributes,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import type { LanguageMessages } from '../messages/language.js';

/** What every visible component takes, besides `ref` and any `data-*` attribute. */
export interface PartProps
  extends
    AriaAttributes,
    Omit<DOMAttributes<HTMLDivElement>, 'children' | 'dangerouslySetInnerHTML'>,
    Pick<
      HTMLAttributes<HTMLDivElement>,
      | 'id'
      | 'className'
      | 'style'
      | 'dir'
      | 'lang'
      | 'title'
      | 'role'
      | 'tabIndex'
      | 'hidden'
      | 'translate'
      | 'slot'
      | 'accessKey'
      | 'draggable'
      | 'suppressHydrationWarning'
    > {
  /** Takes the part out of reach of input and screen readers. */
  inert?: boolean;
  /** Default: the nearest `data-peg-theme` attribute, or else `wood`. */
  theme?: 'wood' | 'marble' | 'plain';
  /** Default: the nearest `data-peg-scheme` attribute, or else the device's setting. */
  colorScheme?: 'light' | 'dark';
}

type Handler = (event: SyntheticEvent) => void;

export interface PartRootProps extends HTMLAttributes<HTMLDivElement> {
  /** The host's props that the component did not use itself. */
  host: PartProps;
  /** For their `lang` and `dir`. Without them, the page's own apply. */
  messages?: Partial<LanguageMessages>;
}

/**
 * The root element of a visible component. It carries the theme, the language and the host's
 * attributes. It uses no hooks, so that a server component can render it.
 */
export const PartRoot = /* @__PURE__ */ forwardRef<HTMLDivElement, PartRootProps>(function PartRoot(
  { host, messages, ...own },
  ref,
): ReactElement {
  const { className, theme, colorScheme, ...attributes } = host;
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);

  function merged(name: string, value: unknown): unknown {
    // React 18 takes `inert` only as text.
    if (name === 'inert' && version.startsWith('18.'))
      return value || value === '' ? '' : undefined;
    const ours = own[name as keyof typeof own];
    if (typeof ours !== 'function') return value;
    return (event: SyntheticEvent) =>
      [value, ours].forEach((handle) => (handle as Handler)?.(event));
  }

  return (
    <div
      lang={messages?.lang}
      dir={messages?.dir}
      {...own}
      data-peg-theme={theme}
      data-peg-scheme={colorScheme}
      {...Object.fromEntries(given.map(([name, value]) => [name, merged(name, value)]))}
      className={['peg-part', own.className, className].filter(Boolean).join(' ')}
      ref={ref}
    />
  );
});
