// Frames as bytes. Each is coded against the one before it, so a connection has one of each class.
import { NET_FRAME, type NetFrame } from '../../protocol/net-frame.js';
import { DeltaCoder } from './delta-coder.js';
import { MissCoder } from './miss-coder.js';
import { BitReader, BitWriter } from './range-coder.js';

export class FrameEncoder {
  private readonly writer = new BitWriter();
  private readonly coder = new DeltaCoder(new MissCoder(this.writer));

  encode(frame: NetFrame): Uint8Array {
    NET_FRAME.code(this.coder.restart(), frame);
    const cells = frame.view.teamCells;
    return this.writer.take(cells?.bytes.subarray(0, cells.length));
  }
}

export class FrameDecoder {
  private readonly reader = new BitReader();
  private readonly coder = new DeltaCoder(new MissCoder(this.reader));

  /** Throws a RangeError if the bytes are not a frame, and then cannot go on. */
  decode(bytes: Uint8Array): NetFrame {
    this.reader.open(bytes);
    const frame = NET_FRAME.code(this.coder.restart(), NET_FRAME.create());
    const cells = this.reader.rest();
    frame.view.teamCells = { bytes: cells, length: cells.length };
    return frame;
  }
}
