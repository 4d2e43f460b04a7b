// A Tiled map as a level.
import { checked, counted, FileError } from '../../data/json-text.js';
import { LIMITS } from '../../data/level-format.js';
import type { Budget } from '../files/budget.js';
import { GroundMask } from '../geometry/ground-mask.js';
import { openFloor } from '../geometry/open-floor.js';
import { checkCount, emptyLevel } from '../level-parts.js';
import type { MapLevel, MapPoint, ReadMapOptions } from '../types.js';
import { artOf } from './art.js';
import { gridOf } from './grid.js';
import { readLayers, type Layer } from './layers.js';
import { LeftOut } from './left-out.js';
import { LinkedFiles } from './linked-files.js';
import { fieldsOf, mapSchema } from './map-schema.js';
import { Meanings } from './meaning.js';
import { Properties, readProperties } from './properties.js';
import { surveyOf, type Survey } from './survey.js';
import { wallsOf } from './walls.js';

function templatesIn(layers: Layer[]): string[] {
  const references = new Set<string>();
  for (const object of layers.flatMap(({ fields }) => fields.objects)) {
    const { template } = fieldsOf(object);
    if (typeof template === 'string' && template) references.add(template);
  }
  return [...references];
}

/** Where the map has tiles, if it has any. */
function floorOf({ tileLayers, shift, width, depth }: Survey): GroundMask | undefined {
  if (tileLayers.size === 0) return undefined;
  const floor = new GroundMask(width, depth);
  for (const tiles of tileLayers.values()) {
    tiles.forEachMiddle(shift, (_, x, z) => {
      const index = floor.indexAt(x, z);
      if (index >= 0) floor.marks[index] = 1;
    });
  }
  return floor;
}

const fits = ({ width, depth }: Survey) => Math.max(width, depth) <= LIMITS.side;

/** One who draws a plain map's tiles from (0, 0) would not expect its walls to have moved. */
function notesOnShift({ map, shift }: Survey): string[] {
  if (map.infinite || map.orientation !== 'orthogonal' || (shift.x === 0 && shift.z === 0))
    return [];
  return [
    `Something lies beyond the map's top or left edge, so all is moved: the map's own corner is at x ${shift.x}, z ${shift.z}.`,
  ];
}

function levelOf(
  survey: Survey,
  solid: readonly string[] | undefined,
): Omit<MapLevel, 'name' | 'missing'> {
  const { objects, shift, width, depth, leftOut } = survey;
  checkCount('enemies', objects.enemies.length, LIMITS.units);
  checkCount('allies', objects.allies.length, LIMITS.units);
  const { blockers, candidates, notes } = wallsOf(survey, solid);
  const moved = ({ x, z }: MapPoint): MapPoint => ({ x: x + shift.x, z: z + shift.z });
  return {
    ...emptyLevel(),
    width,
    depth,
    origin: shift,
    eye: objects.start
      ? moved(objects.start)
      : openFloor({ width, depth, blockers }, floorOf(survey)),
    blockers,
    enemies: objects.enemies.map((enemy) => ({ ...enemy, ...moved(enemy) })),
    allies: objects.allies.map(moved),
    candidates,
    art: artOf(survey),
    notes: [...notes, ...leftOut.notes(), ...notesOnShift(survey)],
  };
}

/** Takes Tiled's JSON form. Throws a FileError. */
export async function readTiled(
  json: unknown,
  name: string,
  budget: Budget,
  { readFile, solid }: { readFile: ReadMapOptions['readFile']; solid?: readonly string[] },
): Promise<MapLevel> {
  const map = checked(mapSchema, json, 'The map');
  const leftOut = new LeftOut();
  const reading = { budget, leftOut, meanings: new Meanings(leftOut) };
  const layers = readLayers(map.layers, reading);
  const files = new LinkedFiles(readFile, reading);
  const tilesets = await files.tilesets(map.tilesets);
  const templates = await files.templates(templatesIn(layers));

  const properties = new Properties(readProperties(map.properties, budget, 'The map'), leftOut);
  const unitsPerTile = properties.number(['unitspertile'], 0.001, 64) ?? 1;
  const surveyAt = (unit: number) =>
    surveyOf(layers, templates, {
      ...reading,
      budget: budget.copy(),
      map,
      tilesets,
      grid: gridOf(map, unit),
    });
  let survey = surveyAt(unitsPerTile);
  if (!fits(survey) && unitsPerTile > 1) {
    leftOut.add('scale', `unitsPerTile = ${unitsPerTile}`);
    survey = surveyAt(1);
  }
  if (!fits(survey)) {
    throw new FileError(
      `The map spans ${counted(survey.width)} × ${counted(survey.depth)} units, and the limit is ${counted(LIMITS.side)} a side. Remove what lies far off, or give the map a property unitsPerTile below ${Math.min(1, unitsPerTile)}.`,
    );
  }
  const hasTiles = [...survey.tileLayers.values()].some(({ pieces }) => pieces.length > 0);
  if (!hasTiles && !layers.some(({ fields }) => fields.objects.length > 0 || fields.image))
    throw new FileError(['The map has no tiles or objects.', ...leftOut.notes()].join(' '));
  return { ...levelOf(survey, solid), name, missing: files.missing };
}
