/** What `onStorageProblem` receives. */
export interface StorageProblem {
  /** `unavailable` means that the game cannot be saved. Later releases may add values. */
  readonly problem: 'damaged' | 'newer' | 'unavailable';
  readonly storageKey: string;
  /** The text that could not be read. */
  readonly text?: string;
  /** Where that text is now. Absent if there was no room to copy it, so that it stays put. */
  readonly setAsideKey?: string;
  /** What the browser threw, for `unavailable`. */
  readonly error?: unknown;
}
