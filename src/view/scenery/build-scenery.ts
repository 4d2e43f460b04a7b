import { Group, Mesh } from 'three';
import type { Point, Scenery, SolidKind } from '../../world/level.js';
import { PITCH } from '../follow-camera.js';
import { litMaterial } from '../look.js';
import { geometryOf, type Shapes } from '../shapes.js';
import { bakeLight } from './baked-light.js';
import { Firelight } from './firelight.js';
import { buildFloors } from './floors.js';
import {
  buildBallista,
  buildCart,
  buildCrystal,
  buildShelves,
  buildSocket,
  buildTomb,
} from './landmarks.js';
import { scatterLitter } from './litter.js';
import * as props from './props.js';
import { SceneryBuilder } from './scenery-builder.js';
import { buildForge, buildMachine, buildRock } from './underground.js';
import { buildArch, buildLowWall, buildTower, buildWall } from './walls.js';
import { buildLedge, buildTerraces, buildWatchtower } from './high-ground.js';
import { buildSlab } from './slabs.js';
import type { MeasuredSolid } from './measured-solid.js';

/** World units. Larger chunks save draw calls; smaller ones cull more triangles. */
export const CHUNK_SIZE = 20;

// The solids that never move. The others are in moving/solid-models.ts.
const BUILDERS: Partial<
  Record<SolidKind, (builder: SceneryBuilder, solid: MeasuredSolid) => void>
> = {
  wall: buildWall,
  lowWall: buildLowWall,
  arch: buildArch,
  hedge: props.buildHedge,
  crates: props.buildCrates,
  table: props.buildTable,
  rock: buildRock,
  machine: buildMachine,
  ledge: buildLedge,
  shelves: buildShelves,
  tower: buildTower,
  pillar: props.buildPillar,
  well: props.buildWell,
  statue: props.buildStatue,
  tree: props.buildTree,
  barrel: props.buildBarrel,
  brazier: props.buildBrazier,
  forge: buildForge,
  watchtower: buildWatchtower,
  cart: buildCart,
  ballista: buildBallista,
  tomb: buildTomb,
  crystal: buildCrystal,
  piston: buildSocket,
  slab: buildSlab,
};

/** The camera never turns, so half of all triangles can never be seen. */
function dropBackFaces({ positions, colors }: Shapes): void {
  const [cosine, sine] = [Math.cos(PITCH), Math.sin(PITCH)];
  const across = (from: number, to: number) => positions[to] - positions[from];
  const up = (from: number, to: number) =>
    across(from + 1, to + 1) * cosine - across(from + 2, to + 2) * sine;
  let kept = 0;
  for (let at = 0; at < positions.length; at += 9) {
    if (across(at, at + 3) * up(at, at + 6) - up(at, at + 3) * across(at, at + 6) < 1e-7) continue;
    for (let offset = 0; offset < 9; offset++, kept++) {
      positions[kept] = positions[at + offset];
      colors[kept] = colors[at + offset];
    }
  }
  positions.length = colors.length = kept;
}

function gatherTriangles(values: number[], starts: number[]): Float32Array {
  const gathered = new Float32Array(starts.length * 9);
  for (let at = 0; at < gathered.length; at++)
    gathered[at] = values[starts[(at / 9) | 0] + (at % 9)];
  return gathered;
}

function splitIntoChunks({ positions, colors }: Shapes): Mesh[] {
  const chunks = new Map<number, number[]>();
  // Backwards, so that walls and paving come before the ground that they hide.
  for (let at = positions.length - 9; at >= 0; at -= 9) {
    const key =
      Math.floor(positions[at + 2] / CHUNK_SIZE) * 4096 + Math.floor(positions[at] / CHUNK_SIZE);
    if (!chunks.has(key)) chunks.set(key, []);
    chunks.get(key)?.push(at);
  }
  const material = litMaterial({ isScenery: true });
  return [...chunks.values()].map((starts) => {
    const geometry = geometryOf(
      gatherTriangles(positions, starts),
      gatherTriangles(colors, starts),
    );
    const mesh = new Mesh(geometry, material);
    mesh.matrixAutoUpdate = false;
    return mesh;
  });
}

/** Builds `solids`, and the ground that the builder covers, with the light baked in. */
export function buildShapes(builder: SceneryBuilder, solids = builder.solids): Shapes {
  buildFloors(builder);
  buildTerraces(builder);
  for (const solid of solids) {
    builder.shapes.lift = builder.ground.under(solid);
    BUILDERS[solid.kind]?.(builder, solid);
  }
  scatterLitter(builder);
  if (!builder.scenery.isUnderground) props.plantWood(builder);
  dropBackFaces(builder.shapes);
  bakeLight(builder);
  return builder.shapes;
}

/** Everything in a stage that never moves. */
export interface BuiltScenery {
  readonly root: Group;
  readonly firelight: Pick<Firelight, 'setLevel'>;
  /** Call before each frame, with the ground that the camera shows. */
  cover?(centre: Point, radius: number): void;
}

/** All at once, merged into a few meshes. */
export function buildScenery(scenery: Scenery): BuiltScenery {
  const builder = new SceneryBuilder(scenery);
  const chunks = splitIntoChunks(buildShapes(builder));
  const geometries = chunks.map(({ geometry }) => geometry);
  return { root: new Group().add(...chunks), firelight: new Firelight(builder, geometries) };
}
