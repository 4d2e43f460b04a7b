// A stage from above, for the maps.
import { endsOf, footprintOf } from '../../world/footprint.js';
import type { Fixture, Floor, Scenery, Solid, SolidKind } from '../../world/level.js';
import type { PlayerView } from '../../protocol/player-view.js';

const FLOOR_INKS: Record<Floor['kind'], string> = {
  grass: '#35523f',
  path: '#5d564a',
  flagstones: '#465563',
  tiles: '#465563',
  planks: '#5d5040',
  carpet: '#465563',
  mosaic: '#465563',
  cave: '#514f58',
  water: '#3b7199',
};
const SNOW = '#5a6b88';
const STONE = '#c9ccd6';
const GATE = '#d77bff';
const DIGGABLE = '#b98d5a';
const SOLID_INKS: Partial<Record<SolidKind, string>> = {
  rock: '#20242f',
  hedge: '#6fa36b',
  tree: '#6fa36b',
  gate: GATE,
  grate: GATE,
  barricade: DIGGABLE,
  rubble: DIGGABLE,
  cracked: DIGGABLE,
  ore: '#f5d442',
  deepWater: '#173a66',
  bars: '#8f9bb3',
};
const FIXTURE_INKS: Partial<Record<Fixture['kind'], string>> = {
  shrine: '#8fe6f2',
  stairs: '#ffffff',
};

function drawSolid(pen: CanvasRenderingContext2D, solid: Solid): void {
  pen.beginPath();
  pen.fillStyle = pen.strokeStyle = SOLID_INKS[solid.kind] ?? (solid.maxY < 1 ? '#7d8596' : STONE);
  const footprint = footprintOf(solid);
  if (footprint.radius > 0) {
    pen.arc(footprint.x, footprint.z, footprint.radius, 0, 2 * Math.PI);
    pen.fill();
    return;
  }
  pen.lineWidth = Math.max(0.7, 2 * footprint.halfWidth);
  for (const { x, z } of endsOf(footprint)) pen.lineTo(x, z);
  pen.stroke();
}

/** `pen` draws in world units. Gates and dug things are as the view has them: as last seen. */
export function drawGroundPlan(
  pen: CanvasRenderingContext2D,
  scenery: Scenery,
  view: Pick<PlayerView, 'standing' | 'used'>,
): void {
  for (const { kind, minX, minZ, maxX, maxZ } of scenery.floors) {
    pen.fillStyle = kind === 'grass' && scenery.theme === 'frost' ? SNOW : FLOOR_INKS[kind];
    pen.fillRect(minX, minZ, maxX - minX, maxZ - minZ);
  }
  for (const { y, foot, minX, minZ, maxX, maxZ } of scenery.terraces ?? []) {
    pen.fillStyle = `hsl(40 12% ${30 + 4 * (y + (foot?.y ?? y))}%)`;
    pen.fillRect(minX, minZ, maxX - minX, maxZ - minZ);
  }
  scenery.solids.forEach((solid, index) => {
    if (view.standing[index] && solid.kind !== 'arch' && solid.kind !== 'fixture')
      drawSolid(pen, solid);
  });
  scenery.fixtures.forEach(({ kind, x, z }, index) => {
    const half = kind === 'stairs' ? 1.1 : 0.6;
    pen.fillStyle = FIXTURE_INKS[kind] ?? (view.used[index] ? '#7d8596' : '#9be58a');
    pen.fillRect(x - half, z - half, 2 * half, 2 * half);
  });
}
