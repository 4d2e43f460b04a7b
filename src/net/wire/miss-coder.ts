import { EVEN_ODDS, type BitCoder } from './range-coder.js';

/** Bits in the largest miss. */
const MOST_BITS = 28;
/** Fields that have odds of their own. Any more share the last. A frame has about 200. */
const MOST_FIELDS = 512;
/** Odds that each field has: for whether it missed, and for by how much. */
const HIT_ODDS = 8;
const SIZE_ODDS = { sign: 0, length: 4, digit: 20, count: 32 };

/** How a field's guesses have lately gone. A rounded position that overshot tends to fall short next. */
export const Trend = { right: 0, rightAgain: 1, under: 2, over: 3 };

export function trendAfter(trend: number, miss: number): number {
  if (miss === 0) return trend > Trend.rightAgain ? Trend.right : Trend.rightAgain;
  return miss > 0 ? Trend.under : Trend.over;
}

/** Codes by how much a guess missed, and learns what is usual for each field. */
export class MissCoder {
  private readonly hitOdds = new Uint16Array(MOST_FIELDS * HIT_ODDS).fill(EVEN_ODDS);
  private readonly sizeOdds = new Uint16Array(MOST_FIELDS * SIZE_ODDS.count).fill(EVEN_ODDS);
  private fields = 0;
  /** 1 if the last guess missed. Fields that lie together change together. */
  private hasMissed = 0;

  constructor(private readonly bits: BitCoder) {}

  get isReader(): boolean {
    return this.bits.isReader;
  }

  /** Both ends call it in the same order. */
  newField(): number {
    return Math.min(this.fields++, MOST_FIELDS - 1);
  }

  /** A writer sends `miss` and returns it. A reader ignores it, and returns what was sent. */
  code(miss: number, field: number, trend: number): number {
    const at = field * HIT_ODDS + 2 * trend + this.hasMissed;
    this.hasMissed = this.bits.bit(miss === 0 ? 0 : 1, this.hitOdds, at);
    return this.hasMissed === 0 ? 0 : this.codeSize(miss, field * SIZE_ODDS.count, trend);
  }

  /** The sign, the number of binary digits in unary, and the digits after the first. */
  private codeSize(miss: number, first: number, trend: number): number {
    const { bits, sizeOdds: odds } = this;
    const isNegative = bits.bit(miss >>> 31, odds, first + SIZE_ODDS.sign + trend);
    const given = Math.abs(miss);
    const lengthAt = (digits: number) =>
      first + Math.min(SIZE_ODDS.length + digits, SIZE_ODDS.digit - 1);
    let digits = 0;
    while (bits.bit(given >> (digits + 1) === 0 ? 0 : 1, odds, lengthAt(digits)) === 1)
      if (++digits >= MOST_BITS) throw new RangeError('A number in a frame is too large');
    let size = 1;
    while (digits-- > 0) {
      const at = first + Math.min(SIZE_ODDS.digit + digits, SIZE_ODDS.count - 1);
      size = 2 * size + bits.bit((given >> digits) & 1, odds, at);
    }
    return isNegative ? -size : size;
  }
}
