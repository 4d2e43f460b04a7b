// Whole numbers as Exp-Golomb codes: a right guess costs one bit, and a near one three.

/** Bits in the largest difference. */
const MOST_BITS = 28;

/** One direction of the wire, so that a single description of a frame both writes and reads it. */
export interface Coder {
  /** A writer sends `value` and returns it. A reader ignores it, and returns what was sent. */
  whole(value: number, guess: number): number;
}

export class BitWriter implements Coder {
  private bytes = new Uint8Array(1024);
  private bits = 0;

  whole(value: number, guess: number): number {
    const miss = value - guess;
    const code = miss > 0 ? 2 * miss : 1 - 2 * miss;
    const length = 32 - Math.clz32(code);
    let at = this.bits + length - 1;
    if (at + length > 8 * this.bytes.length) this.grow();
    const { bytes } = this;
    for (let bit = length - 1; bit >= 0; bit--, at++)
      bytes[at >> 3] |= ((code >> bit) & 1) << (7 - (at & 7));
    this.bits = at;
    return value;
  }

  /** Returns what was written, and begins again. */
  take(): Uint8Array {
    const written = this.bytes.slice(0, (this.bits + 7) >> 3);
    this.bytes.fill(0, 0, written.length);
    this.bits = 0;
    return written;
  }

  private grow(): void {
    const larger = new Uint8Array(2 * this.bytes.length);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

export class BitReader implements Coder {
  private bits = 0;

  constructor(private readonly bytes: Uint8Array) {}

  whole(_value: number, guess: number): number {
    let zeros = 0;
    while (this.next() === 0)
      if (++zeros > MOST_BITS) throw new RangeError('A number in a frame is too large');
    let code = 1;
    for (let bit = 0; bit < zeros; bit++) code = 2 * code + this.next();
    return guess + (code % 2 === 0 ? code / 2 : (1 - code) / 2);
  }

  /** The whole bytes after the last number. */
  rest(): Uint8Array {
    return this.bytes.subarray((this.bits + 7) >> 3);
  }

  private next(): number {
    if (this.bits >= 8 * this.bytes.length) throw new RangeError('A frame ends too soon');
    return (this.bytes[this.bits >> 3] >> (7 - (this.bits++ & 7))) & 1;
  }
}
