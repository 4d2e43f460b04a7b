import { DataTexture, type EventListener, REVISION, type TextureEventMap } from 'three';

/**
 * WebGLRenderer takes a texel of an update range to be four numbers, whatever the format. That is
 * not promised, so a later three gets whole uploads until its source has been checked.
 */
const NUMBERS_PER_TEXEL = 4;
const LAST_CHECKED_REVISION = 188;
/** What one more upload call is taken to cost, in texels. */
const CALL_COST = 64;

/**
 * A texture that sends only the changed part of each row. Where the renderer ignores update ranges,
 * as WebGPURenderer and an early WebGLRenderer do, it is sent whole.
 */
export class PatchedTexture extends DataTexture {
  /** How many renderers, or lives of one context, have made a copy of it. */
  private copies = 0;
  /** The cost of what waits to be sent, in texels. Infinity means all of it. */
  private waiting = Infinity;

  override onUpdate = (): void => {
    this.waiting = 0;
    this.dropRanges();
  };

  /** Both ends are included. */
  patchRow(row: number, left: number, right: number): void {
    const { width, height } = this.image;
    const count = right - left + 1;
    this.waiting += count + CALL_COST;
    // The first renderer to upload the ranges would take them from any other.
    const canPatch =
      this.copies === 1 && 'updateRanges' in this && parseInt(REVISION) <= LAST_CHECKED_REVISION;
    if (canPatch && this.waiting < width * height) {
      this.addUpdateRange(NUMBERS_PER_TEXEL * (row * width + left), NUMBERS_PER_TEXEL * count);
    } else {
      this.patchAll();
    }
  }

  private patchAll(): void {
    this.waiting = Infinity;
    this.dropRanges();
  }

  /**
   * A renderer listens for `dispose` just before it fills a new copy, as after a lost context.
   * Given ranges, it would leave the rest of that copy blank.
   */
  override addEventListener<Type extends keyof TextureEventMap>(
    type: Type,
    listener: EventListener<TextureEventMap[Type], Type, this>,
  ): void {
    super.addEventListener(type, listener);
    this.copies++;
    this.patchAll();
  }

  override dispose(): void {
    super.dispose();
    this.copies = 0;
  }

  private dropRanges(): void {
    if (this.updateRanges !== undefined) this.clearUpdateRanges();
  }
}
