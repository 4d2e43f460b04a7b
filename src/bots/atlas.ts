import { fieldOf, type Point, type Scenery } from '../world/level.js';
import type { Field } from '../content/match.js';
import type { ActorView } from '../protocol/player-view.js';
import { TUNING_TABLE } from '../content/tuning.js';
import { FlowField } from '../sim/movement/flow-field.js';
import { Terrain } from '../sim/movement/terrain.js';

/** World units south of a tower's middle at which a bot stands to take it. */
const TOWER_FOOT = 2;

export interface Destination {
  place: Point;
  way: FlowField;
}

/** What any player knows of the field by heart. It is made from the scenery, and never changes. */
export class Atlas {
  readonly field: Field;
  readonly terrain: Terrain;
  readonly towers: Destination[];
  readonly homes: Destination[];

  constructor(scenery: Scenery) {
    this.field = fieldOf(scenery);
    this.terrain = new Terrain(scenery);
    const to = (x: number, z: number) => ({ place: { x, z }, way: new FlowField(this.terrain) });
    this.towers = this.field.towers.map(({ x, z }) => to(x, z + TOWER_FOOT));
    this.homes = this.field.homes.map(({ x, z }) => to(x, z));
  }

  hasLine(from: ActorView, to: ActorView): boolean {
    const y = from.y + TUNING_TABLE.eyeHeight.value;
    const eye = { x: from.x, y, z: from.z };
    return this.terrain.sight.isClear(eye, { x: to.x, y, z: to.z });
  }
}
