import { useState, type ComponentType } from 'react';
import { useHydrated } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

/**
 * A hook for code that is fetched once its user has mounted and wants it. It gives undefined until then, and for
 * good if the fetch fails. React's own `lazy` would suspend on the server, and throw at the host.
 */
export function hookToLoad<Loaded>(
  load: () => Promise<Loaded>,
): (wanted?: boolean) => Loaded | undefined {
  let known: Loaded | undefined;
  return function useLoaded(wanted = true) {
    // What has loaded before is there at once, unless the server's markup must be matched first.
    const hydrated = useHydrated();
    const [loaded, setLoaded] = useState(() => (hydrated ? known : undefined));
    useBrowserLayoutEffect(() => {
      if (!wanted) return;
      load().then(
        (value) => setLoaded(() => (known = value)),
        () => undefined,
      );
    }, [wanted]);
    return loaded;
  };
}

/** A component whose code is fetched when it mounts, and which is left out if that fails. */
export function loadQuietly<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const useComponent = hookToLoad(load);
  return function Later(props) {
    const Loaded = useComponent();
    return Loaded ? <Loaded {...props} /> : null;
  };
}
