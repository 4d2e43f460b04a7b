import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { quote } from '../../../data/quote.js';
import { decodeText } from './decode-text.js';
import type { GivenFiles } from './given-files.js';
import { FAR, meshesOf } from '../meshes.js';
import { checkBytes, checkCount, type MeshModel, MODEL_LIMITS } from '../model.js';

/** Lines and points are left out: one of them makes three draw its whole object as lines. */
const KEPT = new Set(['v', 'vt', 'vn', 'f', 'o', 'g', 's', 'usemtl']);

const linesOf = (text: string) => text.split(/\r\n?|\n/);

interface CleanObj {
  text: string;
  libraries: string[];
  /** What was taken from every vertex, since three keeps them in 32 bits. */
  origin: number[];
}

/** three's loader takes a fault for NaN in silence, so each is found here, with its line. */
export function cleanObj(text: string): CleanObj {
  const kept: string[] = [];
  const libraries: string[] = [];
  let origin: number[] | undefined;
  let [vertices, triangles, meshes] = [0, 0, 0];
  let isNewMesh = true;
  let begun = '';
  for (const [index, part] of linesOf(text).entries()) {
    const line = (begun + part).trim();
    begun = line.endsWith('\\') && !line.startsWith('#') ? `${line.slice(0, -1)} ` : '';
    if (begun) continue;
    const fault = (what: string) => new Error(`Line ${index + 1}, ${quote(line)}, ${what}.`);
    const [word, ...values] = line.replace(/\s#.*/, '').trimEnd().split(/\s+/);
    if (word === 'mtllib') libraries.push(values.join(' '));
    if (!KEPT.has(word)) continue;
    if (word === 'o' || word === 'g') isNewMesh = true;
    if (word === 'v') {
      const place = [0, 1, 2].map((axis) => Number(values[axis]));
      if (!place.every(Number.isFinite)) throw fault('should have three numbers');
      origin ??= place.map((value) => (Math.abs(value) > FAR ? Math.round(value) : 0));
      for (const [axis, from] of origin.entries())
        if (from) values[axis] = String(place[axis] - from);
      vertices++;
    }
    if (word === 'f') {
      const isVertex = (corner: number) => corner !== 0 && Math.abs(corner) <= vertices;
      if (values.length < 3) throw fault('should have three corners or more');
      if (!values.every((corner) => isVertex(parseInt(corner, 10))))
        throw fault(`names a vertex that is not among the ${vertices} before it`);
      triangles += values.length - 2;
      meshes += Number(isNewMesh);
      isNewMesh = false;
    }
    kept.push(`${word} ${values.join(' ')}`);
  }
  checkCount('triangles', triangles);
  checkCount('meshes', meshes);
  return { text: kept.join('\n'), libraries, origin: origin ?? [0, 0, 0] };
}

/** Only what the lab draws: colours, opacity, and the colour texture if its file is here. */
function cleanMtl(text: string, files: GivenFiles): string {
  const lines = linesOf(text).flatMap((line) => {
    const [word, ...values] = line.trim().split(/\s+/);
    if (/^(newmtl|kd|d)$/i.test(word)) return `${word} ${values.join(' ')}`;
    if (!/^map_kd$/i.test(word)) return [];
    const options = /^(-\w+( (-?[\d.]+|on|off))+ )*/;
    const value = values.join(' ');
    const path = value.replace(options, '');
    const placing = value.match(/-[so]( -?[\d.]+){3} /g)?.join('') ?? '';
    return files.find(path) ? `${word} ${placing}${path}` : [];
  });
  return ['newmtl', ...lines].join('\n');
}

export async function readObj(file: Blob, files: GivenFiles): Promise<MeshModel> {
  checkBytes('The file', file.size, MODEL_LIMITS.objBytes);
  const { text, libraries, origin } = cleanObj(decodeText(await file.arrayBuffer()));
  const found = [...new Set(libraries)].flatMap((path) => {
    const library = files.find(path);
    return library ? [{ path, library }] : [];
  });
  const texts = await Promise.all(
    found.map(async ({ library }) => decodeText(await library.arrayBuffer())),
  );

  const manager = files.manager();
  const loaded = new Promise<void>((resolve) => (manager.onLoad = resolve));
  // Held open, so that `onLoad` comes after the last texture, and also if there is none.
  manager.itemStart(files.mainPath);
  const materials = new MTLLoader(manager).parse(cleanMtl(texts.join('\n'), files), '');
  const root = new OBJLoader(manager).setMaterials(materials).parse(text);
  manager.itemEnd(files.mainPath);
  await loaded;
  root.position.fromArray(origin);
  return { format: 'obj', meshes: meshesOf(root), materialsPath: found.at(0)?.path };
}
