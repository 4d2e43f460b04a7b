// What the pointer says of each thing.
import type { Fixture, Floor, SolidKind } from '../../world/level.js';
import type { ActorKind } from '../../protocol/player-view.js';
import { LOOKS } from '../../view/actors/looks-table.js';

export type Naming = readonly [name: string, details: string];

const STOPS_ALL = 'Stops sight and feet.';
const LOW = 'Low enough to see and shoot over.';

export const UNEXPLORED: Naming = ['Unexplored', 'Unexplored'];
export const TERRACE_NAMING: Naming = ['Terrace', 'High ground. Those below cannot see you here.'];
export const STEPS_NAMING: Naming = ['Steps', 'The way to high ground.'];
export const SMOKE_NAMING: Naming = [
  'Smoke',
  'Hides all beyond two paces, from you and from them.',
];

/** Only where there are guards can a brazier be put out. */
export const BRAZIER_NAMINGS = {
  burning: ['Brazier', 'It lights anyone near it. You can put it out.'],
  cold: ['Cold brazier', 'A guard will come to light it again.'],
} satisfies Record<string, Naming>;

export function actorNaming(kind: ActorKind, isAlly: boolean): Naming {
  const { name, description } = (isAlly && LOOKS[kind].asAlly) || LOOKS[kind];
  return [name, description];
}

export const SOLID_NAMINGS: Record<Exclude<SolidKind, 'fixture'>, Naming> = {
  wall: ['Wall', STOPS_ALL],
  lowWall: ['Low wall', LOW],
  arch: ['Arch', 'You see and walk under it.'],
  slab: ['Stone', 'Stops whatever is at its height.'],
  gate: ['Gate', 'A lever opens it.'],
  hedge: ['Hedge', STOPS_ALL],
  crates: ['Crates', STOPS_ALL],
  table: ['Table', LOW],
  pillar: ['Pillar', 'Wide enough to hide behind.'],
  tower: ['Tower', STOPS_ALL],
  well: ['Well', LOW],
  statue: ['Statue', STOPS_ALL],
  tree: ['Tree', 'Its trunk stops sight.'],
  barrel: ['Barrel', LOW],
  brazier: ['Brazier', 'Anyone near it is lit, and seen from afar.'],
  rock: ['Rock', 'Too hard to dig.'],
  rubble: ['Rubble', 'Two sword blows clear it.'],
  cracked: ['Cracked wall', 'Four sword blows break it.'],
  ore: ['Ore vein', 'Three sword blows free one ore.'],
  bars: ['Barred window', 'Stops feet, but not sight or arrows.'],
  grate: ['Grate', 'Stops only feet. A winch opens it.'],
  deepWater: ['Deep water', 'Too deep to wade. A pump drains it.'],
  barricade: ['Barricade', 'Stops sight and feet. Three blows break it.'],
  machine: ['Pump works', 'Hides whoever is behind it, but not the ground.'],
  ledge: ['Parapet', 'From above you see down. From below you cannot see up.'],
  watchtower: ['Watchtower', 'Stand in its ring to take it. It scores, and sees far.'],
  shelves: ['Bookcase', STOPS_ALL],
  piston: ['Rising pillar', 'The Warden raises it and drops it.'],
  tomb: ['Tomb', LOW],
  crystal: ['Crystal', STOPS_ALL],
  cart: ['Cart', LOW],
  ballista: ['Ballista', LOW],
  forge: ['Forge', 'Its moulds turn ore into better gear.'],
};

export const FIXTURE_NAMINGS: Record<Fixture['kind'], Naming> = {
  lever: ['Lever', 'Opens a gate.'],
  winch: ['Winch', 'Opens a grate or a gate.'],
  pump: ['Pump', 'Drains the deep water.'],
  cage: ['Cell winch', 'Opens the cell.'],
  chest: ['Chest', 'Holds supplies until it is opened.'],
  mould: ['Mould', 'Ore fills it, once.'],
  site: ['Timber', 'With one ore for nails, it makes a barricade.'],
  shrine: ['Shrine', 'Heals you once. In the campaign, you wake here.'],
  relic: ['Relic', 'This stage’s secret. It changes how you fight.'],
  beacon: ['Beacon', 'Cold since the Warden came.'],
  stairs: ['Stairs', 'The way to another level.'],
};

export const FLOOR_NAMINGS: Record<Floor['kind'], Naming> = {
  grass: ['Grass', 'Open ground.'],
  path: ['Path', 'Open ground.'],
  flagstones: ['Flagstones', 'Open ground.'],
  tiles: ['Tiles', 'Open ground.'],
  planks: ['Planks', 'Open ground.'],
  carpet: ['Carpet', 'Open ground.'],
  mosaic: ['Mosaic', 'Open ground.'],
  cave: ['Cave floor', 'Open ground.'],
  water: ['Shallow water', 'Slows all who wade. It hides nothing.'],
};
