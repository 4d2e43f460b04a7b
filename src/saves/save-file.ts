// A save as a file: JSON, gzipped on export. One that was unzipped on the way reads too.
import {
  readHeader,
  readSave,
  type Save,
  SAVE_FORMAT,
  SAVE_VERSION,
  SaveError,
} from './save-format.js';

const MEGABYTE = 1024 * 1024;
/** Before and after decompression. A real save is under a tenth of this. */
export const LARGEST_SAVE_BYTES = 4 * MEGABYTE;
const GZIP_MAGIC = 0x1f8b;

const tooLarge = (what: string) =>
  new SaveError(`${what} larger than the limit of ${LARGEST_SAVE_BYTES / MEGABYTE} MB.`);

export function packSave(save: unknown): Promise<Blob> {
  const zipped = new Blob([JSON.stringify(save)])
    .stream()
    .pipeThrough(new CompressionStream('gzip'));
  return new Response(zipped, { headers: { 'content-type': 'application/gzip' } }).blob();
}

async function unzip(file: Blob): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LARGEST_SAVE_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    return await new Response(
      file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit),
    ).text();
  } catch {
    if (size > LARGEST_SAVE_BYTES) throw tooLarge('Unpacked, it is');
    throw new SaveError('It is truncated or corrupt, and cannot be unpacked.');
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const isCutShort = text.trimStart().startsWith('{');
    throw new SaveError(
      isCutShort ? 'It is truncated or corrupt: its JSON is broken.' : 'It is not a Duskward save.',
    );
  }
}

/** The file's data, unchecked. Throws a SaveError that names the cause. */
async function unpack(file: Blob): Promise<unknown> {
  if (file.size === 0) throw new SaveError('It is empty.');
  if (file.size > LARGEST_SAVE_BYTES) throw tooLarge('It is');
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isZipped = ((first << 8) | second) === GZIP_MAGIC;
  return parse(await (isZipped ? unzip(file) : file.text()));
}

/** The campaign's run in a file. Throws a SaveError. */
export const unpackSave = async (file: Blob): Promise<Save> => readSave(await unpack(file));

/** A file holds the campaign's run, the Descent's part or both. The Descent checks its own. */
export async function unpackParts(file: Blob): Promise<{ save?: Save; descent?: unknown }> {
  const data = await unpack(file);
  const { descent, stages } = readHeader(data);
  const hasSave = descent === undefined || stages !== undefined;
  return { save: hasSave ? readSave(data) : undefined, descent };
}

export function packParts(save: unknown, descent: unknown): Promise<Blob> {
  return packSave({ ...(save ?? { format: SAVE_FORMAT, version: SAVE_VERSION }), descent });
}
