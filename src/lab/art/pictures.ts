// Decodes a map's pictures, at a size that a phone can hold.
import type { MapArt } from 'duskward/maps';

/** A larger picture is not decoded at all. */
const MOST_PIXELS_IN_FILE = 2 ** 28;
/** Pictures are made smaller to fit these. The first is the largest canvas of an iPhone. */
const MOST_PIXELS = { each: 2 ** 24, inAll: 2 ** 26 };

export interface Picture {
  image: ImageBitmap | HTMLCanvasElement;
  /** In the file's own pixels, of which `image` may have fewer. */
  width: number;
  height: number;
}

/** A sprite whose picture is there. */
export interface Cut extends Picture {
  /** In the pixels of `image`. */
  area: [x: number, y: number, width: number, height: number];
}

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // On the CPU, many small draws are quicker, and are not lost with the GPU's context.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no memory left for a picture.');
  return context;
}

/** From the file's header. It is 0 by 0 if that is not a picture's, or the picture is too large. */
async function sizeOf(file: Blob | undefined): Promise<{ width: number; height: number }> {
  const image = new Image();
  if (file) {
    await new Promise((settle) => {
      image.onload = image.onerror = settle;
      image.src = URL.createObjectURL(file);
    });
    URL.revokeObjectURL(image.src);
  }
  const { naturalWidth: width, naturalHeight: height } = image;
  return width * height <= MOST_PIXELS_IN_FILE ? { width, height } : { width: 0, height: 0 };
}

/** `color` is `#rrggbb`. */
function withoutColor(image: ImageBitmap, color: string): HTMLCanvasElement {
  const context = canvasOf(image.width, image.height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  const unwanted = Number.parseInt(color.slice(1), 16);
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === unwanted) data[at + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  image.close();
  return context.canvas;
}

/** `files` has the file of each picture. What is absent or cannot be decoded gives undefined. */
export async function decodePictures(
  pictures: MapArt['pictures'],
  files: (Blob | undefined)[],
): Promise<(Picture | undefined)[]> {
  const sizes = await Promise.all(files.map(sizeOf));
  const areas = sizes.map(({ width, height }) => Math.min(width * height, MOST_PIXELS.each));
  const share = Math.min(1, MOST_PIXELS.inAll / areas.reduce((sum, area) => sum + area, 0));
  const decoded: (Picture | undefined)[] = [];
  // One at a time, since each is held at its full size for a moment.
  for (const [index, { transparentColor }] of pictures.entries()) {
    const [file, { width, height }] = [files[index], sizes[index]];
    const scale = Math.sqrt((areas[index] * share) / (width * height));
    const bitmap =
      file && scale > 0
        ? await createImageBitmap(file, {
            resizeWidth: Math.ceil(width * scale),
            resizeHeight: Math.ceil(height * scale),
            resizeQuality: 'medium',
          }).catch(() => undefined)
        : undefined;
    const image = bitmap && transparentColor ? withoutColor(bitmap, transparentColor) : bitmap;
    decoded.push(image && { image, width, height });
  }
  return decoded;
}
