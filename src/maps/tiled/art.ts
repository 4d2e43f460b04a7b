// A map's own look: its pictures, and where each piece of them lies on the ground.
import { embeddedPicture } from '../files/base64.js';
import { resolvePath } from '../files/paths.js';
import { chain, moved, scaled, type Affine } from '../geometry/affine.js';
import type { MapArt, MapArtLayer } from '../types.js';
import { countOf } from './candidates.js';
import type { Layer } from './layers.js';
import type { TiledImage } from './map-schema.js';
import type { Survey } from './survey.js';
import type { TileLayer } from './tile-layer.js';
import type { Tile } from './tilesets.js';

type Pieces = Omit<MapArtLayer, 'name' | 'opacity'>;

/** Tiled writes `#rrggbb` or `#aarrggbb`, and in XML sometimes leaves out the `#`. */
function colourOf(text: string): string | undefined {
  return /^#?([\da-f]{2}){3,4}$/i.test(text) ? `#${text.slice(-6).toLowerCase()}` : undefined;
}

class ArtMaker {
  readonly art: MapArt = { pictures: [], sprites: [], layers: [] };
  private readonly byImage = new Map<TiledImage, number | undefined>();
  private readonly byPath = new Map<string, number>();
  private readonly byTile = new Map<Tile, number | undefined>();

  constructor(private readonly survey: Survey) {}

  add(layer: Layer): void {
    const tiles = this.survey.tileLayers.get(layer);
    const pieces = tiles ? this.ofTiles(tiles) : this.ofOther(layer);
    if (pieces.sprites.length > 0)
      this.art.layers.push({ name: layer.path, opacity: layer.opacity, ...pieces });
  }

  /** `from` is the path of the file that refers to it. */
  private addPicture({ image, transparentcolor }: TiledImage, from: string): number | undefined {
    const { pictures } = this.art;
    const transparentColor = colourOf(transparentcolor);
    const keyed = transparentColor && { transparentColor };
    if (image.startsWith('data:')) {
      const bytes = embeddedPicture(image);
      return bytes && pictures.push({ bytes, ...keyed }) - 1;
    }
    const path = resolvePath(image, from);
    if (!path) return undefined;
    const key = `${transparentColor} ${path}`;
    if (!this.byPath.has(key)) this.byPath.set(key, pictures.push({ path, ...keyed }) - 1);
    return this.byPath.get(key);
  }

  private addSprite({ image, area }: NonNullable<Tile['picture']>, from = ''): number | undefined {
    if (!this.byImage.has(image)) this.byImage.set(image, this.addPicture(image, from));
    const picture = this.byImage.get(image);
    if (picture === undefined) return undefined;
    return this.art.sprites.push(area ? { picture, area } : { picture }) - 1;
  }

  private spriteOf(tile: Tile | undefined): number | undefined {
    if (!tile?.picture) return undefined;
    if (!this.byTile.has(tile))
      this.byTile.set(tile, this.addSprite(tile.picture, tile.tileset.path));
    return this.byTile.get(tile);
  }

  private ofTiles(tiles: TileLayer): Pieces {
    const { shift, grid } = this.survey;
    const looks = tiles.pieces.map(({ tile, square }) => {
      const sprite = this.spriteOf(tile);
      return sprite === undefined || !square ? undefined : { sprite, square };
    });
    const count = countOf(tiles.pieces.filter((_, index) => looks[index]));
    const [sprites, transforms] = [new Uint32Array(count), new Float32Array(6 * count)];
    const [x, z] = [tiles.offset.x + shift.x, tiles.offset.z + shift.z];
    let next = 0;
    tiles.forEach((piece, across, down) => {
      const look = looks[piece];
      if (!look) return;
      const at = 6 * next;
      sprites[next++] = look.sprite;
      for (let term = 0; term < 4; term++) transforms[at + term] = look.square[term];
      transforms[at + 4] = look.square[4] + x + across * grid.step.x;
      transforms[at + 5] = look.square[5] + z + down * grid.step.z;
    });
    return { sprites, transforms };
  }

  private ofOther(layer: Layer): Pieces {
    const { fields, offset } = layer;
    if (fields.type === 'imagelayer') {
      const { imagewidth, imageheight } = fields;
      const isInPixels = !imagewidth || !imageheight;
      // Before Tiled 0.15, its offset was in x and y.
      const place = moved(offset.x + fields.x, offset.z + fields.y);
      const size = isInPixels ? scaled(1) : scaled(imagewidth, imageheight);
      const sprite = this.addSprite({ image: fields, area: undefined });
      const pieces = this.packed([
        { sprite, square: chain(this.survey.grid.fromScreen, place, size) },
      ]);
      return isInPixels ? { ...pieces, isInPixels } : pieces;
    }
    const drawn = this.survey.objects.drawn.get(layer) ?? [];
    const ordered =
      fields.draworder === 'index' ? drawn : drawn.toSorted((first, second) => first.y - second.y);
    return this.packed(
      ordered.map(({ tile, square }) => ({ sprite: this.spriteOf(tile), square })),
    );
  }

  private packed(given: { sprite?: number; square?: Affine }[]): Pieces {
    const shift = moved(this.survey.shift.x, this.survey.shift.z);
    const pieces = given.flatMap(({ sprite, square }) =>
      sprite === undefined || !square ? [] : { sprite, square },
    );
    const transforms = new Float32Array(6 * pieces.length);
    pieces.forEach(({ square }, index) => transforms.set(chain(shift, square), 6 * index));
    return { sprites: Uint32Array.from(pieces, ({ sprite }) => sprite), transforms };
  }
}

export function artOf(survey: Survey): MapArt {
  const maker = new ArtMaker(survey);
  for (const layer of survey.pieces.keys()) if (layer.opacity > 0) maker.add(layer);
  const background = colourOf(survey.map.backgroundcolor);
  return background ? { ...maker.art, background } : maker.art;
}
