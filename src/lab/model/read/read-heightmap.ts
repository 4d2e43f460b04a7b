import { counted } from '../../../data/json-text.js';
import type { GivenFiles } from './given-files.js';
import { type Heightmap, MODEL_LIMITS } from '../model.js';

/** It has its size once loaded, and is decoded only when drawn. */
function loadPicture(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const picture = new Image();
    picture.onload = () => resolve(picture);
    picture.onerror = () => reject(new Error('It is not a picture that this browser can read.'));
    picture.src = address;
  });
}

/** Black is low, and white is high. */
export async function readHeightmap(file: Blob, files: GivenFiles): Promise<Heightmap> {
  const address = URL.createObjectURL(file);
  const picture = await loadPicture(address).finally(() => URL.revokeObjectURL(address));
  const { naturalWidth: width, naturalHeight: height } = picture;
  const { pictureSide, heightsSide } = MODEL_LIMITS;
  if (Math.min(width, height) < 2 || Math.max(width, height) > pictureSide) {
    throw new Error(
      `It is ${width} × ${height} pixels, and a heightmap may have from 2 to ${counted(pictureSide)} on a side.`,
    );
  }
  const share = Math.min(1, heightsSide / Math.max(width, height));
  const [columns, rows] = [width, height].map((side) => Math.max(2, Math.round(side * share)));
  if (share < 1) files.notes.add(`It is scaled down to ${columns} × ${rows} heights.`);

  const canvas = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no memory left to read it.');
  context.drawImage(picture, 0, 0, columns, rows);
  const { data } = context.getImageData(0, 0, columns, rows);
  const shades = Float32Array.from(
    { length: columns * rows },
    (_, at) => (data[4 * at] + data[4 * at + 1] + data[4 * at + 2]) / (3 * 255),
  );
  if (shades.every((shade) => shade === shades[0]))
    files.notes.add('All its pixels are equally bright, so the ground is flat.');
  return { format: 'heightmap', shades, columns, rows };
}
