// A binary range coder with adaptive odds. A bit that nearly always has one value costs a small
// fraction of a bit, so a field that does not change is nearly free.

/** Odds are the chance of a 0, in 4096ths. Each bit moves them a sixteenth of the way toward itself. */
const ODDS_BITS = 12;
const LEARNING_SHIFT = 4;
export const EVEN_ODDS = 1 << (ODDS_BITS - 1);
/** Below this, the range grows by a byte. So it stays under 2^30, where V8 keeps it unboxed. */
const LEAST_RANGE = 1 << 22;
/** The range is so wide that a number's last bytes can be anything, and are not sent. */
const FREE_BYTES = 2;
/** Frames are written one after another into a buffer, since making one for each is slow. */
const SLAB_BYTES = 4096;

export interface BitCoder {
  readonly isReader: boolean;
  /** A writer sends `bit` and returns it. A reader ignores it, and returns what was sent. Both update `odds[at]`. */
  bit(bit: number, odds: Uint16Array, at: number): number;
}

function learn(bit: number, odds: Uint16Array, at: number): number {
  if (bit === 0) odds[at] += ((1 << ODDS_BITS) - odds[at]) >> LEARNING_SHIFT;
  else odds[at] -= odds[at] >> LEARNING_SHIFT;
  return bit;
}

/** The bytes from `start` to `end` are one long number: the bottom of the range. */
export class BitWriter implements BitCoder {
  readonly isReader = false;
  /** All 0 from `end` on. */
  private bytes = new Uint8Array(SLAB_BYTES);
  private start = 0;
  private end = 0;
  private range = 1;

  bit(bit: number, odds: Uint16Array, at: number): number {
    if (this.range < LEAST_RANGE) this.widen();
    const split = (this.range >> ODDS_BITS) * odds[at];
    if (bit !== 0) this.add(split);
    this.range = bit === 0 ? split : this.range - split;
    return learn(bit, odds, at);
  }

  /** Returns what was written, followed by `tail`, and begins again. */
  take(tail: ArrayLike<number> = []): Uint8Array {
    this.widen();
    this.add((1 << (8 * FREE_BYTES)) - 1);
    for (let count = 0; count < FREE_BYTES; count++) this.bytes[--this.end] = 0;
    this.reserve(tail.length);
    this.bytes.set(tail, this.end);
    const written = this.bytes.subarray(this.start, this.end + tail.length);
    this.start = this.end += tail.length;
    this.range = 1;
    return written;
  }

  private add(amount: number): void {
    const { bytes } = this;
    for (let at = this.end - 1, carry = amount; carry > 0; at--, carry >>= 8) {
      carry += bytes[at];
      bytes[at] = carry;
    }
  }

  private widen(): void {
    for (; this.range < LEAST_RANGE; this.range <<= 8) {
      this.reserve(1);
      this.end++;
    }
  }

  private reserve(more: number): void {
    if (this.end + more <= this.bytes.length) return;
    const written = this.bytes.subarray(this.start, this.end);
    this.bytes = new Uint8Array(Math.max(SLAB_BYTES, 2 * (written.length + more)));
    this.bytes.set(written);
    this.start = 0;
    this.end = written.length;
  }
}

export class BitReader implements BitCoder {
  readonly isReader = true;
  private bytes: Uint8Array = new Uint8Array();
  private end = 0;
  private range = 1;
  /** How far the number that was sent is above the bottom of the range. */
  private offset = 0;

  open(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.end = this.offset = 0;
    this.range = 1;
  }

  bit(_bit: number, odds: Uint16Array, at: number): number {
    this.widen();
    const split = (this.range >> ODDS_BITS) * odds[at];
    const bit = this.offset < split ? 0 : 1;
    this.offset -= bit * split;
    this.range = bit === 0 ? split : this.range - split;
    return learn(bit, odds, at);
  }

  /** The bytes after the last bit. */
  rest(): Uint8Array {
    this.widen();
    return this.bytes.subarray(this.end - FREE_BYTES);
  }

  private widen(): void {
    for (; this.range < LEAST_RANGE; this.range <<= 8) {
      if (this.end >= this.bytes.length + FREE_BYTES) throw new RangeError('A frame ends too soon');
      this.offset = (this.offset << 8) | (this.bytes[this.end++] ?? 0);
    }
  }
}
