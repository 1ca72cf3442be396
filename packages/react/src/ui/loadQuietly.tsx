import type { ComponentType } from 'react';
import { hookToLoad } from './hookToLoad.js';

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
