import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { coachPanelMessages } from '../messages/coachPanels.js';
import { useMessages } from '../messages/useMessages.js';

function LoadFailed(): ReactElement {
  return (
    <p className="peg-card peg-detail" role="alert">
      {useMessages(coachPanelMessages).panelFailed}
    </p>
  );
}

/**
 * A component whose code is fetched when it mounts. React's own `lazy` would suspend on the server,
 * and throw a failed fetch at the host.
 */
export function loadLater<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function Later(props) {
    const [Loaded, setLoaded] = useState<ComponentType<Props>>();
    useEffect(() => {
      void load()
        .catch(() => LoadFailed)
        .then((component) => setLoaded(() => component));
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
