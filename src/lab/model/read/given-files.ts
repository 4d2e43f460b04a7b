import { LoadingManager } from 'three';
import { checkBytes } from '../model.js';
import { quote } from '../../../data/quote.js';

/** An address that loads as nothing, with no request. */
const NOTHING = 'data:,';

export const fileNameOf = (path: string) => path.split(/[/\\]/).at(-1) ?? path;

/** glTF escapes its paths, as in `my%20level.bin`, and some exporters do not. */
export function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** One spelling for all that name the same file on Windows or macOS. */
function keyOf(path: string): string {
  const steps: string[] = [];
  for (const step of path.normalize().toLowerCase().split(/[/\\]/)) {
    if (step === '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

export const hasSameName = (first: string, second: string) =>
  keyOf(fileNameOf(first)) === keyOf(fileNameOf(second));

/** The files that the user gave. A path in a model reaches these, and nothing else. */
export class GivenFiles {
  /** The paths that were asked for and are not here. */
  readonly missing = new Set<string>();
  readonly notes = new Set<string>();
  private readonly byPath = new Map<string, Blob>();
  /** Files that are picked together lose their folders, and exporters write absolute paths. */
  private readonly byName = new Map<string, Blob>();
  private readonly addresses = new Map<string, string>();

  constructor(
    readonly mainPath: string,
    files: ReadonlyMap<string, Blob>,
  ) {
    for (const [path, file] of files) {
      this.byPath.set(keyOf(path), file);
      this.byName.set(keyOf(fileNameOf(path)), file);
    }
  }

  /** `path` is from the folder of the main file. */
  find(path: string): Blob | undefined {
    for (const spelling of [path, unescaped(path)]) {
      const file =
        this.byPath.get(keyOf(`${this.mainPath}/../${spelling}`)) ??
        this.byName.get(keyOf(fileNameOf(spelling)));
      if (!file) continue;
      checkBytes(quote(fileNameOf(spelling)), file.size);
      return file;
    }
    this.missing.add(unescaped(path));
    return undefined;
  }

  /** For three's loaders. `isOwn` tells an address that the loader made itself, for embedded bytes. */
  manager(isOwn: (address: string) => boolean = () => false): LoadingManager {
    const manager = new LoadingManager();
    manager.onError = (address) => {
      if (address === NOTHING) return;
      const path = this.addresses.get(address);
      this.notes.add(`${path ? quote(path) : 'A texture'} is not a picture that can be read.`);
    };
    return manager.setURLModifier((path) => {
      if (/^data:/i.test(path) || isOwn(path)) return path;
      const file = this.find(path);
      if (!file) return NOTHING;
      const address = URL.createObjectURL(file);
      this.addresses.set(address, path);
      return address;
    });
  }

  /** Call when the loaders have finished. */
  release(): void {
    for (const address of this.addresses.keys()) URL.revokeObjectURL(address);
  }
}
