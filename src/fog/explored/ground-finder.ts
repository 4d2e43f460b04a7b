import { STOPS_EXPLORATION } from '../sight/blocker-store.js';
import { SightLine } from '../sight/sight-line.js';
import type { SightWorld } from '../sight/sight-world.js';
import { MAX_Y, MIN_Y, RECORD } from '../shapes/shape.js';
import type { Terrain } from '../shapes/terrain.js';
import { resized } from '../typed-arrays.js';
import { type Area, emptyArea, type Vec3 } from '../types.js';

/** Finds the ground that an eye looks at in each place: a terrain, or a floor that stands on it. */
export class GroundFinder {
  /** Set its x and z to the place, and its y to the eye's height. */
  readonly probe: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  /** What `find` found. */
  height = 0.5;
  terrainCount = 0;
  /** Whether the area holds anything but terrains. */
  hasOthers = false;
  private terrains = new Int32Array(4);
  /** Heights that lie beyond all those others. */
  private lowest = 0.5;
  private highest = 0.5;
  private readonly bounds = emptyArea();
  private readonly end: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly line: SightLine;

  constructor(private readonly world: SightWorld) {
    this.line = new SightLine(world.store, world.grid);
    this.line.isExploring = true;
  }

  /** Call before `find`, with an area that holds the places to be asked about. */
  survey(area: Area): void {
    const { store, grid } = this.world;
    const count = grid.gather(area);
    this.terrainCount = 0;
    this.lowest = Infinity;
    this.highest = -Infinity;
    for (let index = 0; index < count; index++) {
      const slot = grid.gathered[index];
      if ((store.flags[slot] & STOPS_EXPLORATION) === 0) continue;
      if (store.shapes[slot].name === 'terrain') {
        this.addTerrain(slot, area);
      } else {
        this.lowest = Math.min(this.lowest, store.records[slot * RECORD + MIN_Y] - 1);
        this.highest = Math.max(this.highest, store.records[slot * RECORD + MAX_Y] + 1);
      }
    }
    this.hasOthers = this.lowest !== Infinity;
  }

  /** Sets `height`. Returns false if the place has no ground. */
  find(): boolean {
    const { probe, end, line } = this;
    this.findTerrain();
    const isOnTerrain = this.height !== -Infinity;
    if (!this.hasOthers || this.height >= probe.y) return isOnTerrain;
    end.y = Math.max(this.height, Math.min(this.lowest, probe.y));
    line.set(probe, end);
    if (line.findNearest()) {
      this.height = probe.y - line.distance;
      return line.distance > 0;
    }
    if (isOnTerrain) return true;
    // A hill that is made of a mesh is hollow, so above the eye's height it has nothing under it.
    end.y = Math.max(this.highest, probe.y);
    line.set(probe, end);
    if (!line.findNearest()) return false;
    this.height = probe.y + line.distance;
    return this.world.store.shapes[line.blocker].isSurface;
  }

  /** The grid may offer one that lies outside the area. */
  private addTerrain(slot: number, area: Area): void {
    const { bounds } = this;
    this.world.store.boundsOf(slot, bounds);
    if (bounds.maxX < area.minX || bounds.minX > area.maxX) return;
    if (bounds.maxZ < area.minZ || bounds.minZ > area.maxZ) return;
    if (this.terrainCount === this.terrains.length) {
      this.terrains = resized(this.terrains, 2 * this.terrainCount);
    }
    this.terrains[this.terrainCount++] = slot;
  }

  private findTerrain(): void {
    const { end } = this;
    end.x = this.probe.x;
    end.y = -Infinity;
    end.z = this.probe.z;
    for (let index = 0; index < this.terrainCount; index++) {
      (this.world.store.shapes[this.terrains[index]] as Terrain).lift(end);
    }
    this.height = end.y;
  }
}
