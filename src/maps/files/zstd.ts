// The decoder trusts a frame's header, allocates the window that it asks for, and moves that window
// for each block. So the frame is checked first.
import { Decompress } from 'fzstd';

const MAGIC = 0xfd2fb528;
/** An encoder fills blocks of 128 kB, and at its highest levels splits them a few times. */
const mostBlocks = (size: number) => Math.min(256, 4 + size / 4096);
const RUN_BLOCK = 1;
const LEAST_WINDOW_BITS = 10;

/** The frame's blocks, up to as many as `size` bytes can need. Throws unless the data is one frame. */
function blocksOf(packed: Uint8Array, size: number): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  if (view.getUint32(0, true) !== MAGIC) throw new Error('Not a frame');
  const flags = packed[4];
  const isOneSegment = (flags >> 5) & 1;
  const dictionaryBytes = [0, 1, 2, 4][flags & 3];
  const sizeBytes = [isOneSegment, 2, 4, 8][flags >> 6];
  const checksumBytes = flags & 4;
  const start = 6 - isOneSegment + dictionaryBytes + sizeBytes;
  let at = start;
  for (let blocks = 0; blocks < mostBlocks(size); blocks++) {
    const header = view.getUint16(at, true) | (view.getUint8(at + 2) << 16);
    at += 3 + (((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3);
    const isLast = header & 1;
    if (isLast && at + checksumBytes !== packed.length) throw new Error('Not one whole frame');
    if (isLast) break;
  }
  return packed.subarray(start, at);
}

/** Gives the unpacked data to `take`, piece by piece. `size` is how many bytes there should be. */
export function unzstd(packed: Uint8Array, size: number, take: (piece: Uint8Array) => void): void {
  const blocks = blocksOf(packed, size);
  // A window that holds all the output is always enough.
  const windowBits = Math.max(LEAST_WINDOW_BITS, Math.ceil(Math.log2(size + 1)));
  const frame = new Uint8Array(6 + blocks.length);
  frame.set([...packed.subarray(0, 4), 0, (windowBits - LEAST_WINDOW_BITS) << 3]);
  frame.set(blocks, 6);
  new Decompress(take).push(frame, true);
}
