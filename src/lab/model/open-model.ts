// The entry to the lab's 3D part, which is fetched only when a model is opened.
import { quote } from '../../data/quote.js';
import type { Editor } from '../editor/editor.js';
import { fileNameOf, GivenFiles, hasSameName } from './read/given-files.js';
import { ModelLab } from './model-lab.js';
import type { Model } from './model.js';
import { guessPlacing } from './placing.js';
import { readGltf } from './read/read-gltf.js';
import { readHeightmap } from './read/read-heightmap.js';
import { readObj } from './read/read-obj.js';

const MOST_NAMED = 5;
const IS_MODEL = /\.(gltf|glb|obj)$/i;

/** The files of one model, and those that it still asks for. */
export interface ModelFiles {
  mainPath: string;
  files: ReadonlyMap<string, Blob>;
  missing?: ReadonlySet<string>;
}

/** If the new files are some that the last model missed, it is that model which opens. */
export function withLateFiles(given: ModelFiles, last: ModelFiles | undefined): ModelFiles {
  const isMissed = (path: string) =>
    [...(last?.missing ?? [])].some((missed) => hasSameName(missed, path));
  if (!last || IS_MODEL.test(given.mainPath) || ![...given.files.keys()].some(isMissed))
    return given;
  return { mainPath: last.mainPath, files: new Map([...last.files, ...given.files]) };
}

async function readAny(files: GivenFiles): Promise<Model> {
  const name = fileNameOf(files.mainPath);
  if (/\.(bin|mtl)$/i.test(name))
    throw new Error('It is a part of a model. Open it together with its .gltf or .obj file.');
  const file = files.find(name);
  if (!file?.size) throw new Error('The file is empty.');
  if (/\.obj$/i.test(name)) return readObj(file, files);
  return IS_MODEL.test(name) ? readGltf(file, files) : readHeightmap(file, files);
}

function missingInWords(missing: ReadonlySet<string>): string[] {
  if (missing.size === 0) return [];
  const names = [...missing].slice(0, MOST_NAMED).map(quote);
  if (missing.size > MOST_NAMED) names.push(`${missing.size - MOST_NAMED} more`);
  return [`Its colours need ${names.join(', ')}. Open or drop what is missing to add it.`];
}

/** Sets `given.missing`, even if it then throws an error, whose message is for the user. */
export async function readModel(given: ModelFiles) {
  const files = new GivenFiles(given.mainPath, given.files);
  given.missing = files.missing;
  const model = await readAny(files).finally(() => files.release());
  const { placing, notes } = guessPlacing(model);
  return {
    notes: [...notes, ...missingInWords(files.missing), ...files.notes],
    show: (editor: Editor) => new ModelLab(editor, fileNameOf(given.mainPath), model, placing),
  };
}
