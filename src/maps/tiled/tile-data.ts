// A tile layer's ids, however they are stored.
import { Gunzip, Unzlib } from 'fflate';
import { counted, FileError } from '../../data/json-text.js';
import { quote } from '../../data/quote.js';
import { decodeBase64 } from '../files/base64.js';
import { unzstd } from '../files/zstd.js';
import type { TiledChunk, TiledLayer } from './map-schema.js';

export const COMPRESSIONS = ['', 'zlib', 'gzip', 'zstd'];
/** Deflate grows at most about a thousandfold, so one slice gives at most 4 MB. */
const SLICE_BYTES = 4096;
const ID_BYTES = 4;
const [ZERO, NINE, COMMA, MINUS, SPACE] = Array.from('09,- ', (mark) => mark.charCodeAt(0));

function inflate(packed: Uint8Array, compression: string, take: (piece: Uint8Array) => void): void {
  const stream = compression === 'gzip' ? new Gunzip(take) : new Unzlib(take);
  for (let start = 0; start < packed.length; start += SLICE_BYTES)
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
}

/** Stops as soon as there is more than the layer's size asks for. */
function unpack(base64: string, compression: string, size: number, place: string): Uint8Array {
  const bytes = new Uint8Array(compression ? size : 0);
  let length = 0;
  const take = (piece: Uint8Array) => {
    if (length + piece.length > size)
      throw new FileError(
        `${place}: its data unpacks to more than its ${counted(size / ID_BYTES)} tiles.`,
      );
    bytes.set(piece, length);
    length += piece.length;
  };
  try {
    const packed = decodeBase64(base64);
    if (!compression) return packed;
    // No encoder makes data this much larger, and the decoders are slow on padding.
    if (packed.length > 2 * size + SLICE_BYTES)
      throw new FileError(
        `${place}: its data is too long for its ${counted(size / ID_BYTES)} tiles.`,
      );
    if (compression === 'zstd') unzstd(packed, size, take);
    else inflate(packed, compression, take);
    return bytes.subarray(0, length);
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(
      `${place}: its data is not valid base64${compression && ` of ${compression}`}. Save the map again from Tiled.`,
    );
  }
}

/** Fills `ids`, and returns how many numbers the text has. A row may end with or without a comma. */
function readCsv(text: string, ids: Uint32Array, width: number, place: string): number {
  let [count, id, digits, sign] = [0, 0, 0, 1];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : COMMA;
    if (code >= ZERO && code <= NINE && id < 2 ** 32) {
      id = id * 10 + code - ZERO;
      digits++;
    } else if (code === MINUS && digits === 0) {
      sign = -1;
    } else if ((code !== COMMA && code > SPACE) || id >= 2 ** 32) {
      const [row, column] = [Math.floor(count / width) + 1, (count % width) + 1];
      throw new FileError(
        `${place}: row ${row}, column ${column} of its data should be a tile's number, but has ${quote(text.slice(at - digits, at + 10).split(/[,\n]/)[0])}.`,
      );
    } else if (digits > 0) {
      if (count < ids.length) ids[count] = sign * id;
      count++;
      id = digits = 0;
      sign = 1;
    }
  }
  return count;
}

export function tileIds(
  { data, width, height }: TiledChunk,
  { encoding, compression }: TiledLayer,
  place: string,
): Uint32Array {
  const ids = new Uint32Array(width * height);
  const checkCount = (count: number) => {
    if (count === ids.length) return;
    throw new FileError(
      `${place}: it is ${width} × ${height} tiles, but its data holds ${counted(count)}.`,
    );
  };
  if (typeof data !== 'string') {
    checkCount(data.length);
    // Some tools write flipped tiles as negative numbers, which have the same bits.
    const wrong = data.findIndex((id) => !Number.isInteger(id));
    if (wrong >= 0) throw new FileError(`${place}: data[${wrong}] should be a tile's number.`);
    ids.set(data as number[]);
    return ids;
  }
  if (encoding === 'csv') {
    checkCount(readCsv(data, ids, width, place));
    return ids;
  }
  const bytes = unpack(data, compression, ids.byteLength, place);
  checkCount(bytes.length / ID_BYTES);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let index = 0; index < ids.length; index++)
    ids[index] = view.getUint32(index * ID_BYTES, true);
  return ids;
}
