// Each element turns its own attributes into the props of one component.
import type { ReactElement } from 'react';
import { PegBoard } from '../board/PegBoard.js';
import { PegSolitaire, type PegSolitaireProps } from '../solitaire/PegSolitaire.js';
import type { PegStore } from '../store/state.js';
import { readAttribute, readSwitch, wordsOf } from './attributes.js';
import { PegElement, type SharedProps } from './PegElement.js';

/** `<peg-solitaire>`: the whole game. */
export class PegSolitaireElement extends PegElement {
  static override observedAttributes = [
    ...PegElement.observedAttributes,
    'storage-key',
    'controls',
    'boards',
    'coach',
  ];

  protected view(store: PegStore, props: SharedProps): ReactElement {
    return (
      <PegSolitaire
        {...props}
        store={store}
        storageKey={readAttribute(this, 'storage-key', String)}
        controls={readAttribute(this, 'controls', wordsOf) as PegSolitaireProps['controls']}
        boards={readAttribute(this, 'boards', wordsOf)}
        coach={readSwitch(this, 'coach')}
        onCoachChange={({ coach }) =>
          coach ? this.setAttribute('coach', '') : this.removeAttribute('coach')
        }
      />
    );
  }
}

/** `<peg-board>`: the board alone. */
export class PegBoardElement extends PegElement {
  static override observedAttributes = [
    ...PegElement.observedAttributes,
    'storage-key',
    'read-only',
    'marks',
  ];

  protected view(store: PegStore, props: SharedProps): ReactElement {
    return (
      <PegBoard
        {...props}
        store={store}
        storageKey={readAttribute(this, 'storage-key', String)}
        marks={readAttribute(this, 'marks', JSON.parse)}
        readOnly={readSwitch(this, 'read-only')}
      />
    );
  }
}
