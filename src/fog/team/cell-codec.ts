// Seen cells as bytes. docs/team-vision.md gives the format.
import { reject } from '../checks.js';
import { resized } from '../typed-arrays.js';

/** The message is the first `length` of `bytes`. The next message overwrites them. */
export interface CellMessage {
  bytes: Uint8Array;
  length: number;
}

interface Cells {
  readonly data: Uint8Array;
  readonly columns: number;
  readonly rows: number;
  readonly changed: Int32Array;
  readonly changedCount: number;
  beginChanges(): void;
  flip(cell: number): void;
  endChanges(): void;
}

const CHANGES = 1;
const SNAPSHOT = 2;
const END = 0;
/** The low bits of a run's head. */
const HAS_LENGTH = 1;
const IS_SEEN = 2;
/** Four bytes hold 28 bits, and the largest head needs 25. */
const MOST_NUMBER_BYTES = 4;

export class CellEncoder {
  private readonly message: CellMessage = { bytes: new Uint8Array(256), length: 0 };
  /** The cell after the last run. */
  private next = 0;

  constructor(private readonly grid: Cells) {}

  changes(): CellMessage {
    const { data, changed, changedCount } = this.grid;
    this.begin(CHANGES);
    for (let index = 0; index < changedCount;) {
      const start = changed[index++];
      let end = start + 1;
      for (; index < changedCount && changed[index] === end && data[end] === data[start]; end++)
        index++;
      this.writeRun(start, end);
    }
    this.write(END);
    return this.message;
  }

  snapshot(): CellMessage {
    const { data, columns, rows } = this.grid;
    this.begin(SNAPSHOT);
    this.write(columns);
    this.write(rows);
    for (let start = data.indexOf(1); start >= 0; start = data.indexOf(1, this.next)) {
      const end = data.indexOf(0, start);
      this.writeRun(start, end < 0 ? data.length : end);
    }
    this.write(END);
    return this.message;
  }

  private begin(kind: number): void {
    this.message.length = 0;
    this.next = 0;
    this.write(kind);
  }

  private writeRun(start: number, end: number): void {
    const flags = this.grid.data[start] * IS_SEEN + (end - start > 1 ? HAS_LENGTH : 0);
    this.write(1 + 4 * (start - this.next) + flags);
    if (end - start > 1) this.write(end - start - 2);
    this.next = end;
  }

  /** Seven bits a byte, lowest first. The top bit says that more follow. */
  private write(value: number): void {
    const { message } = this;
    if (message.length + MOST_NUMBER_BYTES > message.bytes.length) {
      message.bytes = resized(message.bytes, 2 * message.bytes.length);
    }
    for (; value > 127; value >>= 7) message.bytes[message.length++] = value | 128;
    message.bytes[message.length++] = value;
  }
}

function refuse(cause: string): never {
  throw new RangeError(`bytes must be a whole message of team vision, but ${cause}`);
}

export class CellDecoder {
  private at = 0;
  private length = 0;

  constructor(private readonly grid: Cells) {}

  decode(bytes: Uint8Array, length = bytes?.length): void {
    if (!(bytes instanceof Uint8Array)) reject('bytes', 'a Uint8Array', bytes);
    if (!Number.isInteger(length) || length < 0 || length > bytes.length) {
      reject('length', `a whole number from 0 to ${bytes.length}`, length);
    }
    this.length = length;
    // The first walk only checks, so that a fault late in the message leaves the grid as it was.
    this.walk(bytes, false);
    this.grid.beginChanges();
    this.walk(bytes, true);
    this.grid.endChanges();
  }

  private walk(bytes: Uint8Array, applies: boolean): void {
    const cells = this.grid.data.length;
    const clearsGaps = this.readHeader(bytes) === SNAPSHOT && applies;
    let next = 0;
    for (let head = this.read(bytes); head !== END; head = this.read(bytes)) {
      const flags = (head - 1) & 3;
      const start = next + ((head - 1) >> 2);
      const end = start + (flags & HAS_LENGTH ? this.read(bytes) + 2 : 1);
      if (end > cells) refuse(`cell ${end - 1} is out of range in a grid of ${cells}`);
      if (clearsGaps) this.set(next, start, 0);
      if (applies) this.set(start, end, flags & IS_SEEN ? 1 : 0);
      next = end;
    }
    if (this.at < this.length) refuse(`${this.length - this.at} more follow its end`);
    if (clearsGaps) this.set(next, cells, 0);
  }

  private readHeader(bytes: Uint8Array): number {
    this.at = 0;
    const kind = this.read(bytes);
    if (kind === CHANGES) return kind;
    if (kind !== SNAPSHOT) refuse(`its kind, ${kind}, is unknown`);
    const { grid } = this;
    const columns = this.read(bytes);
    const rows = this.read(bytes);
    if (columns !== grid.columns || rows !== grid.rows) {
      refuse(
        `it is for ${columns} × ${rows} cells, and this grid has ${grid.columns} × ${grid.rows}`,
      );
    }
    return kind;
  }

  private read(bytes: Uint8Array): number {
    let value = 0;
    for (let index = 0; index < MOST_NUMBER_BYTES; index++) {
      if (this.at === this.length) refuse('it is truncated');
      const byte = bytes[this.at++];
      value |= (byte & 127) << (7 * index);
      if (byte < 128) return value;
    }
    return refuse(`the number before byte ${this.at} is out of range`);
  }

  private set(start: number, end: number, value: number): void {
    for (let cell = start; cell < end; cell++) {
      if (this.grid.data[cell] !== value) this.grid.flip(cell);
    }
  }
}
