import type { HoleId } from '@peg/core';

/** A mark's colour. `bad` is also dashed and `muted` dotted, so that colour is not the only signal. */
export type MarkTone = 'accent' | 'good' | 'bad' | 'muted';

/** What a badge shows. `veil` dims the peg under a cross, and `diamond` is the sign of a goal. */
export type BadgeSign = 'tick' | 'cross' | 'query' | 'veil' | 'diamond';

/** Something to draw over the pegs. Later releases may add kinds. */
export type Mark = (
  | { readonly kind: 'arrow'; readonly from: HoleId; readonly to: HoleId }
  | { readonly kind: 'ring'; readonly hole: HoleId }
  | {
      readonly kind: 'label';
      readonly hole: HoleId;
      readonly text: string;
      /** Writes it small, under the hole. */
      readonly below?: boolean;
    }
  | { readonly kind: 'region'; readonly holes: readonly HoleId[] }
  | { readonly kind: 'badge'; readonly holes: readonly HoleId[]; readonly sign: BadgeSign }
) & {
  /** Default: `accent`. */
  readonly tone?: MarkTone;
  /** What a screen reader says in place of the usual words. An empty text says nothing. */
  readonly description?: string;
};
