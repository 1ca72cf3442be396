import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useWords } from '../messages/words.ts';

/** The page's heading, which also names the browser's tab. */
export function Title({ children }: { children: string }): ReactElement {
  const { site } = useWords();
  useEffect(() => {
    document.title = site.tabTitle({ page: children });
  }, [site, children]);
  return <h1>{children}</h1>;
}

interface Props {
  title: string;
  lead: string;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, lead, narrow, children }: Props): ReactElement {
  return (
    <div className={narrow ? 'page page-narrow' : 'page'}>
      <div>
        <Title>{title}</Title>
        <p className="lead">{lead}</p>
      </div>
      {children}
    </div>
  );
}

interface ScreenProps {
  title: string;
  subtitle: string;
  /** Buttons and links, which on a phone take the place of the bar's own. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A page that fills the window and never scrolls. On a phone its heading lies in the bar. */
export function Screen({ title, subtitle, actions, children }: ScreenProps): ReactElement {
  return (
    <div className="screen">
      <div className="screen-heading">
        <hgroup>
          <Title>{title}</Title>
          <p className="quiet">{subtitle}</p>
        </hgroup>
        {actions}
      </div>
      {children}
    </div>
  );
}

export function Loading({ text }: { text?: string }): ReactElement {
  const { site } = useWords();
  return (
    <p className="loading quiet" role="status">
      {text ?? site.loading}
    </p>
  );
}
