import { Group, Mesh } from 'three';
import type { RoundSolid, Scenery, SolidKind, StraightSolid } from '../../protocol/level.js';
import { PITCH } from '../follow-camera.js';
import { litMaterial } from '../materials.js';
import { geometryOf, type Shapes } from '../shapes.js';
import { bakeLight } from './baked-light.js';
import { buildFloors } from './floors.js';
import * as props from './props.js';
import { Site } from './site.js';
import { buildArch, buildLowWall, buildTower, buildWall } from './walls.js';

/** World units. Larger chunks save draw calls; smaller ones cull more triangles. */
const CHUNK_SIZE = 20;

type Builders<Shape> = Partial<Record<SolidKind, (site: Site, solid: Shape) => void>>;

// Gates and fixtures move, so they are not here.
const STRAIGHT: Builders<StraightSolid> = {
  wall: buildWall,
  lowWall: buildLowWall,
  arch: buildArch,
  hedge: props.buildHedge,
  crates: props.buildCrates,
  table: props.buildTable,
};
const ROUND: Builders<RoundSolid> = {
  tower: buildTower,
  pillar: props.buildPillar,
  well: props.buildWell,
  statue: props.buildStatue,
  tree: props.buildTree,
  barrel: props.buildBarrel,
  brazier: props.buildBrazier,
};

/** The camera never turns, so half of all triangles can never be seen. */
function dropBackFaces({ positions, colors }: Shapes): void {
  let kept = 0;
  for (let at = 0; at < positions.length; at += 9) {
    const across = (corner: number) => positions[at + corner] - positions[at];
    const up = (corner: number) =>
      (positions[at + corner + 1] - positions[at + 1]) * Math.cos(PITCH) -
      (positions[at + corner + 2] - positions[at + 2]) * Math.sin(PITCH);
    if (across(3) * up(6) - up(3) * across(6) < 1e-7) continue;
    for (let offset = 0; offset < 9; offset++, kept++) {
      positions[kept] = positions[at + offset];
      colors[kept] = colors[at + offset];
    }
  }
  positions.length = colors.length = kept;
}

function splitIntoChunks({ positions, colors }: Shapes): Group {
  const chunks = new Map<number, { positions: number[]; colors: number[] }>();
  // Backwards, so that walls and paving come before the ground that they hide.
  for (let at = positions.length - 9; at >= 0; at -= 9) {
    const key =
      Math.floor(positions[at + 2] / CHUNK_SIZE) * 4096 + Math.floor(positions[at] / CHUNK_SIZE);
    const chunk = chunks.get(key) ?? { positions: [], colors: [] };
    chunks.set(key, chunk);
    for (let offset = at; offset < at + 9; offset++) {
      chunk.positions.push(positions[offset]);
      chunk.colors.push(colors[offset]);
    }
  }
  const material = litMaterial();
  const group = new Group();
  for (const chunk of chunks.values()) {
    const mesh = new Mesh(geometryOf(chunk.positions, chunk.colors), material);
    mesh.matrixAutoUpdate = false;
    group.add(mesh);
  }
  return group;
}

/** Everything in a stage that never moves, merged, with its light baked in. */
export function buildScenery(scenery: Scenery): Group {
  const site = new Site(scenery);
  buildFloors(site);
  for (const solid of scenery.solids) {
    if (solid.shape === 'wall') STRAIGHT[solid.kind]?.(site, solid);
    else ROUND[solid.kind]?.(site, solid);
  }
  props.plantWood(site);
  dropBackFaces(site.shapes);
  bakeLight(site);
  return splitIntoChunks(site.shapes);
}
