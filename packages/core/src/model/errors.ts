/** The values that an error's message mentions, by name. */
export type ErrorDetails = Record<string, string | number | string[]>;

/** Bad input. The message names the cause and what is allowed. */
export class PegError extends Error {
  override readonly name = 'PegError';
  /** A stable name for the cause, such as `illegal-jump`. Later releases may add values. */
  readonly code: string;
  /** Every value that the message mentions, for wording it another way. */
  readonly details: ErrorDetails;

  constructor(code: string, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

const LONGEST_QUOTE = 60;

/** Any value as a short text, for an error's details. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Any value as a message should show it: quoted if it is text, and never long. */
export function quote(value: unknown): string {
  return typeof value === 'string' ? `"${shown(value)}"` : shown(value);
}

/** The error for a value of the wrong kind. `expected` begins the sentence. */
export function wrongValue(code: string, expected: string, value: unknown): PegError {
  return new PegError(code, `${expected}, but got ${quote(value)}.`, { value: shown(value) });
}
