import type { SightWorld } from 'duskward/fog';
import { BufferGeometry, CircleGeometry, Color, DoubleSide, Mesh, ShaderMaterial } from 'three';
import fragmentShader from '../../../shaders/game/flare.frag.glsl?raw';
import vertexShader from '../../../shaders/game/sign.vert.glsl?raw';
import type { Attack } from '../../content/combat.js';
import { attackOf } from '../../content/fighters.js';
import { NO_ACTOR, type PlayerView } from '../../protocol/player-view.js';
import { hasEvent } from '../../data/views.js';
import type { Tuning } from '../../content/tuning.js';
import type { Frame } from '../frame.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
const RAYS = 240;
const FLASH_SECONDS = 0.5;
/** Ticks for which the warning outlasts its reckoned end, since blows that land delay a flare. */
const GRACE_TICKS = 40;

/**
 * The ground that a flare will burn, with the shadows that are safe from it. It goes on
 * from where the attacker was last perceived, because the player's aim is to get out of its sight.
 */
export class FlareLight {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly distances = new Float32Array(RAYS);
  private readonly uniforms = {
    uColor: { value: new Color(PALETTE.danger).convertLinearToSRGB() },
    uFill: { value: 0 },
    uFlash: { value: 0 },
  };
  private casterId = NO_ACTOR;
  private flare: Attack | undefined;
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
    this.flare = undefined;
    this.uniforms.uFlash.value = 0;
  }

  /** Call after every tick. */
  follow(view: PlayerView): void {
    for (const actor of view.enemies) {
      if (actor.id === this.casterId) this.flare = undefined;
      const attack = attackOf(actor);
      if (actor.action !== 'windUp' || attack?.behaviour !== 'flare') continue;
      this.casterId = actor.id;
      this.flare = attack;
      this.dueTick = view.tick + Math.round((1 - actor.progress) * attack.windUpTicks);
      this.mesh.position.set(actor.x, actor.y + 0.05, actor.z);
    }
    if (hasEvent(view, 'flare')) this.uniforms.uFlash.value = 1;
    if (this.uniforms.uFlash.value > 0 || view.tick > this.dueTick + GRACE_TICKS)
      this.flare = undefined;
  }

  draw(view: PlayerView, frame: Frame): void {
    const { uFill, uFlash } = this.uniforms;
    uFlash.value = Math.max(0, uFlash.value - frame.seconds / FLASH_SECONDS);
    this.mesh.visible = this.flare !== undefined || uFlash.value > 0;
    if (!this.flare) return;
    uFill.value = Math.min(1, 1 - (this.dueTick - view.tick) / this.flare.windUpTicks);
    this.cast(this.flare);
  }

  private cast({ reach }: Attack): void {
    const { distances, mesh } = this;
    const { x, y, z } = mesh.position;
    const eye = { x, y: y + this.tuning.eyeHeight, z };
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
