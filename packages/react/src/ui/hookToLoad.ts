import { useState } from 'react';
import { useHydrated } from '../store/context.js';
import { useBrowserLayoutEffect } from '../store/useBrowserLayoutEffect.js';

/**
 * A hook for code that is fetched once its user has mounted. It gives undefined until then, and for
 * good if the fetch fails. React's own `lazy` would suspend on the server, and throw at the host.
 */
export function hookToLoad<Loaded>(load: () => Promise<Loaded>): () => Loaded | undefined {
  let known: Loaded | undefined;
  return function useLoaded() {
    // What has loaded before is there at once, unless the server's markup must be matched first.
    const hydrated = useHydrated();
    const [loaded, setLoaded] = useState(() => (hydrated ? known : undefined));
    useBrowserLayoutEffect(() => {
      load().then(
        (value) => setLoaded(() => (known = value)),
        () => undefined,
      );
    }, []);
    return loaded;
  };
}
