// Integers as Exp-Golomb codes of their difference from a guess. A right guess is one 0 bit.
// Any other is some 1 bits, a 0, and as many bits of the code.

/** Bits in the largest difference. */
const MOST_BITS = 28;

export interface BitCoder {
  readonly isReader: boolean;
  /** A writer sends `value` and returns it. A reader ignores it, and returns what was sent. */
  integer(value: number, guess: number): number;
}

export class BitWriter implements BitCoder {
  readonly isReader = false;
  /** All 0 beyond what has been written. */
  private bytes = new Uint8Array(1024);
  private bits = 0;

  integer(value: number, guess: number): number {
    if (value === guess) this.bits++;
    else this.writeDifference(value - guess);
    return value;
  }

  /** Returns what was written, followed by `tail`, and begins again. */
  take(tail: ArrayLike<number> = []): Uint8Array {
    const length = (this.bits + 7) >> 3;
    this.reserve(length + tail.length);
    this.bytes.set(tail, length);
    const written = this.bytes.slice(0, length + tail.length);
    this.bytes.fill(0, 0, written.length);
    this.bits = 0;
    return written;
  }

  private writeDifference(difference: number): void {
    const code = difference > 0 ? 2 * difference : 1 - 2 * difference;
    const length = 31 - Math.clz32(code);
    this.reserve(((this.bits + 2 * length) >> 3) + 1);
    for (let count = 0; count < length; count++) this.put(1);
    this.bits++;
    for (let bit = length - 1; bit >= 0; bit--) this.put((code >> bit) & 1);
  }

  private put(bit: number): void {
    this.bytes[this.bits >> 3] |= bit << (7 - (this.bits++ & 7));
  }

  private reserve(length: number): void {
    if (length <= this.bytes.length) return;
    const larger = new Uint8Array(2 * length);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

export class BitReader implements BitCoder {
  readonly isReader = true;
  private bytes: Uint8Array = new Uint8Array();
  private bits = 0;

  open(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.bits = 0;
  }

  integer(_value: number, guess: number): number {
    return this.next() === 0 ? guess : guess + this.readDifference();
  }

  /** The whole bytes after the last number. */
  rest(): Uint8Array {
    return this.bytes.subarray((this.bits + 7) >> 3);
  }

  private readDifference(): number {
    let length = 1;
    while (this.next() === 1)
      if (++length > MOST_BITS) throw new RangeError('A number in a frame is too large');
    let code = 1;
    for (let bit = 0; bit < length; bit++) code = 2 * code + this.next();
    return code & 1 ? -(code >> 1) : code >> 1;
  }

  private next(): number {
    if (this.bits >= 8 * this.bytes.length) throw new RangeError('A frame ends too soon');
    return (this.bytes[this.bits >> 3] >> (7 - (this.bits++ & 7))) & 1;
  }
}
