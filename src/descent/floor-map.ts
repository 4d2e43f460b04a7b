// A small map of a floor as it was explored, with the path taken.
import type { FloorRecord } from '../saves/descent/run-format.js';
import { decodeBytes } from '../saves/save-format.js';
import { drawGroundPlan } from '../ui/map/ground-plan.js';
import type { Point, Scenery } from '../world/level.js';

/** Along each side of the square canvas. */
const PIXELS = 400;
/** World units left round what was explored. */
const MARGIN = 3;
const INKS = { path: '#ffb04a', start: '#fff3d0', end: '#ffffff', death: '#ff3324' };

/** Black, with a hole wherever the floor was explored, and the bounds of the holes. */
function darknessOf({ map, path }: FloorRecord, { width }: Scenery) {
  const cells = decodeBytes(map.bytes);
  const { columns } = map;
  const shades = new ImageData(columns, Math.max(1, cells.length / columns));
  const bounds = { minX: path[0].x, maxX: path[0].x, minZ: path[0].z, maxZ: path[0].z };
  cells.forEach((seen, cell) => {
    shades.data[cell * 4 + 3] = 255 - seen;
    if (seen === 0) return;
    const x = ((cell % columns) * width) / columns;
    const z = (Math.floor(cell / columns) * width) / columns;
    bounds.minX = Math.min(bounds.minX, x);
    bounds.maxX = Math.max(bounds.maxX, x);
    bounds.minZ = Math.min(bounds.minZ, z);
    bounds.maxZ = Math.max(bounds.maxZ, z);
  });
  const image = document.createElement('canvas');
  Object.assign(image, { width: shades.width, height: shades.height });
  image.getContext('2d', { willReadFrequently: true })?.putImageData(shades, 0, 0);
  return { image, bounds };
}

function drawDot(pen: CanvasRenderingContext2D, { x, z }: Point, radius: number, ink: string) {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.arc(x, z, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function drawFloorMap(
  canvas: HTMLCanvasElement,
  scenery: Scenery,
  record: FloorRecord,
  endsInDeath: boolean,
): void {
  const { width, depth, solids, fixtures } = scenery;
  const { path, fallenSolids, usedFixtures } = record;
  const { image, bounds } = darknessOf(record, scenery);
  const { minX, maxX, minZ, maxZ } = bounds;
  const span = Math.max(maxX - minX, maxZ - minZ) + 2 * MARGIN;

  canvas.width = canvas.height = PIXELS;
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.scale(PIXELS / span, PIXELS / span);
  pen.translate((span - minX - maxX) / 2, (span - minZ - maxZ) / 2);
  // Walls that overhang the floor's edge would outline what was not explored.
  pen.rect(0.5, 0.5, width - 1, depth - 1);
  pen.clip();
  drawGroundPlan(pen, scenery, {
    standing: solids.map((_, index) => !fallenSolids.includes(index)),
    used: fixtures.map((_, index) => usedFixtures.includes(index)),
  });
  pen.drawImage(image, 0, 0, width, depth);

  const line = span / 80;
  Object.assign(pen, { strokeStyle: INKS.path, lineWidth: line, lineJoin: 'round' });
  pen.beginPath();
  for (const { x, z } of path) pen.lineTo(x, z);
  pen.stroke();
  drawDot(pen, path[0], 1.4 * line, INKS.start);
  drawDot(pen, path[path.length - 1], 2.2 * line, endsInDeath ? INKS.death : INKS.end);
}
