import { SightWorld } from 'duskward/fog';
import { type BufferAttribute, type BufferGeometry, Triangle, Vector3 } from 'three';
import { footprintOf } from '../../world/footprint.js';
import { burns, FIRE_HEIGHT } from './props.js';
import type { SceneryBuilder } from './scenery-builder.js';

/** World units from the flame. It fades out soon after a brazier's pool, so as not to mislead. */
const FIRE_REACH = 6;
/** What full firelight adds to a surface's red, green and blue, as a multiple of each. */
const FIRELIGHT = [2.2, 1.2, 0];

interface Flame {
  /** An index into the scenery's solids. */
  solid: number;
  place: Vector3;
}

/** The part of one mesh that one fire lights. */
interface Patch {
  solid: number;
  vertices: number[];
  warmths: number[];
}

interface LitMesh {
  colors: BufferAttribute;
  unlitColors: Float32Array;
  patches: Patch[];
}

/** Only what casts a shadow, so that a brazier does not hide its own fire. */
function shadowCasters({ solids, ground }: SceneryBuilder): SightWorld {
  const walls = new SightWorld({ padding: 0 });
  for (const solid of solids)
    if (['wall', 'hedge', 'rock'].includes(solid.kind)) walls.add(ground.placed(solid));
  for (const terrace of ground.blockers()) walls.add(terrace);
  return walls;
}

function patchOf(geometry: BufferGeometry, { solid, place }: Flame, walls: SightWorld): Patch {
  const patch: Patch = { solid, vertices: [], warmths: [] };
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  if ((geometry.boundingBox?.distanceToPoint(place) ?? 0) > FIRE_REACH) return patch;
  const positions = geometry.getAttribute('position');
  const face = new Triangle();
  const [normal, middle, toFire] = [new Vector3(), new Vector3(), new Vector3()];
  for (let first = 0; first < positions.count; first += 3) {
    face.setFromAttributeAndIndices(positions, first, first + 1, first + 2);
    if (face.getMidpoint(middle).distanceTo(place) > FIRE_REACH + 1) continue;
    middle.addScaledVector(face.getNormal(normal), 0.2);
    if (!walls.isClear(place, middle)) continue;
    for (const [corner, vertex] of [face.a, face.b, face.c].entries()) {
      const nearness = Math.max(0, 1 - toFire.subVectors(place, vertex).length() / FIRE_REACH);
      const slant = Math.max(0, 0.45 + 0.55 * toFire.normalize().dot(normal));
      patch.vertices.push(first + corner);
      patch.warmths.push(nearness * nearness * slant);
    }
  }
  return patch;
}

/** The light of braziers and forges, baked into the scenery's vertex colours. Each can be dimmed. */
export class Firelight {
  private readonly meshes: LitMesh[];
  /** For each solid, from 0 (cold) to 1. */
  private readonly levels: number[];

  constructor(builder: SceneryBuilder, geometries: BufferGeometry[]) {
    const { scenery, ground } = builder;
    const walls = shadowCasters(builder);
    const flames = scenery.solids.flatMap((solid, index) => {
      const { x, z } = footprintOf(solid);
      const place = new Vector3(x, ground.under(solid) + FIRE_HEIGHT + 0.7, z);
      return burns(solid) ? [{ solid: index, place }] : [];
    });
    this.levels = scenery.solids.map(() => 1);
    this.meshes = geometries.flatMap((geometry) => {
      const colors = geometry.getAttribute('color') as BufferAttribute;
      const patches = flames
        .map((flame) => patchOf(geometry, flame, walls))
        .filter(({ vertices }) => vertices.length > 0);
      if (patches.length === 0) return [];
      return [{ colors, unlitColors: Float32Array.from(colors.array), patches }];
    });
    for (const mesh of this.meshes) this.paint(mesh);
  }

  /** `solid` is an index into the scenery's solids, and `level` is from 0 (cold) to 1. */
  setLevel(solid: number, level: number): void {
    if (level === this.levels[solid]) return;
    this.levels[solid] = level;
    for (const mesh of this.meshes) {
      if (mesh.patches.some((patch) => patch.solid === solid)) this.paint(mesh);
    }
  }

  private paint({ colors, unlitColors, patches }: LitMesh): void {
    colors.array.set(unlitColors);
    for (const { solid, vertices, warmths } of patches) {
      for (let index = 0; index < vertices.length; index++) {
        const warmth = warmths[index] * this.levels[solid];
        for (let channel = 0; channel < 3; channel++) {
          const at = 3 * vertices[index] + channel;
          colors.array[at] += unlitColors[at] * warmth * FIRELIGHT[channel];
        }
      }
    }
    colors.needsUpdate = true;
  }
}
