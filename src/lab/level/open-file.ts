// Tells by its content what a file is, and reads it.
import type { Draft } from './draft.js';
import { FileError, parseJson } from '../../data/json-text.js';
import { LEVEL_FORMAT } from '../../data/level-format.js';
import { readLevel } from '../../maps/level-file.js';
import { TUNING_TABLE, type Tuning } from '../../content/tuning.js';
import { readPreset } from '../panels/preset-file.js';
import { readTiledMap } from '../tiled/read-map.js';

const LARGEST_FILE_BYTES = 32 * 2 ** 20;

export type Opened = { draft: Draft; notes: string[] } | { tuning: Partial<Tuning> };

const EXPORT_ADVICE = 'In Tiled, choose File › Export As, and JSON map files.';

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE_BYTES) {
    throw new FileError(
      `The file is larger than the limit of ${LARGEST_FILE_BYTES / 2 ** 20} MB. Compress its layers with zlib, or split the map.`,
    );
  }
}

/** Throws an error whose message is for the user. */
export function openText(text: string, fileName: string): Opened {
  if (/^\s*</.test(text)) throw new FileError(`This is XML, as in a .tmx file. ${EXPORT_ADVICE}`);
  if (text.slice(0, 200).includes('\0'))
    throw new FileError(
      `This is not a text file, or it is UTF-16 with no byte-order mark. Save it as UTF-8 JSON.`,
    );
  const json = parseJson(text);
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new FileError('The file should hold a JSON object: a level, a Tiled map or a preset.');
  }
  const { format, type } = json as Record<string, unknown>;
  if (format === LEVEL_FORMAT) {
    const {
      candidates,
      lights,
      art: _art,
      missing: _missing,
      notes,
      ...level
    } = readLevel({ ...json });
    const layers = candidates.map(({ name, isSolid, blockers }) => ({
      name,
      isTicked: isSolid,
      blockers,
    }));
    return { draft: { level: { ...level, ...(lights.length > 0 && { lights }) }, layers }, notes };
  }
  if (type === 'tileset' || type === 'template' || type === 'world') {
    throw new FileError(`This is a Tiled ${type}. Open a map that uses it.`);
  }
  if (type === 'map' || 'layers' in json) return readTiledMap(json, fileName.replace(/\.\w+$/, ''));
  if (Object.keys(TUNING_TABLE).some((field) => field in json)) return { tuning: readPreset(text) };
  throw new FileError(
    `This is neither a level ("format": "${LEVEL_FORMAT}"), a Tiled map nor a preset.`,
  );
}
