import { DataTexture, MathUtils, RedFormat, REVISION, type Texture, Vector2 } from 'three';
import type { CellRange } from '../fog/cells.js';

/** The side of a tile, in texels. A look of the default reach fits in one. */
const TILE = 64;
/** This many are sent as tiles, even where the whole texture would be a little quicker. */
const FEW_TILES = 4;
/** Sending a tile takes about as long as sending this many texels of a whole texture. */
const TILE_COST = 32_768;

/** What WebGLRenderer and WebGPURenderer have in common. */
interface Renderer {
  copyTextureToTexture(from: Texture, to: Texture, region: null, position: Vector2): void;
}

/** WebGLRenderer before three 0.165. */
interface EarlyRenderer {
  copyTextureToTexture(position: Vector2, from: Texture, to: Texture): void;
}

function copyTile(renderer: Renderer, tile: Texture, texture: Texture, position: Vector2): void {
  if (parseInt(REVISION) >= 165) renderer.copyTextureToTexture(tile, texture, null, position);
  else (renderer as unknown as EarlyRenderer).copyTextureToTexture(position, tile, texture);
}

/** A texture of one byte for each texel, which sends only the tiles that have changed. */
export class PatchedTexture extends DataTexture {
  /** Set it to the renderer that draws the texture. Without one, the texture is sent whole. */
  renderer: Renderer | undefined;
  /** How many renderers, or lives of one context, have a copy of the present `version`. */
  private copies = 0;
  private readonly tile: DataTexture;
  private readonly tilesAcross: number;
  private readonly isChanged: Uint8Array;
  private changedCount = 0;
  /** How far the grid of tiles begins before the texture. It is laid to fit the first change. */
  private readonly shift = new Vector2();
  private readonly corner = new Vector2();

  constructor(bytes: Uint8Array, columns: number, rows: number) {
    super(bytes, columns, rows, RedFormat);
    const [width, height] = [Math.min(TILE, columns), Math.min(TILE, rows)];
    this.tile = new DataTexture(new Uint8Array(width * height), width, height, RedFormat);
    this.tilesAcross = Math.ceil(columns / TILE) + 1;
    this.isChanged = new Uint8Array(this.tilesAcross * (Math.ceil(rows / TILE) + 1));
  }

  override onUpdate = (): void => {
    this.copies++;
  };

  markChanged({ left, right, top, bottom }: CellRange): void {
    const { isChanged, tilesAcross, shift } = this;
    if (this.changedCount === 0) shift.set(TILE - (left % TILE), TILE - (top % TILE));
    for (let row = ((top + shift.y) / TILE) | 0; row * TILE <= bottom + shift.y; row++) {
      for (let column = ((left + shift.x) / TILE) | 0; column * TILE <= right + shift.x; column++) {
        this.changedCount += 1 - isChanged[row * tilesAcross + column];
        isChanged[row * tilesAcross + column] = 1;
      }
    }
  }

  /** Sends the changed tiles at once, or leaves the whole texture to be sent when it is drawn. */
  sendChanges(): void {
    if (!this.sendTiles()) {
      this.copies = 0;
      this.needsUpdate = true;
    }
    this.isChanged.fill(0);
    this.changedCount = 0;
  }

  override dispose(): void {
    super.dispose();
    this.tile.dispose();
    this.renderer = undefined;
  }

  /** Returns whether every copy is now up to date. */
  private sendTiles(): boolean {
    const { renderer, isChanged } = this;
    const { width, height } = this.image;
    const texels = width * height;
    const mostTiles = Math.min(Math.max(FEW_TILES, texels / TILE_COST), texels / (TILE * TILE));
    if (!renderer || this.copies !== 1 || this.changedCount > mostTiles) return false;
    for (let tile = isChanged.indexOf(1); tile >= 0; tile = isChanged.indexOf(1, tile + 1)) {
      this.fillTile(tile);
      copyTile(renderer, this.tile, this, this.corner);
    }
    // If this renderer had to make a copy first, the one that there was belongs to another.
    if (this.copies === 1) return true;
    this.renderer = undefined;
    return false;
  }

  /** A tile that is over an edge is moved in until it fits. */
  private fillTile(index: number): void {
    const { image, corner, shift, tilesAcross } = this;
    const { data, width, height } = this.tile.image;
    corner.x = MathUtils.clamp((index % tilesAcross) * TILE - shift.x, 0, image.width - width);
    corner.y = MathUtils.clamp(
      Math.floor(index / tilesAcross) * TILE - shift.y,
      0,
      image.height - height,
    );
    for (let row = 0; row < height; row++) {
      const start = (corner.y + row) * image.width + corner.x;
      for (let column = 0; column < width; column++) {
        data![row * width + column] = image.data![start + column];
      }
    }
    this.tile.needsUpdate = true;
  }
}
