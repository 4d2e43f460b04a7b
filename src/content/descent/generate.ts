// Makes a floor of the Descent: a graph, then its rooms, then what stands in them, then its guards.
// A released seed keeps its floors, so tests/descent pins what this folder makes.
import type { Level, Scenery, Theme } from '../../world/level.js';
import { area, bodiesOf } from '../stages/masonry.js';
import { ledgesOf } from '../stages/terraces.js';
import { DEPTHS } from './depths.js';
import { Dice } from './dice.js';
import { clutterOf, flocksOf, floorsOf, propsOf, terracesOf } from './dressing.js';
import { loopedGraph, palaceGraph, type RoomNode } from './graph.js';
import { Garrison } from './guards.js';
import { Layout } from './layout.js';
import { fixturesOf, gateOf, objectivesOf } from './prizes.js';
import { rockOf } from './rock.js';
import { type Style, STYLES } from './styles.js';
import { Survey } from './survey.js';
import { middleOf, TILE, TileMap } from './tile-map.js';
import { towersOf, wallsOf } from './walls.js';

/** Far more than any of 16,000 floors has needed. */
const MOST_TRIES = 2000;

const idOf = (floor: number) => `descent-${floor}`;

/** Two floors of each palette. The keep is always first, and the palace last. */
function themeOf(seed: string, floor: number): Theme {
  const middle = new Dice(seed).shuffled<Theme>(['ember', 'frost']);
  return (['moss', ...middle, 'gilt'] as const)[(floor - 1) >> 1];
}

function sceneryOf(
  map: TileMap,
  nodes: RoomNode[],
  style: Style,
  floor: number,
  dice: Dice,
): Scenery {
  const { rooms } = map.site;
  const [width, depth] = [map.columns * TILE, map.rows * TILE];
  const terraces = rooms.flatMap((room) => terracesOf(map, room));
  const fixtures = fixturesOf(map, nodes, idOf(floor + 1), dice);
  const towers = towersOf(map, style, dice);
  const [first, second] = style.names.map((words) => dice.pick(words));
  return {
    id: idOf(floor),
    name: `The ${first} ${second}`,
    mode: 'descent',
    theme: style.theme,
    isUnderground: style.isCave,
    width,
    depth,
    start: middleOf(map.find(rooms[0], '@')[0]),
    terraces,
    solids: [
      ...(style.isCave ? rockOf(map, dice) : []),
      ...wallsOf(map, style, (room) => gateOf(nodes, room)),
      ...towers,
      ...rooms.flatMap((room) => propsOf(map, style, room)),
      ...clutterOf(map, style, dice, towers),
      ...(terraces.length > 0 ? ledgesOf(width, depth, terraces) : []),
      ...bodiesOf(fixtures),
    ],
    floors: floorsOf(map, style),
    fixtures,
    objectives: objectivesOf(map, nodes, fixtures),
    flocks: flocksOf(map, dice),
    rain: style.theme === 'moss' && dice.chance(50) ? area(0, 0, width, depth) : undefined,
  };
}

/** A floor, with the plan of rooms that it was built from. */
export function planFloor(seed: string, floor: number): { level: Level; map: TileMap } {
  const depth = DEPTHS[floor - 1];
  if (!depth)
    throw new RangeError(
      `floor must be a whole number from 1 to ${DEPTHS.length}, but got ${floor}`,
    );
  const style = STYLES[themeOf(seed, floor)];
  const dice = new Dice(`${seed}/${floor}`);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const nodes = (style.isSymmetric ? palaceGraph : loopedGraph)(depth, dice);
    const layout = new Layout(nodes, style, dice);
    if (!layout.lay()) continue;
    const map = new TileMap(layout.site);
    const scenery = sceneryOf(map, nodes, style, floor, dice);
    const survey = new Survey(scenery);
    const isRoomy = map.doors.every((door) => survey.reaches(door, true));
    if (!isRoomy || !survey.leadsToGoals()) continue;
    const enemies = new Garrison(map, survey, scenery, depth, dice).muster();
    return { level: { scenery, enemies }, map };
  }
  throw new Error(`Floor ${floor} of “${seed}” could not be laid out`);
}

/** `floor` is from 1 to 8. The same seed and floor give the same level, in any engine. */
export const generateFloor = (seed: string, floor: number) => planFloor(seed, floor).level;
