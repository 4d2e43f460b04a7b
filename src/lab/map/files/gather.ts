// From what was picked or dropped to a set of files, and the maps among them.
import { counted, FileError } from '../../../data/json-text.js';
import { FileSet, folderOf, isClutter, isModel, MOST_FILES } from './file-set.js';
import { LARGEST_BYTES, unzip } from './zip.js';

export type Given = File | FileSystemEntry;
type PathAndFile = [path: string, file: Blob];

/** Bytes from each end of a file that tell a map from other JSON or XML. */
const GLANCE_BYTES = 32 * 1024;

/** Call it during the event, after which the browser empties the list. */
export function droppedIn({ items }: DataTransfer): Given[] {
  return [...items].flatMap((item): Given | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : (item.getAsFile() ?? []);
  });
}

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // Chrome gives a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (entries.length === 0) return;
    yield* entries.filter(({ name }) => !isClutter(name));
  }
}

async function* filesIn(given: Given): AsyncGenerator<PathAndFile> {
  if (given instanceof File) {
    // The picked folder's own name may start with a dot.
    const inFolder = given.webkitRelativePath?.replace(/^[^/]*/, '');
    if (!inFolder || !isClutter(inFolder)) yield [given.webkitRelativePath || given.name, given];
  } else if (given.isDirectory) {
    for await (const entry of entriesOf(given as FileSystemDirectoryEntry)) yield* filesIn(entry);
  } else {
    const entry = given as FileSystemFileEntry;
    const file = await new Promise<File>((...ends) => entry.file(...ends)).catch(() => {});
    // One that cannot be read is named as missing, if a map needs it.
    if (file) yield [entry.fullPath, file];
  }
}

/** A zip is unpacked, unless it only lies about in a folder. Throws a FileError. */
export async function gather(givens: Given[]): Promise<FileSet> {
  const files: PathAndFile[] = [];
  let unpackedBytes = 0;
  for (const given of givens) {
    for await (const [path, file] of filesIn(given)) {
      if (/\.zip$/i.test(path) && folderOf(path) === '') {
        const unpacked = [...(await unzip(file, LARGEST_BYTES - unpackedBytes))];
        unpackedBytes += unpacked.reduce((sum, [, { size }]) => sum + size, 0);
        files.push(...unpacked);
      } else files.push([path, file]);
      if (files.length > MOST_FILES)
        throw new FileError(`There are more than the limit of ${counted(MOST_FILES)} files.`);
    }
  }
  return new FileSet(files);
}

async function looksLikeMap(file: Blob): Promise<boolean> {
  const ends = new Blob([file.slice(0, GLANCE_BYTES), file.slice(-GLANCE_BYTES)]);
  // Without its zeros, UTF-16 reads well enough for this.
  const text = (await ends.text().catch(() => '')).replaceAll('\0', '');
  if (/<map\s[^>]*tilewidth|"(duskward-level|line_of_sight|map_size)"/.test(text)) return true;
  return /"layers"\s*:/.test(text) && /"(tilewidth|tilelayer|objectgroup)"/.test(text);
}

/** The paths of the maps, levels and models, in the order of a file manager. */
export async function mapsIn({ files }: FileSet): Promise<string[]> {
  const maps: string[] = [];
  for (const [path, file] of files) {
    const isNamedSo = isModel(path) || /\.(tm[xj]|(dd2|df2|u)vtt)$/i.test(path);
    if (isNamedSo || (/\.(json|xml)$/i.test(path) && (await looksLikeMap(file)))) maps.push(path);
  }
  return maps.sort(new Intl.Collator('en', { numeric: true }).compare);
}
