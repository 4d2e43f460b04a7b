// The files that a user gave. A path in a map is looked up here, and reaches nothing else.

export const MOST_FILES = 20_000;

export const isPicture = (path: string) => /\.(png|jpe?g|webp|gif|bmp|avif)$/i.test(path);
export const isModel = (path: string) => /\.(gltf|glb|obj)$/i.test(path);

export const fileNameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);
/** With its closing slash, or ''. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** With `/` between folders, and no `.` or `..` but those that lead out at its start. */
export function tidyPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** What systems and tools leave in a folder, such as the `._keep.tmx` of a zip made on a Mac. */
export const isClutter = (path: string) =>
  /(^|\/)(\.[^./]|(__MACOSX|node_modules)(\/|$))/.test(path);

/** macOS stores accented letters decomposed, and Windows ignores case. */
const folded = (path: string) => path.normalize().toLowerCase();

/** How many steps two paths share, counted from their ends. */
function sharedEnding(first: string, second: string): number {
  const [ours, theirs] = [first, second].map((path) => folded(path).split('/').reverse());
  const parting = ours.findIndex((step, index) => step !== theirs[index]);
  return parting < 0 ? ours.length : parting;
}

export class FileSet {
  readonly files = new Map<string, Blob>();
  private readonly pathsByName = new Map<string, string[]>();

  constructor(files: Iterable<readonly [path: string, file: Blob]>) {
    for (const [path, file] of files) this.files.set(tidyPath(path), file);
    for (const path of this.files.keys()) {
      const name = folded(fileNameOf(path));
      const namesakes = this.pathsByName.get(name);
      if (namesakes) namesakes.push(path);
      else this.pathsByName.set(name, [path]);
    }
  }

  /**
   * The file at `path` from `folder`. Failing that, the file of that name whose folders match best,
   * unless two match equally well: people pick files without their folders, and move them about.
   */
  find(path: string, folder = ''): { path: string; file: Blob } | undefined {
    const wanted = tidyPath(folder + path);
    const found = this.files.has(wanted) ? wanted : this.bestNamesake(wanted);
    const file = this.files.get(found ?? '');
    return found && file ? { path: found, file } : undefined;
  }

  private bestNamesake(wanted: string): string | undefined {
    const namesakes = this.pathsByName.get(folded(fileNameOf(wanted))) ?? [];
    const scores = namesakes.map((path) =>
      folded(path) === folded(wanted) ? Infinity : sharedEnding(path, wanted),
    );
    const best = Math.max(...scores);
    const index = scores.indexOf(best);
    return index === scores.lastIndexOf(best) ? namesakes[index] : undefined;
  }
}
