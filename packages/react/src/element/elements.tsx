// Each element turns its own attributes into the props of one component.
import { restart, type Game } from '@peg/core';
import type { ReactElement } from 'react';
import type { FeelOptions } from '../board/Feel.js';
import { PegBoard } from '../board/PegBoard.js';
import { PegProvider } from '../provider/PegProvider.js';
import { PegSolitaire, type PegSolitaireProps } from '../solitaire/PegSolitaire.js';
import type { PegStore } from '../store/state.js';
import { loadLater } from '../ui/loadLater.js';
import { readAttribute, readSwitch, wordsOf } from './attributes.js';
import { PegElement, type SharedProps } from './PegElement.js';

const ReplayView = loadLater(async () => (await import('../replay/ReplayView.js')).ReplayView);

/** The attributes of the elements that can be played. */
const PLAY_ATTRIBUTES = ['storage-key', 'sound', 'vibration', 'jump-runs'];

const playProps = (element: Element): FeelOptions & { storageKey?: string } => ({
  storageKey: readAttribute(element, 'storage-key', String),
  sound: readSwitch(element, 'sound'),
  vibration: readSwitch(element, 'vibration'),
  jumpRuns: readSwitch(element, 'jump-runs'),
});

/** `<peg-solitaire>`: the whole game. */
export class PegSolitaireElement extends PegElement {
  static override observedAttributes = [
    ...PegElement.observedAttributes,
    ...PLAY_ATTRIBUTES,
    'controls',
    'boards',
    'variants',
    'coach',
  ];

  protected view(store: PegStore, props: SharedProps): ReactElement {
    return (
      <PegSolitaire
        {...props}
        {...playProps(this)}
        store={store}
        controls={readAttribute(this, 'controls', wordsOf) as PegSolitaireProps['controls']}
        boards={readAttribute(this, 'boards', wordsOf)}
        variants={readAttribute(this, 'variants', wordsOf) as PegSolitaireProps['variants']}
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
    ...PLAY_ATTRIBUTES,
    'read-only',
    'marks',
  ];

  protected view(store: PegStore, props: SharedProps): ReactElement {
    return (
      <PegBoard
        {...props}
        {...playProps(this)}
        store={store}
        marks={readAttribute(this, 'marks', JSON.parse)}
        readOnly={readSwitch(this, 'read-only')}
      />
    );
  }
}

/** `<peg-replay>`: a game to step through. */
export class PegReplayElement extends PegElement {
  static override observedAttributes = [...PegElement.observedAttributes, 'speed', 'marks'];

  protected override firstGame(): Game {
    return restart(super.firstGame());
  }

  protected view(store: PegStore, { messages, onGameChange, ...props }: SharedProps): ReactElement {
    return (
      <PegProvider store={store} messages={messages} onGameChange={onGameChange}>
        <ReplayView
          {...props}
          speed={readAttribute(this, 'speed', Number)}
          marks={readAttribute(this, 'marks', JSON.parse)}
        />
      </PegProvider>
    );
  }
}
