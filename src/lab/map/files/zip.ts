import { Unzip, UnzipInflate, unzipSync, type UnzipFile } from 'fflate';
import { counted, FileError } from '../../../data/json-text.js';
import { quote } from '../../../data/quote.js';
import { isClutter, isModel, isPicture, MOST_FILES, tidyPath } from './file-set.js';

/** Of a file as it is given, and of all that is unpacked from a zip. */
export const LARGEST_BYTES = 256 * 2 ** 20;
/** Deflate makes at most 1,032 bytes of one, so a step cannot overrun a limit by more than 17 MB. */
const STEP_BYTES = 16 * 1024;
/** A sound stream gives something for every 64 kB. */
const MOST_IDLE_STEPS = 16;
const STEPS_BETWEEN_PAUSES = 256;
const METHODS = { stored: 0, deflate: 8 };

const DAMAGED = 'The zip is damaged, or has a password. Unpack it, and open the folder.';
const LIMIT = `the limit of ${LARGEST_BYTES / 2 ** 20} MB`;

/** A game's sounds and code stay packed, and count toward no limit. */
const isOfUse = (path: string) =>
  isPicture(path) ||
  isModel(path) ||
  /\.(tm[xj]|ts[xj]|t[xj]|json|xml|(dd2|df2|u)vtt|bin|mtl)$/i.test(path);

export async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LARGEST_BYTES) throw new FileError(`The file is larger than ${LIMIT}.`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new FileError('The file could not be read. It may have been moved or changed.');
  }
}

/** The size that the zip's directory states for each file to unpack. Nothing is unpacked yet. */
function statedSizes(zip: Uint8Array, roomBytes: number): Map<string, number> {
  const sizes = new Map<string, number>();
  let [count, total] = [0, 0];
  unzipSync(zip, {
    filter({ name, originalSize, compression }) {
      if (++count > MOST_FILES)
        throw new FileError(`The zip has more than the limit of ${counted(MOST_FILES)} files.`);
      if (isClutter(tidyPath(name)) || !isOfUse(name)) return false;
      if (!Object.values(METHODS).includes(compression))
        throw new FileError(
          `${quote(name)} has a password, or is packed in a way other than Deflate. Unpack the zip, and open the folder.`,
        );
      total += originalSize;
      if (total > roomBytes) throw new FileError(`Unpacked, the zip is larger than ${LIMIT}.`);
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** In steps, so that a file which is larger than its stated size is stopped as soon as that shows. */
async function unpack(zip: Uint8Array, sizes: Map<string, number>): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  let isInFile = false;
  let idleSteps = 0;
  const take = (file: UnzipFile) => {
    let left = sizes.get(file.name) ?? NaN;
    if (!sizes.delete(file.name)) return;
    const parts: BlobPart[] = [];
    isInFile = true;
    file.ondata = (error, part, isLast) => {
      if (error) throw error;
      left -= part.length;
      if (left < 0 || (isLast && left > 0)) throw new FileError(DAMAGED);
      if (part.length > 0) idleSteps = 0;
      parts.push(part);
      isInFile = !isLast;
      if (isLast) files.set(file.name, new Blob(parts.splice(0)));
    };
    file.start();
  };
  const stream = new Unzip(take);
  stream.register(UnzipInflate);
  for (let step = 0; step * STEP_BYTES < zip.length && (sizes.size > 0 || isInFile); step++) {
    stream.push(zip.subarray(step * STEP_BYTES, (step + 1) * STEP_BYTES));
    idleSteps = isInFile ? idleSteps + 1 : 0;
    if (idleSteps > MOST_IDLE_STEPS) break;
    if (step % STEPS_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
  }
  if (sizes.size > 0 || isInFile) throw new FileError(DAMAGED);
  return files;
}

/** The maps, tilesets, pictures and models in a zip, by their paths. Throws a FileError. */
export async function unzip(file: Blob, roomBytes = LARGEST_BYTES): Promise<Map<string, Blob>> {
  const zip = await bytesOf(file);
  try {
    return await unpack(zip, statedSizes(zip, roomBytes));
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(DAMAGED);
  }
}
