import { useEffect, useState, type ComponentType } from 'react';

/**
 * A component whose code is fetched when it mounts, and which is left out if that fails. React's
 * own `lazy` would suspend on the server, and throw a failed fetch at the host.
 */
export function loadQuietly<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function Later(props) {
    const [Loaded, setLoaded] = useState<ComponentType<Props>>();
    useEffect(() => {
      load().then(
        (component) => setLoaded(() => component),
        () => undefined,
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
