import type { ReactElement } from 'react';
import { createPegStore } from '../store/createPegStore.js';
import { useProvider, type PegProviderProps } from './useProvider.js';

export type { PegProviderProps };

/** Gives one game to the components inside it. */
export function PegProvider(props: PegProviderProps): ReactElement {
  return useProvider(props, createPegStore);
}
