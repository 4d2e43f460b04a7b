// A whole program that loads the open map with the library, and draws it under fog.
import { overlaySettingsOf, type Tuning } from '../../content/tuning.js';
import type { Point } from '../../world/level.js';
import type { Draft } from '../level/draft.js';
import { writeLevel } from '../level/level-file.js';
import { draftOf, readAgain } from './open-map.js';
import { fileNameOf, folderOf, isPicture, tidyPath } from './files/file-set.js';
import { valueOf } from './late-files.js';
import template from './program.txt?raw';

/** How a program gets the level. */
export interface Loading {
  name: string;
  /** Whether that is the file that Save writes, and not the one that was opened. */
  isSaved: boolean;
  solid?: string[];
  /** Where the eye is, if the file starts it elsewhere. */
  start?: Point;
  /** For each tileset and template, by the path that the map uses, its own from the map's folder. */
  paths: [wanted: string, found: string][];
}

export const savedNameOf = ({ level }: Draft) =>
  `${level.name.replace(/[\p{Cc}/\\:*?"<>|]/gu, '_').replace(/^[.\s]+/, '') || 'level'}.level.json`;

/** Ticking a layer off and on again changes only the order of the blockers. */
function isSameLevel(...drafts: [Draft, Draft]): boolean {
  const [first, second] = drafts.map(({ level }) =>
    [writeLevel({ ...level, blockers: [] }), ...level.blockers.map(valueOf).sort()].join(),
  );
  return first === second;
}

function pathFrom(folder: string, path: string): string {
  let shared = folder;
  while (!path.startsWith(shared)) shared = folderOf(shared.slice(0, -1));
  return tidyPath(folder.slice(shared.length).replace(/[^/]+/g, '..') + path.slice(shared.length));
}

/** The map's own file if reading that gives this very level, and else the saved level. */
export async function loadingOf(draft: Draft): Promise<Loading> {
  const saved = { name: savedNameOf(draft), isSaved: true, paths: [] };
  const { path = '', files } = draft.source ?? {};
  if (!files) return saved;
  const tickedIn = ({ layers }: Draft) =>
    layers.filter(({ isTicked }) => isTicked).map(({ name }) => name);
  const opened = draftOf(await readAgain(path, files));
  const solid = String(tickedIn(opened)) === String(tickedIn(draft)) ? undefined : tickedIn(draft);
  const read = solid ? draftOf(await readAgain(path, files, solid)) : opened;
  const { eye } = draft.level;
  if (!isSameLevel(draft, { ...read, level: { ...read.level, eye } })) return saved;
  const start = valueOf(eye) === valueOf(read.level.eye) ? undefined : eye;
  const paths = [...files.used]
    .filter(([wanted]) => !isPicture(wanted))
    .map(([wanted, found]): [string, string] => [wanted, pathFrom(folderOf(path), found.path)]);
  return { name: fileNameOf(path), isSaved: false, solid, start, paths };
}

/** Names from a map stay text, even if the program is pasted into a page's script element. */
const literal = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

export function programFor({ name, solid, start, paths }: Loading, tuning: Tuning): string {
  const { color, ...settings } = overlaySettingsOf(tuning);
  const table = paths.map((pair) => `\n  ${literal(pair)},`).join('');
  const options = [
    'name',
    ...(paths.length > 0 ? ['readFile: (path) => bytesOf(paths.get(path))'] : []),
    ...(solid ? [`solid: ${literal(solid)}`] : []),
  ];
  const parts: Record<string, string | number> = {
    ...tuning,
    name: literal(name),
    start: start ? `{ x: ${start.x}, z: ${start.z} }` : 'level.eye',
    paths:
      table &&
      `// The files that the map names, and where they are.\nconst paths = new Map([${table}\n]);\n`,
    options: options.join(',\n  '),
    settings: Object.entries({ ...settings, color: `'${color}'` })
      .map(([setting, value]) => `${setting}: ${value}`)
      .join(',\n  '),
  };
  return template.replace(/%(\w+)%/g, (_, part: string) => String(parts[part]));
}
