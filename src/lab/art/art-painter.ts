// Paints any square or strip of a map's art on a canvas.
import type { MapArt } from 'duskward/maps';
import { canvasOf, type Cut, type Picture } from './pictures.js';
import { Specks } from './specks.js';

/** It gives way to the page this often, since a map may have millions of tiles. */
const SLICE_MS = 20;
const PIECES_BETWEEN_LOOKS_AT_CLOCK = 512;
const MOST_PIXELS_PER_UNIT = 128;
/** In a layer of this many pieces, on a sheet of no more pixels to a unit, tiles are painted as specks. */
const SPECKS = { leastPieces: 20_000, pixels: 4 };

type MapArtLayer = MapArt['layers'][number];

/** A canvas's place on the ground. */
export interface Sheet {
  minX: number;
  minZ: number;
  pixelsPerUnit: number;
  /** In pixels. */
  width: number;
  height: number;
}

export class ArtPainter {
  /** That of the finest layer. Painting finer than this would show nothing more. */
  readonly pixelsPerUnit: number;
  /** Only these of the art are kept, since its embedded pictures may be large. */
  private readonly layers: MapArtLayer[];
  private readonly cuts: (Cut | undefined)[];

  constructor(
    art: MapArt,
    pictures: (Picture | undefined)[],
    private readonly background: string,
  ) {
    this.layers = art.layers;
    this.cuts = art.sprites.map((sprite) => {
      const picture = pictures[sprite.picture];
      if (!picture) return undefined;
      const { image } = picture;
      const { x, y, width, height } = sprite.area ?? { ...picture, x: 0, y: 0 };
      const [across, down] = [image.width / picture.width, image.height / picture.height];
      return { image, width, height, area: [x * across, y * down, width * across, height * down] };
    });
    const finest = Math.max(1, ...art.layers.map((layer) => this.finenessOf(layer)));
    this.pixelsPerUnit = Math.min(Math.round(finest), MOST_PIXELS_PER_UNIT);
  }

  /** Gives undefined if `isWanted` turns false on the way. */
  async paint(sheet: Sheet, isWanted: () => boolean): Promise<HTMLCanvasElement | undefined> {
    const context = canvasOf(sheet.width, sheet.height);
    context.fillStyle = this.background;
    context.fillRect(0, 0, sheet.width, sheet.height);
    context.imageSmoothingEnabled = sheet.pixelsPerUnit < this.pixelsPerUnit;
    let pauseAtMs = performance.now() + SLICE_MS;
    for (const layer of this.layers) {
      context.globalAlpha = layer.opacity;
      const isCrowded =
        layer.sprites.length >= SPECKS.leastPieces && sheet.pixelsPerUnit <= SPECKS.pixels;
      const specks = isCrowded ? new Specks(sheet.width, sheet.height) : undefined;
      for (let piece = 0; piece < layer.sprites.length; piece++) {
        this.paintPiece(context, specks, sheet, layer, piece);
        if (piece % PIECES_BETWEEN_LOOKS_AT_CLOCK > 0 || performance.now() < pauseAtMs) continue;
        await new Promise((resume) => setTimeout(resume));
        if (!isWanted()) return undefined;
        pauseAtMs = performance.now() + SLICE_MS;
      }
      specks?.paintOn(context);
    }
    return isWanted() ? context.canvas : undefined;
  }

  /** Pixels to a unit, judged by the layer's first piece that can be drawn. */
  private finenessOf({ sprites, transforms, isInPixels }: MapArtLayer): number {
    const piece = sprites.findIndex((sprite) => this.cuts[sprite] !== undefined);
    const cut = this.cuts[sprites[piece]];
    if (!cut) return 0;
    const length = Math.hypot(transforms[piece * 6], transforms[piece * 6 + 1]);
    return length > 0 ? cut.area[2] / (length * (isInPixels ? cut.width : 1)) : 0;
  }

  private paintPiece(
    context: CanvasRenderingContext2D,
    specks: Specks | undefined,
    { minX, minZ, pixelsPerUnit, width, height }: Sheet,
    { sprites, transforms, isInPixels }: MapArtLayer,
    piece: number,
  ): void {
    const cut = this.cuts[sprites[piece]];
    if (!cut) return;
    const at = piece * 6;
    const across = pixelsPerUnit * (isInPixels ? cut.width : 1);
    const down = pixelsPerUnit * (isInPixels ? cut.height : 1);
    const a = transforms[at] * across;
    const b = transforms[at + 1] * across;
    const c = transforms[at + 2] * down;
    const d = transforms[at + 3] * down;
    const x = (transforms[at + 4] - minX) * pixelsPerUnit;
    const y = (transforms[at + 5] - minZ) * pixelsPerUnit;
    if (Math.abs(2 * x + a + c - width) > width + Math.abs(a) + Math.abs(c)) return;
    if (Math.abs(2 * y + b + d - height) > height + Math.abs(b) + Math.abs(d)) return;
    const wide = Math.abs(a) + Math.abs(c);
    const high = Math.abs(b) + Math.abs(d);
    if (specks && Math.max(wide, high) <= 2 * SPECKS.pixels)
      return specks.add(cut, x + (a + c - wide) / 2, y + (b + d - high) / 2, wide, high);
    // Corners lie on whole pixels, or the ground would show between two tiles.
    const { round } = Math;
    const left = round(x);
    const top = round(y);
    context.setTransform(
      round(x + a) - left,
      round(y + b) - top,
      round(x + c) - left,
      round(y + d) - top,
      left,
      top,
    );
    context.drawImage(cut.image, ...cut.area, 0, 0, 1, 1);
  }
}
