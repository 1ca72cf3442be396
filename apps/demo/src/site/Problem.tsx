import { Component, type ReactElement, type ReactNode } from 'react';
import { getWords, useWords } from '../messages/words.ts';
import { Title } from './Page.tsx';

const LONGEST_DETAIL = 160;

interface Props {
  title: string;
  reason: string;
  /** The text at fault, which may come from anyone. */
  detail?: string;
  children?: ReactNode;
}

/** Stands in for a page that cannot be shown. */
export function Problem({ title, reason, detail, children }: Props): ReactElement {
  const { site } = useWords();
  return (
    <div className="problem">
      <div role="alert">
        <Title>{title}</Title>
        <p className="lead">{reason}</p>
      </div>
      {detail && (
        <p className="quoted" dir="auto">
          {detail.length > LONGEST_DETAIL ? `${detail.slice(0, LONGEST_DETAIL)}…` : detail}
        </p>
      )}
      <p className="quiet">{site.gamesAreSafe}</p>
      <div className="row">
        <a className="button primary" href="#/">
          {site.backToGame}
        </a>
        {children}
      </div>
    </div>
  );
}

/** Keeps the header and the way home when a page fails to load or to render. */
export class PageBoundary extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const { site } = getWords();
    return (
      <Problem title={site.failedTitle} reason={site.failedReason}>
        <button type="button" className="button" onClick={() => location.reload()}>
          {site.reload}
        </button>
      </Problem>
    );
  }
}
