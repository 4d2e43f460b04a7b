import { canvasOf, type Cut } from './pictures.js';

/** A sprite's colour is the mean of this many samples each way. */
const SAMPLES = 8;

/** Tiles of a few pixels, each as one colour. Setting pixels is far quicker than drawing pictures. */
export class Specks {
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly colors = new Map<Cut, number>();
  private readonly sampler = canvasOf(SAMPLES, SAMPLES);

  constructor(width: number, height: number) {
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /** In pixels. */
  add(cut: Cut, x: number, y: number, wide: number, high: number): void {
    const { width, height } = this.image;
    const color = this.colors.get(cut) ?? this.measure(cut);
    const right = Math.min(Math.round(x + wide), width);
    const bottom = Math.min(Math.round(y + high), height);
    for (let row = Math.max(Math.round(y), 0); row < bottom; row++) {
      for (let column = Math.max(Math.round(x), 0); column < right; column++)
        this.pixels[row * width + column] = color;
    }
  }

  paintOn(context: CanvasRenderingContext2D): void {
    const own = canvasOf(this.image.width, this.image.height);
    own.putImageData(this.image, 0, 0);
    context.resetTransform();
    context.drawImage(own.canvas, 0, 0);
  }

  /** The four bytes of a pixel, as one number. */
  private measure(cut: Cut): number {
    const { sampler } = this;
    sampler.clearRect(0, 0, SAMPLES, SAMPLES);
    sampler.drawImage(cut.image, ...cut.area, 0, 0, SAMPLES, SAMPLES);
    const { data } = sampler.getImageData(0, 0, SAMPLES, SAMPLES);
    const sums = [0, 0, 0];
    let cover = 0;
    for (let at = 0; at < data.length; at += 4) {
      for (const channel of sums.keys()) sums[channel] += data[at + channel] * data[at + 3];
      cover += data[at + 3];
    }
    const mean = Uint8ClampedArray.of(...sums.map((sum) => sum / cover), cover / SAMPLES ** 2);
    const [color] = new Uint32Array(mean.buffer);
    this.colors.set(cut, color);
    return color;
  }
}
