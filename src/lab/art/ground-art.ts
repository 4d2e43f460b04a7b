import { CanvasTexture, LinearFilter, NearestFilter, SRGBColorSpace, Vector4 } from 'three';
import type { Rectangle } from '../../world/level.js';
import type { ArtPainter, Sheet } from './art-painter.js';

/** Pixels. It is the least texture size that WebGL2 guarantees. */
const SIDE = 2048;
/** The close-up is this much wider than the view, so that a short pan paints nothing. */
const MARGIN = 1.3;
/** Art with no more pixels to a unit than this is pixel art, and is kept sharp. */
const PIXEL_ART = 48;

export interface ArtTexture {
  texture: CanvasTexture;
  /** The x and z of its corner, and its share that one unit takes along each. */
  place: Vector4;
}

/** The largest of 1/2, 3/4, 1, 3/2, 2, 3, 4, 6… that is no more than `most`. */
function stepBelow(most: number): number {
  const power = 2 ** Math.floor(Math.log2(most));
  return most >= 1.5 * power ? 1.5 * power : power;
}

/** A map's art as two textures: the whole of it, and a sharper close-up that follows the camera. */
export class GroundArt {
  whole: ArtTexture | undefined;
  closeUp: ArtTexture | undefined;
  private readonly wholeSheet: Sheet;
  /** The close-up that is shown or being painted. */
  private closeSheet: Sheet | undefined;
  private isDisposed = false;

  /** `onPainted` is called each time that a texture has changed. */
  constructor(
    private readonly painter: ArtPainter,
    { width, depth }: { width: number; depth: number },
    private readonly onPainted: () => void,
  ) {
    const pixelsPerUnit = Math.min(painter.pixelsPerUnit, stepBelow(SIDE / Math.max(width, depth)));
    this.wholeSheet = {
      minX: 0,
      minZ: 0,
      pixelsPerUnit,
      width: Math.ceil(width * pixelsPerUnit),
      height: Math.ceil(depth * pixelsPerUnit),
    };
    void this.paint('whole', this.wholeSheet, () => true);
  }

  /** Tells it which ground is on the screen. */
  lookAt({ minX, minZ, maxX, maxZ }: Rectangle): void {
    const span = Math.max(maxX - minX, maxZ - minZ);
    const pixelsPerUnit = Math.min(this.painter.pixelsPerUnit, stepBelow(SIDE / (span * MARGIN)));
    if (!(pixelsPerUnit > this.wholeSheet.pixelsPerUnit)) return;
    const side = SIDE / pixelsPerUnit;
    const last = this.closeSheet;
    const isCovered =
      last?.pixelsPerUnit === pixelsPerUnit &&
      Math.min(minX - last.minX, minZ - last.minZ) >= 0 &&
      Math.max(maxX - last.minX, maxZ - last.minZ) <= side;
    if (isCovered) return;
    const onPixel = (units: number) => Math.round(units * pixelsPerUnit) / pixelsPerUnit;
    const sheet = {
      minX: onPixel((minX + maxX - side) / 2),
      minZ: onPixel((minZ + maxZ - side) / 2),
      pixelsPerUnit,
      width: SIDE,
      height: SIDE,
    };
    this.closeSheet = sheet;
    void this.paint('closeUp', sheet, () => this.closeSheet === sheet);
  }

  dispose(): void {
    this.isDisposed = true;
    this.whole?.texture.dispose();
    this.closeUp?.texture.dispose();
  }

  private async paint(which: 'whole' | 'closeUp', sheet: Sheet, isWanted: () => boolean) {
    const canvas = await this.painter.paint(sheet, () => !this.isDisposed && isWanted());
    if (!canvas) return;
    const { minX, minZ, pixelsPerUnit, width, height } = sheet;
    const isSharp = pixelsPerUnit === this.painter.pixelsPerUnit && pixelsPerUnit <= PIXEL_ART;
    const texture = new CanvasTexture(canvas);
    texture.colorSpace = SRGBColorSpace;
    texture.flipY = false;
    texture.magFilter = isSharp ? NearestFilter : LinearFilter;
    this[which]?.texture.dispose();
    const place = new Vector4(minX, minZ, pixelsPerUnit / width, pixelsPerUnit / height);
    this[which] = { texture, place };
    this.onPainted();
  }
}
