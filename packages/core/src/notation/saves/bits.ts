// The fields of a saved game, as strings of "0" and "1". See docs/reference/notation.md.

const BITS_PER_DIGIT = 5;

export const fixed = (value: number, width: number): string =>
  value.toString(2).padStart(width, '0');

/** Any count from 0, short when it is small: the Elias gamma code of `value + 1`. */
export function count(value: number): string {
  const binary = (value + 1).toString(2);
  return binary.padStart(2 * binary.length - 1, '0');
}

/** The lengths of the runs of 1 and of 0, in turn. The first may be empty. */
export function runs(flags: Uint8Array): string {
  let bits = '';
  for (let start = 0, flag = 1; start < flags.length; flag ^= 1) {
    let end = start;
    while (flags[end] === flag) end++;
    bits += count(end - start);
    start = end;
  }
  return bits;
}

export const toDigits = (bits: string): string =>
  bits.replace(/.{1,5}/g, (group) => parseInt(group.padEnd(BITS_PER_DIGIT, '0'), 2).toString(32));

/** Reads fields back in the order written. Each method throws if its field is not there. */
export class BitReader {
  private readonly bits: string;
  private at = 0;

  constructor(digits: string) {
    this.bits = digits.replace(/./g, (digit) => fixed(parseInt(digit, 32), BITS_PER_DIGIT));
  }

  fixed(width: number): number {
    if (width < 1 || this.at + width > this.bits.length) throw new RangeError('It ends too soon.');
    return parseInt(this.bits.slice(this.at, (this.at += width)), 2);
  }

  count(most: number): number {
    const zeros = this.bits.indexOf('1', this.at) - this.at;
    const value = this.fixed(2 * zeros + 1) - 1;
    if (value > most) throw new RangeError('A count is too large.');
    return value;
  }

  runs(length: number): Uint8Array {
    const flags = new Uint8Array(length);
    for (let start = 0, flag = 1; start < length; flag ^= 1) {
      flags.fill(flag, start, (start += this.count(length - start)));
    }
    return flags;
  }

  end(): void {
    if (!/^0{0,4}$/.test(this.bits.slice(this.at))) throw new RangeError('It runs on too long.');
  }
}
