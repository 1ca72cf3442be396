// Loading this module defines the custom elements. The build bundles it with all that it needs.
import type { GameChange } from '../store/state.js';
import { adaptPreact } from './adaptPreact.js';
import { PegBoardElement, PegReplayElement, PegSolitaireElement } from './elements.js';

export type { PegBoardElement, PegReplayElement, PegSolitaireElement };

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire': PegSolitaireElement;
    'peg-board': PegBoardElement;
    'peg-replay': PegReplayElement;
  }
  interface GlobalEventHandlersEventMap {
    gamechange: CustomEvent<GameChange>;
  }
}

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags this way.
  namespace JSX {
    type PegTags = Record<`peg-${'solitaire' | 'board' | 'replay'}`, Record<string, unknown>>;
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    interface IntrinsicElements extends PegTags {}
  }
}

const ELEMENTS = {
  'peg-solitaire': PegSolitaireElement,
  'peg-board': PegBoardElement,
  'peg-replay': PegReplayElement,
};

adaptPreact();
for (const [tag, element] of Object.entries(ELEMENTS)) {
  // A server has no registry, and a page may load the script twice.
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
