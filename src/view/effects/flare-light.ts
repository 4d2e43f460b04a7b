import type { SightWorld } from 'duskward/fog';
import { BufferGeometry, CircleGeometry, Color, DoubleSide, Mesh, ShaderMaterial } from 'three';
import fragmentShader from '../../../shaders/game/flare.frag.glsl?raw';
import vertexShader from '../../../shaders/game/sign.vert.glsl?raw';
import type { FighterRow } from '../../content/enemies.js';
import { WARDEN_MOVES } from '../../content/warden.js';
import type { PlayerView } from '../../protocol/player-view.js';
import { hasEvent } from '../../data/views.js';
import type { Tuning } from '../../content/tuning.js';
import type { Frame } from '../frame.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
const RAYS = 240;
const FLASH_SECONDS = 0.5;
/** Ticks for which the warning outlasts its reckoned end, since blows that land delay a flare. */
const GRACE_TICKS = 40;

/**
 * The ground that the Warden's flare will burn, with the shadows that are safe from it. It goes on
 * from where the Warden was last perceived, since the whole point is to get out of its sight.
 */
export class FlareLight {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly distances = new Float32Array(RAYS);
  private readonly eye = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly uniforms = {
    uColor: { value: new Color(PALETTE.danger).convertLinearToSRGB() },
    uFill: { value: 0 },
    uFlash: { value: 0 },
  };
  private row: FighterRow | undefined;
  private dueTick = 0;

  constructor(
    private readonly walls: SightWorld,
    private readonly tuning: Readonly<Tuning>,
  ) {
    const geometry = new CircleGeometry(1, RAYS).rotateX(-Math.PI / 2);
    const { uniforms } = this;
    this.mesh = new Mesh(
      geometry,
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms,
        transparent: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    );
    this.mesh.renderOrder = DRAW_ORDER.groundMark;
    this.mesh.frustumCulled = this.mesh.visible = false;
  }

  clear(): void {
    this.row = undefined;
    this.uniforms.uFlash.value = 0;
  }

  /** Call after every tick. */
  follow(view: PlayerView): void {
    for (let index = 0; index < view.enemies.count; index++) {
      const actor = view.enemies.items[index];
      if (actor.kind !== 'warden') continue;
      const row = WARDEN_MOVES[actor.move];
      this.row = actor.action === 'windUp' && row.behaviour === 'flare' ? row : undefined;
      if (!this.row) continue;
      this.dueTick = view.tick + Math.round((1 - actor.progress) * row.windUpTicks);
      this.mesh.position.set(actor.x, actor.y + 0.05, actor.z);
    }
    if (hasEvent(view, 'flare')) this.uniforms.uFlash.value = 1;
    if (this.uniforms.uFlash.value > 0 || view.tick > this.dueTick + GRACE_TICKS)
      this.row = undefined;
  }

  draw(view: PlayerView, frame: Frame): void {
    const { uFill, uFlash } = this.uniforms;
    uFlash.value = Math.max(0, uFlash.value - frame.seconds / FLASH_SECONDS);
    this.mesh.visible = this.row !== undefined || uFlash.value > 0;
    if (!this.row) return;
    uFill.value = Math.min(1, 1 - (this.dueTick - view.tick) / this.row.windUpTicks);
    this.cast(this.row);
  }

  private cast({ reach }: FighterRow): void {
    const { eye, distances, mesh } = this;
    eye.x = mesh.position.x;
    eye.y = mesh.position.y + this.tuning.eyeHeight;
    eye.z = mesh.position.z;
    this.walls.fillDistances(eye, reach, distances);
    const { position, uv } = mesh.geometry.attributes;
    uv.array[1] = 0;
    for (let ray = 0; ray <= RAYS; ray++) {
      const distance = distances[ray % RAYS];
      const angle = (ray / RAYS) * 2 * Math.PI;
      position.array[(ray + 1) * 3] = Math.cos(angle) * distance;
      position.array[(ray + 1) * 3 + 2] = Math.sin(angle) * distance;
      uv.array[(ray + 1) * 2 + 1] = distance / reach;
    }
    position.needsUpdate = uv.needsUpdate = true;
  }
}
