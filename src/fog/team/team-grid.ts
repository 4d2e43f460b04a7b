import { CellDecoder } from './cell-codec.js';
import { cellAt, eyeHeightsOf, NO_CELL, OPTION_NAMES, resolveLayout } from './team-layout.js';
import type { TeamGridOptions, TeamLayout } from './team-layout.js';
import { warnOfUnknown } from '../unknown-options.js';

/**
 * The cells that one team sees. A client updates its own grid by decoding the server's messages.
 */
export class TeamGrid {
  /** The cells, row by row: 1 is seen and 0 is not. Do not write to it. */
  readonly data: Uint8Array;
  readonly columns: number;
  readonly rows: number;
  /** Its first `changedCount` items are the indices of the cells that changed last, in order. */
  readonly changed: Int32Array;
  changedCount = 0;
  /** Rises by one with each update or message that changes a cell. */
  version = 0;
  /** @internal */
  readonly layout: TeamLayout;
  private readonly decoder: CellDecoder;
  private heights: Float64Array | undefined;

  /** Give it the same options as the host's TeamVision. */
  constructor(options: TeamGridOptions) {
    this.layout = resolveLayout(options);
    warnOfUnknown('TeamGrid', options, OPTION_NAMES);
    this.columns = this.layout.columns;
    this.rows = this.layout.rows;
    this.data = new Uint8Array(this.columns * this.rows);
    this.changed = new Int32Array(this.data.length);
    this.decoder = new CellDecoder(this);
  }

  /** Whether the cell at (x, z) is seen. It is false outside the map. */
  sees(x: number, z: number): boolean {
    const cell = cellAt(this.layout, x, z);
    return cell !== NO_CELL && this.data[cell] === 1;
  }

  /** Applies changes or a snapshot. If the bytes are wrong, it throws and changes nothing. */
  decode(bytes: Uint8Array, length?: number): void {
    this.decoder.decode(bytes, length);
  }

  /** @internal The height of an eye at each cell's centre. It is worked out when first asked for. */
  eyeHeights(): Float64Array {
    this.heights ??= eyeHeightsOf(this.layout);
    return this.heights;
  }

  /** @internal */
  beginChanges(): void {
    this.changedCount = 0;
  }

  /** @internal */
  flip(cell: number): void {
    this.data[cell] ^= 1;
    this.changed[this.changedCount++] = cell;
  }

  /** @internal */
  endChanges(): void {
    if (this.changedCount > 0) this.version++;
  }
}
