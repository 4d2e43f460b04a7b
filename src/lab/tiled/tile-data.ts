// A tile layer's ids, however they are stored.
import { Gunzip, Unzlib } from 'fflate';
import { counted, FileError } from '../../data/json-text.js';
import type { TiledChunk } from './map-schema.js';
import { decodeBytes } from '../../saves/save-format.js';

export const COMPRESSIONS = ['', 'zlib', 'gzip'];
/** Deflate grows at most about a thousandfold, so one slice gives at most 4 MB. */
const SLICE_BYTES = 4096;
const ID_BYTES = 4;

/** Stops as soon as there is more than the layer's size asks for. */
function inflate(packed: Uint8Array, compression: string, size: number, place: string): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const take = (piece: Uint8Array) => {
    if (length + piece.length > size) {
      throw new FileError(
        `${place}: its data unpacks to more than its ${counted(size / ID_BYTES)} tiles.`,
      );
    }
    bytes.set(piece, length);
    length += piece.length;
  };
  const stream = compression === 'gzip' ? new Gunzip(take) : new Unzlib(take);
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
  }
  return bytes.subarray(0, length);
}

function unpack(base64: string, compression: string, size: number, place: string): Uint8Array {
  try {
    const packed = decodeBytes(base64);
    return compression ? inflate(packed, compression, size, place) : packed;
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(
      `${place}: its data is not valid base64${compression && ` of ${compression}`}. Save the map again from Tiled.`,
    );
  }
}

export function tileIds(
  { data, width, height }: TiledChunk,
  compression: string,
  place: string,
): Uint32Array {
  const tiles = width * height;
  const checkCount = (count: number) => {
    if (count !== tiles)
      throw new FileError(
        `${place}: it is ${width} × ${height} tiles, but its data holds ${counted(count)}.`,
      );
  };
  if (typeof data === 'string') {
    const bytes = unpack(data, compression, tiles * ID_BYTES, place);
    checkCount(bytes.length / ID_BYTES);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return new Uint32Array(tiles).map((_, index) => view.getUint32(index * ID_BYTES, true));
  }
  checkCount(data.length);
  // Some tools write flipped tiles as negative numbers, which have the same bits.
  const wrong = data.findIndex((id) => !Number.isInteger(id));
  if (wrong >= 0) throw new FileError(`${place}: data[${wrong}] should be a tile's number.`);
  return new Uint32Array(data as number[]);
}
