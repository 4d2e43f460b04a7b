import { DataTexture, LinearFilter, RedFormat, Vector4 } from 'three';
import { reject } from '../fog/checks.js';
import { type SightWorld, TeamGrid, type Vec3 } from '../fog/index.js';
import { TeamLight } from './team-light.js';

/** How long a cell takes to fade in or out. */
const EASE_SECONDS = 0.25;

/** A team's grid as a texture in which cells ease in and out, wherever the camera is. */
export class TeamLayer {
  readonly texture: DataTexture;
  readonly uniforms;
  /** Seconds of fading still to apply. It is a field, because V8 would allocate for an argument. */
  seconds = Infinity;
  private readonly light: TeamLight;
  private readonly bytes: Uint8Array;
  /** The cells that have not reached their level. */
  private readonly easing: Int32Array;
  private readonly isEasing: Uint8Array;
  private easingCount = 0;

  constructor(
    world: SightWorld,
    private readonly grid: TeamGrid,
  ) {
    if (!(grid instanceof TeamGrid)) reject('team', 'a TeamGrid, such as viewer.grid', grid);
    const { columns, rows, cellSize } = grid.layout;
    this.bytes = new Uint8Array(columns * rows);
    this.easing = new Int32Array(columns * rows);
    this.isEasing = new Uint8Array(columns * rows);
    this.light = new TeamLight(world, grid, (cell) => this.enlist(cell));
    this.texture = new DataTexture(this.bytes, columns, rows, RedFormat);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
    this.texture.needsUpdate = true;
    this.uniforms = {
      uTeam: { value: this.texture },
      uTeamPlace: { value: new Vector4(0, 0, 1 / cellSize) },
      uTeamSize: { value: new Vector4(columns, rows, 1 / columns, 1 / rows) },
    };
  }

  update(feet: Vec3): void {
    const place = this.uniforms.uTeamPlace.value;
    place.x = (feet.x - this.grid.layout.originX) * place.z;
    place.y = (feet.z - this.grid.layout.originZ) * place.z;
    this.light.follow();
    const step = Math.min(255, (255 * this.seconds) / EASE_SECONDS) | 0;
    // What is too little for a whole step waits for the next frame.
    this.seconds = step === 255 ? 0 : this.seconds - (step * EASE_SECONDS) / 255;
    if (step > 0 && this.easingCount > 0) this.ease(step);
  }

  private enlist(cell: number): void {
    if (this.isEasing[cell] === 1) return;
    this.isEasing[cell] = 1;
    this.easing[this.easingCount++] = cell;
  }

  private ease(step: number): void {
    const { bytes, easing } = this;
    const { levels } = this.light;
    let kept = 0;
    for (let index = 0; index < this.easingCount; index++) {
      const cell = easing[index];
      bytes[cell] += Math.min(Math.max(levels[cell] - bytes[cell], -step), step);
      if (bytes[cell] === levels[cell]) this.isEasing[cell] = 0;
      else easing[kept++] = cell;
    }
    this.easingCount = kept;
    this.texture.needsUpdate = true;
  }
}
