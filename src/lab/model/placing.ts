// How large a model is in the world, and which way up. A file seldom says, so the lab guesses.
import { type AnyBlocker } from 'duskward/fog';
import { blockersFromMeshes } from 'duskward/fog/three';
import {
  Box3,
  Color,
  DataTexture,
  Group,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Vector3,
} from 'three';
import { quote } from '../../data/quote.js';
import { counted } from '../../data/json-text.js';
import { FAR } from './meshes.js';
import type { Heightmap, MeshModel, Model } from './model.js';

/** World units in one unit of the file. */
export const UNITS = {
  metres: 1,
  centimetres: 0.01,
  millimetres: 0.001,
  inches: 0.0254,
  feet: 0.3048,
};
/** World units across a level, and up it. A model outside these is taken to be in other units. */
const LIKELY = { least: 3, most: 500, tallest: 60 };
/** World units across the largest level that can be shown. */
export const LARGEST_SIDE = 20_000;
const BANDS = 20;
const GROUND = { low: new Color(0x6f9a5a), high: new Color(0xddd2b8) };

/** A mesh model has the first two, and a heightmap the last two, in world units. */
export interface Placing {
  scale: number;
  up: 'Y' | 'Z';
  width: number;
  height: number;
}

/** A model as it stands in the world. */
export interface Placed {
  root: Group;
  bounds: Box3;
  parts: { name: string; blocker: AnyBlocker }[];
}

function boundsOf(root: Group): Box3 {
  // Forced, since the meshes do not update their own matrices.
  root.updateMatrixWorld(true);
  return new Box3().setFromObject(root);
}

function groupOf(meshes: Mesh[]): Group {
  const group = new Group();
  for (const mesh of meshes) group.add(mesh);
  return group;
}

function scaleFor(across: number, tall: number): number {
  let scale = 1;
  if (across > LIKELY.most) scale = UNITS.centimetres;
  if (scale < 1 && tall * scale > LIKELY.tallest) scale = UNITS.millimetres;
  while (across * scale > LIKELY.most) scale /= 10;
  while (across * scale < LIKELY.least) scale *= 10;
  return Number(scale.toPrecision(1));
}

/** The notes say what was guessed. */
export function guessPlacing(model: Model): { placing: Placing; notes: string[] } {
  const placing: Placing = { scale: 1, up: 'Y', width: 64, height: 16 };
  if (model.format === 'heightmap')
    return {
      placing,
      notes: ['It is read as a heightmap. Set its height under Controls → Model.'],
    };
  const { x, y, z } = boundsOf(groupOf(model.meshes)).getSize(new Vector3());
  const across = Math.max(x, y, z);
  if (!(across > 1e-6 && across < 1e12)) throw new Error(`It is ${across} units across.`);
  const guesses: string[] = [];
  // A level is wider than it is tall. glTF says that Y is up, so it takes more to doubt that.
  if (z < (model.format === 'obj' ? 0.75 : 0.5) * Math.min(x, y)) {
    placing.up = 'Z';
    guesses.push('It is flattest along Z, so Z is taken as up.');
  }
  placing.scale = scaleFor(across, placing.up === 'Z' ? z : y);
  if (placing.scale !== 1) {
    const unit = Object.entries(UNITS).find(([, scale]) => scale === placing.scale)?.[0];
    const guess = unit ? `taken to be in ${unit}` : `scaled by ${placing.scale}`;
    guesses.push(
      `It is ${counted(Number(across.toPrecision(3)))} units across, so it is ${guess}.`,
    );
  }
  const advice = 'Change that under Controls → Model.';
  return { placing, notes: guesses.length > 0 ? [[...guesses, advice].join(' ')] : [] };
}

function groupsByName(parts: Placed['parts']): Placed['parts'][] {
  const groups = new Map(parts.map(({ name }) => [name, [] as Placed['parts']]));
  for (const part of parts) groups.get(part.name)?.push(part);
  return [...groups.values()];
}

function placeMeshes({ meshes }: MeshModel, { scale, up }: Placing): Placed {
  const root = groupOf(meshes);
  root.scale.setScalar(scale);
  if (up === 'Z') root.rotation.x = -Math.PI / 2;
  const own = boundsOf(root);
  const centre = own.getCenter(new Vector3());
  if (centre.length() > FAR) root.position.sub(centre.setY(own.min.y)).round();
  const bounds = boundsOf(root);
  const parts = meshes.flatMap((mesh) =>
    blockersFromMeshes(mesh).map((blocker) => ({ name: quote(mesh.name), blocker })),
  );
  for (const namesakes of groupsByName(parts)) {
    if (namesakes.length === 1) continue;
    namesakes.forEach((part, index) => (part.name += ` (${index + 1} of ${namesakes.length})`));
  }
  return { root, bounds, parts };
}

/** The ground's colour from low to high, in bands, so that hills read from above as on a map. */
function contours(): DataTexture {
  const pixels = Array.from({ length: BANDS }, (_, band) => {
    const color = new Color().lerpColors(GROUND.low, GROUND.high, band / (BANDS - 1));
    const shade = band % 2 === 0 ? 255 : 215;
    return [...color.multiplyScalar(shade).toArray(), 255];
  });
  const texture = new DataTexture(Uint8Array.from(pixels.flat()), BANDS, 1);
  texture.needsUpdate = true;
  return texture;
}

/** A PlaneGeometry that is laid flat lists its vertices as a terrain lists its heights. */
function placeHeights({ shades, columns, rows }: Heightmap, { width, height }: Placing): Placed {
  const cellSize = width / (columns - 1);
  const depth = cellSize * (rows - 1);
  const heights = shades.map((shade) => shade * height);
  const land = new PlaneGeometry(width, depth, columns - 1, rows - 1)
    .rotateX(-Math.PI / 2)
    .translate(width / 2, 0, depth / 2);
  const { position, uv } = land.attributes;
  heights.forEach((y, at) => {
    position.setY(at, y);
    uv.setXY(at, shades[at], 0);
  });
  const material = new MeshLambertMaterial({ map: contours(), flatShading: true });
  const root = groupOf([new Mesh(land, material)]);
  const blocker = { shape: 'terrain', heights, columns, cellSize } as const;
  return {
    root,
    bounds: boundsOf(root),
    parts: [{ name: 'high ground', blocker }],
  };
}

export const place = (model: Model, placing: Placing): Placed =>
  model.format === 'heightmap' ? placeHeights(model, placing) : placeMeshes(model, placing);
