import { parseGame, serializeGame, type Game, type PegError } from '@peg/core';
import type { StorageProblem } from '../store/StorageProblem.js';

/** One key of localStorage. It never writes over a text that it cannot read. */
export class SaveSlot {
  /** The readable text last seen under the key, which needs no second check. */
  text: string | null = null;
  private readonly storageKey: string;
  private readonly onProblem: (problem: StorageProblem) => void;

  constructor(storageKey: string, onProblem: (problem: StorageProblem) => void) {
    this.storageKey = storageKey;
    this.onProblem = onProblem;
  }

  read(): Game | undefined {
    const text = this.attempt(() => localStorage.getItem(this.storageKey));
    return typeof text === 'string' ? this.open(text).game : undefined;
  }

  /** Whether the game is now stored. */
  write(game: Game): boolean {
    // Another tab, perhaps of a newer version, may have written since we last looked.
    const found = this.attempt(() => localStorage.getItem(this.storageKey));
    if (found === undefined) return false;
    if (found !== null && found !== this.text && this.open(found).blocked) return false;
    const stored = this.attempt(() => {
      const text = serializeGame(game);
      localStorage.setItem(this.storageKey, text);
      return (this.text = text);
    });
    return stored !== undefined;
  }

  /** `blocked` means that the text is unreadable and could not be moved out of the way. */
  private open(text: string): { game?: Game; blocked?: boolean } {
    try {
      const game = parseGame(text);
      this.text = text;
      return { game };
    } catch (error) {
      const problem = (error as PegError).code === 'newer-version' ? 'newer' : 'damaged';
      const { storageKey } = this;
      const setAsideKey = setAside(storageKey, text);
      this.onProblem({ problem, storageKey, text, ...(setAsideKey && { setAsideKey }) });
      return { blocked: !setAsideKey };
    }
  }

  private attempt<Value>(access: () => Value): Value | undefined {
    try {
      return access();
    } catch (error) {
      this.onProblem({ problem: 'unavailable', storageKey: this.storageKey, error });
      return undefined;
    }
  }
}

/** Moves a text to the first numbered key that is free or already holds it, if there is room. */
function setAside(storageKey: string, text: string): string | undefined {
  try {
    for (let number = 1; ; number++) {
      const key = `${storageKey}:set-aside:${number}`;
      const held = localStorage.getItem(key);
      if (held !== null && held !== text) continue;
      localStorage.setItem(key, text);
      localStorage.removeItem(storageKey);
      return key;
    }
  } catch {
    return undefined;
  }
}
