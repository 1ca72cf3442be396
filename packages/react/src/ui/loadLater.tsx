import type { ComponentType, ReactElement } from 'react';
import { coachPanelMessages } from '../messages/coachPanels.js';
import { useMessages } from '../messages/useMessages.js';
import { loadQuietly } from './loadQuietly.js';

function LoadFailed(): ReactElement {
  return (
    <p className="peg-card peg-detail" role="alert">
      {useMessages(coachPanelMessages).panelFailed}
    </p>
  );
}

/** A panel whose code is fetched when it mounts. If that fails, a note takes its place. */
export function loadLater<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return loadQuietly(() => load().catch(() => LoadFailed));
}
