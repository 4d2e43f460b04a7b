// What the lab says when files have been opened.
import { counted } from '../../data/json-text.js';
import { quote } from '../../data/quote.js';
import type { Draft, MapSource } from '../level/draft.js';
import { fileNameOf } from './files/file-set.js';

/** The message lies over the map, so it is kept short. The side panel has everything. */
const MOST = { names: 3, notes: 2 };

/** The names of the first few files. */
export function namesOf(paths: string[]): string {
  const names = paths.slice(0, MOST.names).map((path) => quote(fileNameOf(path)));
  if (paths.length > MOST.names) names.push(`${counted(paths.length - MOST.names)} more`);
  return new Intl.ListFormat('en-GB').format(names);
}

export function missingLines({ missing }: MapSource): string[] {
  if (missing.length === 0) return [];
  const [are, them] = missing.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return [`${namesOf(missing)} ${are} missing. Drop ${them} here, or pick ${them} with Open.`];
}

export function openedLines({ level }: Draft, source: MapSource): string[] {
  const { width, depth, blockers } = level;
  const more = source.notes.length - MOST.notes;
  return [
    `Opened ${namesOf([source.path])}: ${width} × ${depth}, blockers: ${counted(blockers.length)}.`,
    ...missingLines(source),
    ...source.notes.slice(0, MOST.notes),
    ...(more > 0 ? [`More notes (${counted(more)}) are under Controls → Map layers.`] : []),
  ];
}
