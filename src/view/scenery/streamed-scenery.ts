import { Group, Mesh } from 'three';
import { boundsOf, footprintOf, pointOn } from '../../world/footprint.js';
import type { Ground } from '../../world/ground.js';
import {
  contains,
  type Point,
  type Rectangle,
  type Scenery,
  type Solid,
} from '../../world/level.js';
import { litMaterial } from '../look.js';
import { buildShapes, type BuiltScenery, CHUNK_SIZE } from './build-scenery.js';
import { Firelight } from './firelight.js';
import { measured } from './measured-solid.js';
import { SceneryBuilder } from './scenery-builder.js';

/** World units. A longer solid is cut up, so that no model reaches far out of its chunk. */
const LONGEST_PIECE = 8;
/** World units round a chunk in which solids shade it, light it or lean into view. */
const SURROUNDINGS = 7;
/** World units beyond the view. Chunks this near are built one a frame, before they are needed. */
const BUILD_AHEAD = 8;
const KEEP_WITHIN = 40;

interface Piece {
  solid: Solid;
  /** Of the solid that it was cut from. */
  index: number;
  bounds: Rectangle;
}

interface Chunk {
  area: Rectangle;
  mesh: Mesh;
  firelight: Firelight;
  /** The index in the stage of each solid that the firelight knows. */
  indices: number[];
}

function cutUp(solid: Solid): Solid[] {
  const footprint = footprintOf(solid);
  const { halfLength, halfWidth } = footprint;
  const [columns, rows] = [halfLength, halfWidth].map((half) =>
    Math.ceil((2 * half) / LONGEST_PIECE),
  );
  if (columns * rows <= 1) return [solid];
  const [length, thickness] = [(2 * halfLength) / columns, (2 * halfWidth) / rows];
  return Array.from({ length: columns * rows }, (_, piece) => {
    const along = (piece % columns) * length - halfLength;
    const across = (Math.floor(piece / columns) + 0.5) * thickness - halfWidth;
    const from = pointOn(footprint, along, across);
    const to = pointOn(footprint, along + length, across);
    return { ...solid, shape: 'wall', x1: from.x, z1: from.z, x2: to.x, z2: to.z, thickness };
  });
}

/** A circle cannot be cut. */
const isHuge = (solid: Solid) => solid.shape === 'circle' && solid.radius > LONGEST_PIECE / 2;

function gapBetween(area: Rectangle, other: Rectangle): number {
  const across = Math.max(area.minX - other.maxX, other.minX - area.maxX, 0);
  const down = Math.max(area.minZ - other.maxZ, other.minZ - area.maxZ, 0);
  return Math.hypot(across, down);
}

/** The scenery of a level that is too large to build at once. Only the chunks near the camera exist. */
export class StreamedScenery implements BuiltScenery {
  readonly root = new Group();
  readonly firelight = { setLevel: (solid: number, level: number) => this.setLevel(solid, level) };
  private readonly material = litMaterial({ isScenery: true });
  private readonly pieces: Piece[];
  private readonly chunks = new Map<string, Chunk>();
  /** Of each fire, by its index among the solids. */
  private readonly levels = new Map<number, number>();

  constructor(
    private readonly scenery: Scenery,
    private readonly ground: Ground,
  ) {
    this.pieces = scenery.solids.flatMap((whole, index) =>
      cutUp(whole).map((solid) => ({ solid, index, bounds: boundsOf(footprintOf(solid)) })),
    );
    const nowhere = { minX: 0, minZ: 0, maxX: 0, maxZ: 0 };
    const builder = new SceneryBuilder({ ...scenery, solids: [] }, nowhere, ground);
    const huge = buildShapes(builder, scenery.solids.filter(isHuge).map(measured));
    this.root.add(new Mesh(huge.toGeometry(), this.material));
  }

  cover({ x, z }: Point, radius: number): void {
    const centre = { minX: x, minZ: z, maxX: x, maxZ: z };
    for (const [key, { area, mesh }] of this.chunks) {
      if (gapBetween(area, centre) < radius + KEEP_WITHIN) continue;
      mesh.removeFromParent().geometry.dispose();
      this.chunks.delete(key);
    }
    const needed = radius + SURROUNDINGS;
    const reach = needed + BUILD_AHEAD;
    const first = (middle: number) => Math.floor((middle - reach) / CHUNK_SIZE) * CHUNK_SIZE;
    let hasBuilt = false;
    for (let minZ = first(z); minZ < z + reach; minZ += CHUNK_SIZE) {
      for (let minX = first(x); minX < x + reach; minX += CHUNK_SIZE) {
        const key = `${minX} ${minZ}`;
        const area = { minX, minZ, maxX: minX + CHUNK_SIZE, maxZ: minZ + CHUNK_SIZE };
        if (this.chunks.has(key) || gapBetween(area, centre) > (hasBuilt ? needed : reach))
          continue;
        this.chunks.set(key, this.build(area));
        hasBuilt = true;
      }
    }
  }

  private build(area: Rectangle): Chunk {
    const near = this.pieces.filter(({ bounds }) => gapBetween(bounds, area) < SURROUNDINGS);
    const solids = near.map(({ solid }) => solid);
    const builder = new SceneryBuilder({ ...this.scenery, solids }, area, this.ground);
    const own = builder.solids.filter((solid) => contains(area, solid) && !isHuge(solid));
    const mesh = new Mesh(buildShapes(builder, own).toGeometry(), this.material);
    const firelight = new Firelight(builder, [mesh.geometry]);
    const indices = near.map(({ index }) => index);
    indices.forEach((index, local) => firelight.setLevel(local, this.levels.get(index) ?? 1));
    this.root.add(mesh);
    return { area, mesh, firelight, indices };
  }

  private setLevel(solid: number, level: number): void {
    if (level === (this.levels.get(solid) ?? 1)) return;
    this.levels.set(solid, level);
    for (const { firelight, indices } of this.chunks.values()) {
      if (indices.includes(solid)) firelight.setLevel(indices.indexOf(solid), level);
    }
  }
}
