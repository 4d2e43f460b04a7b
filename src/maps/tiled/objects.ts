// The objects of a map: the units among them, and the shapes of the rest.
import { LIMITS } from '../../data/level-format.js';
import { apply, chain, moved, scaled, withoutMove, type Affine } from '../geometry/affine.js';
import { boundsAround, boundsOf, boxOver, noBounds, widen } from '../geometry/outlines.js';
import { areaOf, encloses } from '../geometry/polygons.js';
import type { MapEnemy, MapOutline, MapPoint } from '../types.js';
import type { Layer } from './layers.js';
import type { Template } from './linked-files.js';
import { fieldsOf, type TiledObject } from './map-schema.js';
import { isSolid, type Meaning } from './meaning.js';
import type { Piece } from './piece.js';
import { readProperties } from './properties.js';
import { outlinesOf, placementOf, readObject } from './shapes.js';
import type { Setting } from './tile-layer.js';
import { collisionOutlines, flipsOf, labelsOf, type Tile } from './tilesets.js';

/** A polygon round more than this share of the map is the edge of a room, and not a rock. */
const LARGEST_FILLED = 0.5;
/** So is one that has a unit in it. Only so many units are tried. */
const MOST_UNITS_TRIED = 32;

/** Boxes for the insides of all polygons. Later ones are hollow, which looks the same from outside. */
const MOST_FILLING = 10_000;

/** The piece of a tile object, and the Y by which Tiled orders its drawing. */
export type DrawnObject = Pick<Piece, 'tile' | 'square'> & { y: number };

interface Placed {
  piece: Piece;
  object: TiledObject;
  /** Takes its own pixels to the world. */
  toWorld: Affine;
  /** The ground under a tile object. */
  footprint?: MapOutline[];
}

function alignmentShare(alignment: string, least: string, most: string): number {
  if (alignment.includes(least)) return 0;
  return alignment.includes(most) ? 1 : 0.5;
}

/** How surely the eye starts at an object, from 0 up. */
function startRank(own: Meaning, object: TiledObject, { meaning, fields }: Layer): number {
  if (own.unit === 'player') return 6;
  if (own.unit && own.unit !== 'start') return 0;
  if (meaning.unit === 'player') return 5;
  if (meaning.unit && meaning.unit !== 'start') return 0;
  if (own.mentionsPlayer) return (own.unit ?? meaning.unit) ? 5 : 1;
  const hasClass = Boolean(object.type || object.class);
  // A spawn with a name of its own may be a monster's.
  if (own.unit) return hasClass && object.name ? 3 : 4;
  if (!meaning.unit || hasClass) return 0;
  // So may any in a layer of "Spawns".
  const isOnlyOne = fields.objects.length === 1 && !object.name;
  return isOnlyOne || !fields.name.toLowerCase().endsWith('s') ? 2 : 0;
}

export class ObjectReader {
  readonly pieces: Piece[] = [];
  readonly enemies: MapEnemy[] = [];
  readonly allies: MapPoint[] = [];
  readonly drawn = new Map<Layer, DrawnObject[]>();
  readonly bounds = noBounds();
  start?: MapPoint & { rank: number };
  private readonly placed: Placed[] = [];

  constructor(
    private readonly setting: Setting,
    private readonly templates: Map<unknown, Template | undefined>,
  ) {}

  read(layer: Layer): void {
    this.drawn.set(layer, []);
    layer.fields.objects.forEach((json, index) => this.readOne(json, index, layer));
  }

  /** Once the units are known. `mapArea` is in square world units. */
  makeOutlines(mapArea: number): void {
    const { budget, leftOut } = this.setting;
    const units = [this.start ?? [], this.allies, this.enemies].flat().slice(0, MOST_UNITS_TRIED);
    let filling = 0;
    const isRock = (corners: MapPoint[]) =>
      filling < MOST_FILLING &&
      areaOf(corners) <= LARGEST_FILLED * mapArea &&
      !units.some((unit) => encloses(corners, unit));
    for (const { piece, object, toWorld, footprint } of this.placed) {
      const { layer, tile, square, meaning: own } = piece;
      const { thickness = layer.meaning.thickness } = own;
      const isMass = (isSolid(own) || isSolid(layer.meaning)) && thickness === undefined;
      const whole =
        footprint ??
        outlinesOf(object, toWorld, { thickness, isFilled: isMass ? isRock : () => false });
      const corners = (object.polygon ?? object.polyline)?.length ?? 1;
      const added = Math.max(0, whole.length - corners);
      budget.spend('shapes', added, layer.place);
      filling += added;
      piece.outlines = whole;
      if (tile?.shapes.length && square) {
        const size = {
          width: tile.width || object.width || 1,
          height: tile.height || object.height || 1,
        };
        piece.outlines = collisionOutlines(tile, square, size, (count) =>
          budget.spend('shapes', count, layer.place),
        );
      }
      if (own.says !== 'passable')
        for (const outline of whole) widen(this.bounds, boundsOf(outline));
      if (piece.outlines.length > 0) this.pieces.push(piece);
      else if (isSolid(own)) leftOut.add('sizeless', piece.name ?? layer.path);
    }
  }

  private readOne(json: unknown, index: number, layer: Layer): void {
    const { budget, meanings, grid } = this.setting;
    const given = fieldsOf(json);
    const place = `${layer.place}, object ${typeof given.id === 'number' ? `with id ${given.id}` : index + 1}`;
    const template = this.templates.get(given.template);
    const object = readObject(template ? { ...template.object, ...given } : json, budget, place);
    const properties = readProperties(template?.object.properties, budget, place).concat(
      readProperties(given.properties, budget, place),
    );
    const tilesets = template && !given.gid ? template.tilesets : this.setting.tilesets;
    const tile = object.gid ? tilesets.tile(object.gid) : undefined;
    const className = object.type || object.class;
    const said = meanings.of(object.name, className, properties, false);
    const meaning = tile ? withTile(said, tile.meaning) : said;
    // "crate 1" and "crate 2" are listed together.
    const sort = object.name.slice(0, LIMITS.name).replace(/[\s_#-]?\d{1,9}$/, '');
    const labels = labelsOf([className, sort], properties).concat(tile?.labels ?? []);
    const name = object.name.slice(0, LIMITS.name) || undefined;
    const piece: Piece = { layer, meaning, labels, count: 1, name, tile, outlines: [] };

    const onScreen = placementOf(object, grid.objectsToScreen);
    const upright = chain(grid.fromScreen, moved(layer.offset.x, layer.offset.z), onScreen);
    const toWorld = chain(upright, withoutMove(grid.objectsToScreen));
    const footprint = object.gid ? this.standTile(piece, object, upright) : undefined;
    const middle = footprint?.at(0) ?? apply(toWorld, object.width / 2, object.height / 2);
    const isUnit = !isSolid(meaning) && this.takeUnit(piece, object, { x: middle.x, z: middle.z });
    if (!isUnit) this.placed.push({ piece, object, toWorld, footprint });
  }

  /** Places a tile object's picture, and returns the ground under it. */
  private standTile(piece: Piece, object: TiledObject, upright: Affine): MapOutline[] {
    const { map, grid } = this.setting;
    const { tile, layer } = piece;
    // Old maps give a tile object no size.
    const width = object.width || tile?.width || map.tilewidth;
    const height = object.height || tile?.height || map.tileheight;
    const corner = this.cornerOf(tile, width, height);
    const picture = chain(upright, moved(corner.x, corner.z), scaled(width, height));
    piece.square = chain(picture, flipsOf(object.gid));
    if (object.visible !== false)
      this.drawn.get(layer)?.push({ tile, square: piece.square, y: object.y });
    if (!grid.isTilted) return outlinesOf({ width: 1, height: 1 }, picture);
    // It stands on a diamond as wide as it is, whose nearest corner is at the middle of its foot.
    const foot = apply(picture, 0.5, 1);
    const side = (Math.abs(width) / map.tilewidth) * grid.step.x;
    return [boxOver({ minX: foot.x - side, minZ: foot.z - side, maxX: foot.x, maxZ: foot.z })];
  }

  /** Pixels from a tile object's place to its top left, before it is turned. */
  private cornerOf(tile: Tile | undefined, width: number, height: number): MapPoint {
    const { objectalignment = '', tileoffset = { x: 0, y: 0 } } = tile?.tileset.fields ?? {};
    const usual = this.setting.map.orientation === 'isometric' ? 'bottom' : 'bottomleft';
    const alignment = /^(unspecified)?$/.test(objectalignment) ? usual : objectalignment;
    return {
      x:
        width *
        (tileoffset.x / (tile?.width || width) - alignmentShare(alignment, 'left', 'right')),
      z:
        height *
        (tileoffset.y / (tile?.height || height) - alignmentShare(alignment, 'top', 'bottom')),
    };
  }

  private takeUnit({ meaning: own, layer }: Piece, object: TiledObject, place: MapPoint): boolean {
    const ofLayer = layer.meaning.unit;
    const unit = own.unit === 'start' ? (ofLayer ?? own.unit) : (own.unit ?? ofLayer);
    const rank = unit || !isSolid(layer.meaning) ? startRank(own, object, layer) : 0;
    if (rank > (this.start?.rank ?? 0)) this.start = { ...place, rank };
    if (unit || rank > 0) widen(this.bounds, boundsAround(place));
    if (unit === 'ally') this.allies.push(place);
    else if (unit && unit !== 'player' && unit !== 'start')
      this.enemies.push({ kind: unit, ...place });
    return unit !== undefined;
  }
}

/** What an object says replaces what its tile says, but a name such as "lamp" says too little. */
function withTile(own: Meaning, ofTile: Meaning): Meaning {
  const both = { ...ofTile, ...own };
  return own.says === 'decor' && ofTile.says
    ? { ...both, says: ofTile.says, mark: ofTile.mark }
    : both;
}
