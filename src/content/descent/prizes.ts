// What the hero uses on a floor, and the goals that lead from its key to its stairs.
import type { Fixture, Objective } from '../../world/level.js';
import type { Supplies } from '../items.js';
import { WORKS } from '../stages/hall-works.js';
import type { Dice } from './dice.js';
import type { RoomNode } from './graph.js';
import { middleOf, type TileMap } from './tile-map.js';
import { grateOf } from './walls.js';

type Holding = Partial<Supplies>;

const SUPPLIES: Holding[] = [{ bolts: 3 }, { smoke: 1, bolts: 1 }, { ore: 1 }];
const TREASURES: Holding[] = [
  { ore: 2, flasks: 1 },
  { flasks: 1, smoke: 2 },
  { ore: 2, bolts: 4 },
  { wards: 1, flasks: 1 },
];
const CASTINGS: Holding[] = [{ blade: 1 }, { mail: 1 }, { bow: 1, bolts: 4 }];
const FORGED = { of: 'ore', count: 3 } as const;
/** The percentage of a room's places for a prize that hold a chest of supplies. */
const CHESTS = 35;
const STAIRS_GATE = 'stairs gate';

export function gateOf(nodes: RoomNode[], room: number): string | undefined {
  if (nodes[room].role === 'lair') return WORKS.door;
  const hasLever = nodes.some(({ holds }) => holds === 'lever');
  return nodes[room].role === 'stairs' && hasLever ? STAIRS_GATE : undefined;
}

/** `leadsTo` is the id of the next floor. */
export function fixturesOf(
  map: TileMap,
  nodes: RoomNode[],
  leadsTo: string,
  dice: Dice,
): Fixture[] {
  const gate = nodes.map((_, room) => gateOf(nodes, room)).find(Boolean) ?? '';
  const isLocked = nodes.some(({ holds }) => holds === 'key');
  return map.site.rooms.flatMap((room, index) => {
    const placesOf = (letter: string) => map.find(room, letter).map(middleOf);
    const { holds } = nodes[index];
    const prizes = placesOf('$').flatMap((place): Fixture[] => {
      if (holds === 'lever') return [{ kind: 'lever', ...place, opens: gate }];
      if (holds === 'key') return [{ kind: 'chest', ...place, holds: { keys: 1 } }];
      return dice.chance(CHESTS) ? [{ kind: 'chest', ...place, holds: dice.pick(SUPPLIES) }] : [];
    });
    const cost = isLocked ? ({ of: 'keys', count: 1 } as const) : undefined;
    return [
      ...prizes,
      ...placesOf('%').map((place): Fixture => ({
        kind: 'chest',
        ...place,
        holds: dice.pick(TREASURES),
      })),
      ...placesOf('M').map((place, mould): Fixture => ({
        kind: 'mould',
        ...place,
        cost: FORGED,
        holds: CASTINGS[mould],
      })),
      ...placesOf('L').map((place): Fixture => ({
        kind: 'lever',
        ...place,
        opens: grateOf(index),
      })),
      ...placesOf('+').map((place): Fixture => ({ kind: 'shrine', ...place })),
      ...placesOf('!').map((place): Fixture => ({ kind: 'beacon', ...place })),
      ...placesOf('>').map((place): Fixture => ({ kind: 'stairs', ...place, cost, leadsTo })),
    ];
  });
}

export function objectivesOf(map: TileMap, nodes: RoomNode[], fixtures: Fixture[]): Objective[] {
  const { rooms } = map.site;
  const errands = (['key', 'lever'] as const).flatMap((lock) => {
    const room = rooms[nodes.findIndex(({ holds }) => holds === lock)];
    if (!room) return [];
    const text = `${lock === 'key' ? 'Take the key from' : 'Pull the lever in'} the ${room.stencil.pattern.name}`;
    return [{ text, ...middleOf(map.find(room, '$')[0]) }];
  });
  const ends = fixtures.flatMap(({ kind, cost, x, z }): Objective[] => {
    if (kind === 'stairs')
      return [{ text: cost ? 'Unlock the stairs and go down' : 'Go down the stairs', x, z }];
    if (kind !== 'beacon') return [];
    const lair = rooms[nodes.findIndex(({ role }) => role === 'lair')];
    const hint = 'Put a pillar between you and its lamp. A flare that finds nobody dazes it.';
    return [
      { text: 'Defeat the Warden', hint, ...middleOf(map.boundsOf(lair)), slay: 'warden' },
      { text: 'Light the beacon', x, z },
    ];
  });
  return [...errands, ...ends];
}
