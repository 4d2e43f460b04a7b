import { MeshBasicMaterial, PlaneGeometry, type Texture } from 'three';
import type { PlayerView } from '../../protocol/player-view.js';
import { SMOKE } from '../../world/smoke.js';
import { FACE_CAMERA } from '../follow-camera.js';
import { Batch } from '../actors/batch.js';
import type { Frame } from '../frame.js';
import { DRAW_ORDER } from '../palette.js';
import type { Ground } from '../../world/ground.js';
import { MOST_HEROES_A_SIDE } from '../../content/match.js';

const PUFFS = 22;
const SWELL_TICKS = 14;
const THIN_TICKS = 45;
/** Radians. It spreads any number of puffs evenly over a disc. */
const GOLDEN_ANGLE = 2.39996;

/** Drawn under the actors, so that one who is perceived inside a cloud stays clear. */
export class SmokeClouds extends Batch {
  constructor(
    private readonly ground: Ground,
    disc: Texture,
  ) {
    const puff = new PlaneGeometry(4.2, 4.2).rotateX(FACE_CAMERA);
    const material = new MeshBasicMaterial({
      map: disc,
      color: 0xc3c6d2,
      transparent: true,
      depthWrite: false,
      depthTest: false,
    });
    super(puff, material, PUFFS * SMOKE.mostAtOnce * 2 * MOST_HEROES_A_SIDE, DRAW_ORDER.shadow + 1);
  }

  draw({ smokes }: PlayerView, frame: Frame): void {
    this.begin();
    for (const { x, z, ticksLeft } of smokes) {
      const swell = Math.min(1, (SMOKE.ticks - ticksLeft + 4) / SWELL_TICKS);
      const thickness = swell * Math.min(1, ticksLeft / THIN_TICKS);
      for (let puff = 0; ticksLeft > 0 && puff < PUFFS; puff++) {
        const angle = puff * GOLDEN_ANGLE + frame.time * (puff % 2 ? 0.25 : -0.18);
        const range = swell * (SMOKE.radius - 0.5) * Math.sqrt((puff + 0.5) / PUFFS);
        const size = thickness * (0.85 + 0.25 * Math.sin(frame.time * 1.3 + puff * 1.9));
        const y = this.ground.heightAt(x, z) + 0.4 + (puff % 3) * 0.4;
        this.addScaled({ x: x + Math.cos(angle) * range, y, z: z + Math.sin(angle) * range }, size);
      }
    }
  }
}
