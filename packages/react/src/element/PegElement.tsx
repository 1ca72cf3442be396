// What the three elements share: a shadow root with the styles, a game, and a place for errors.
import { parseGame, type Game } from '@peg/core';
import type { ReactElement } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import type { Messages } from '../messages/Messages.js';
import { createPegStore } from '../store/createPegStore.js';
import type { GameChange, PegStore } from '../store/state.js';
import type { PartProps } from '../ui/Part.js';
import {
  GAME_ATTRIBUTES,
  lacksReaders,
  loadReaders,
  readAttribute,
  readGame,
  readSwitch,
} from './attributes.js';
import styles from './element.css?inline';
import { ErrorBoundary, ErrorNote } from './ErrorNote.js';
import { lacksLocale, loadLocale, localeOf } from './locales.js';

/** The props that every element gives its component. */
export interface SharedProps extends Pick<PartProps, 'theme' | 'colorScheme'> {
  showHoleNames: boolean;
  messages?: Partial<Messages>;
  onGameChange: (change: GameChange) => void;
}

// On a server the module loads and defines nothing.
const Base = globalThis.HTMLElement ?? Object;

let styleSheet: CSSStyleSheet | undefined;

/** One sheet serves every element. Unlike a `<style>`, it needs no leave from a security policy. */
function sharedStyleSheet(): CSSStyleSheet {
  if (!styleSheet) (styleSheet = new CSSStyleSheet()).replaceSync(styles);
  return styleSheet;
}

export abstract class PegElement extends Base {
  static observedAttributes = [
    ...GAME_ATTRIBUTES,
    'theme',
    'color-scheme',
    'show-hole-names',
    'lang',
  ];

  #root?: Root;
  #store?: PegStore;
  #messages?: Partial<Messages>;
  /** Whether the game's attributes have changed since the store last took them. */
  #isStale = true;
  #isRenderDue = false;

  /** The component to show. It may throw for a bad attribute. */
  protected abstract view(store: PegStore, props: SharedProps): ReactElement;

  /** The game that the attributes ask for. */
  protected firstGame(): Game {
    return readGame(this);
  }

  /** Resolves when `game` and `store` can be read. Only `diagram` and `jumps` make it wait. */
  get ready(): Promise<void> {
    return lacksReaders(this) ? loadReaders() : Promise.resolve();
  }

  /** The element's store, for `undo()`, `hint()` and the rest. Throws if an attribute is bad. */
  get store(): PegStore {
    if (this.#isStale) this.#load(this.firstGame());
    return this.#store!;
  }

  /** The game as it stands. Set it to a game, or to a saved game's text, to load that. */
  get game(): Game {
    return this.store.getState().game;
  }

  // Vue and React set a property where there is one, so this also takes the attribute's text.
  set game(game: Game | string) {
    this.#load(typeof game === 'string' ? parseGame(game) : game);
    this.renderSoon();
  }

  /** Replaces any of the strings, in English or in the language that `lang` names. */
  get messages(): Partial<Messages> | undefined {
    return this.#messages;
  }

  set messages(messages: Partial<Messages> | undefined) {
    this.#messages = messages;
    this.renderSoon();
  }

  connectedCallback(): void {
    if (!this.shadowRoot) {
      this.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sharedStyleSheet()];
      this.#takeEarlyProperties();
    }
    this.renderSoon();
  }

  disconnectedCallback(): void {
    this.renderSoon();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (GAME_ATTRIBUTES.includes(name)) this.#isStale = true;
    this.renderSoon();
  }

  #load(game: Game): void {
    this.#store ??= createPegStore({ defaultGame: game });
    // Before the change is announced, because a listener may read `game`.
    this.#isStale = false;
    this.#store.getState().load(game);
  }

  /** A property that a page set before this script loaded would hide the setter for good. */
  #takeEarlyProperties(): void {
    for (const [name, value] of Object.entries(this)) {
      if (!(name in Object.getPrototypeOf(this))) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Waits a moment, so that attributes set together are read together, and a move is no removal. */
  protected renderSoon(): void {
    if (this.#isRenderDue) return;
    this.#isRenderDue = true;
    queueMicrotask(() => {
      this.#isRenderDue = false;
      if (this.isConnected) {
        this.#render();
      } else {
        this.#store?.getState().stop();
        this.#root?.unmount();
        this.#root = undefined;
      }
    });
  }

  #render(): void {
    const root = (this.#root ??= createRoot(this.shadowRoot!));
    if (lacksLocale(this)) return void loadLocale(this).then(() => this.renderSoon());
    if (!lacksReaders(this)) return root.render(this.#content());
    loadReaders().then(
      () => this.renderSoon(),
      (error: Error) => this.#root?.render(<ErrorNote tag={this.localName} error={error} />),
    );
  }

  #content(): ReactElement {
    const locale = localeOf(this);
    try {
      const view = this.view(this.store, {
        theme: readAttribute(this, 'theme', String) as PartProps['theme'],
        colorScheme: readAttribute(this, 'color-scheme', String) as PartProps['colorScheme'],
        showHoleNames: readSwitch(this, 'show-hole-names'),
        messages: locale ? { ...locale, ...this.#messages } : this.#messages,
        onGameChange: (detail) =>
          this.dispatchEvent(
            new CustomEvent('gamechange', { detail, bubbles: true, composed: true }),
          ),
      });
      return <ErrorBoundary tag={this.localName}>{view}</ErrorBoundary>;
    } catch (error) {
      return <ErrorNote tag={this.localName} error={error as Error} />;
    }
  }
}
