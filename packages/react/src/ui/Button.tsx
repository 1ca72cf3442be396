import { useContext, useRef, type ButtonHTMLAttributes, type ReactElement } from 'react';
import { StoreContext } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';
import { passFocusToBoard } from './focus.js';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** An SVG path on a 20 by 20 grid. */
  icon?: string;
  primary?: boolean;
  onClick: () => void;
}

/** It never strands a keyboard: disabled, it keeps the focus, and removed, it passes it on. */
export function Button(props: Props): ReactElement {
  const { icon, primary, disabled, className, onClick, children, ...attributes } = props;
  const store = useContext(StoreContext);
  const ref = useRef<HTMLButtonElement>(null);
  useBrowserLayoutEffect(() => {
    const button = ref.current;
    return () => passFocusToBoard(button, store);
  }, [store]);
  return (
    <button
      // Without this, Safari leaves the focus where it was, and the game's keys would miss.
      tabIndex={0}
      {...attributes}
      ref={ref}
      type="button"
      className={['peg-button', primary && 'peg-primary', className].filter(Boolean).join(' ')}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon && <Icon path={icon} />}
      {/* A translated page replaces text nodes, and React copes only with an only child. */}
      {typeof children === 'string' ? <span>{children}</span> : children}
    </button>
  );
}

export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="peg-icon" viewBox="0 0 20 20" aria-hidden>
      <path d={path} />
    </svg>
  );
}
