// Tells by its content what a file is, and reads it.
import { FileError } from '../data/json-text.js';
import { LEVEL_FORMAT, LIMITS } from '../data/level-format.js';
import { warnOfUnknown } from '../fog/unknown-options.js';
import { Budget, checkFileSize, LARGEST_FILE } from './files/budget.js';
import { asBytes, readDocument } from './files/document.js';
import { readLevel } from './level-file.js';
import { withSolid } from './level-parts.js';
import { fromXml } from './tiled/from-xml.js';
import { readTiled } from './tiled/read-tiled.js';
import type { MapLevel, ReadMapOptions } from './types.js';
import { isVtt, readVtt } from './vtt.js';

function checkOptions(options: ReadMapOptions) {
  if (typeof options !== 'object' || options === null)
    throw new TypeError('options must be an object, such as { name, readFile }.');
  warnOfUnknown('readMap', options, ['name', 'readFile', 'solid']);
  const { name = '', readFile, solid: given } = options;
  const solid = typeof given === 'string' ? [given] : given;
  if (typeof name !== 'string') throw new TypeError('name must be a string.');
  if (readFile !== undefined && typeof readFile !== 'function')
    throw new TypeError('readFile must be a function.');
  if (
    solid !== undefined &&
    !(Array.isArray(solid) && solid.every((each) => typeof each === 'string'))
  )
    throw new TypeError('solid must be a name, or an array of names.');
  const fileName = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  return { name: fileName.replace(/\.\w+$/, '').slice(0, LIMITS.name) || 'Map', readFile, solid };
}

/**
 * Reads a Tiled map in JSON or XML, a Universal VTT file, or a level that the lab saved. If the file
 * cannot be read, it rejects with an error whose message is for the user, and gives the place of the fault.
 */
export async function readMap(
  file: Uint8Array | ArrayBuffer,
  options: ReadMapOptions = {},
): Promise<MapLevel> {
  const bytes = asBytes(file, 'bytes');
  const { name, readFile, solid } = checkOptions(options);
  const budget = new Budget();
  const document = readDocument(bytes, budget);
  const json = 'xml' in document ? fromXml(document.xml) : document.json;
  const { format, type } = json;
  const isTiled = type === 'map' || 'layers' in json;
  if (format !== LEVEL_FORMAT && !isTiled && isVtt(json)) return readVtt(json, name, budget, solid);
  checkFileSize(bytes.length, LARGEST_FILE.other);
  if (format === LEVEL_FORMAT) return solid ? withSolid(readLevel(json), solid) : readLevel(json);
  if (type === 'tileset' || type === 'template' || type === 'world')
    throw new FileError(`This is a Tiled ${type}. Open a map that uses it.`);
  if (isTiled) return readTiled(json, name, budget, { readFile, solid });
  throw new FileError(
    `This is neither a level ("format": "${LEVEL_FORMAT}"), a Tiled map nor a Universal VTT file.`,
  );
}
