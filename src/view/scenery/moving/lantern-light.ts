import type { FogEye } from 'duskward/fog/three';
import { MathUtils, PointLight, type Vector3 } from 'three';
import { statOf } from '../../../content/items.js';
import { heroSightOf } from '../../../content/stealth.js';
import { defaultTuning, type Tuning } from '../../../content/tuning.js';
import type { PlayerView } from '../../../protocol/player-view.js';
import type { Frame } from '../../frame.js';
import { PALETTE } from '../../palette.js';

const OPEN_INTENSITY = 4.5;
const SHUT_INTENSITY = 0.4;
/** How long the shutter takes to open or close. */
const SHUTTER_SECONDS = 0.3;

/** The hero's lantern as a light in the scene and as the fog's eye. Both ease with its shutter. */
export class LanternLight {
  readonly light = new PointLight(PALETTE.lantern, OPEN_INTENSITY, 9.5, 0.8);
  readonly eye: FogEye = { x: 0, y: 0, z: 0, radius: 0 };
  tuning: Readonly<Tuning> = defaultTuning();
  /** 0 shut, 1 open. */
  private shutter = 1;

  jumpTo(view: PlayerView): void {
    this.shutter = Number(view.hero.lanternOpen);
  }

  draw(view: PlayerView, feet: Vector3, frame: Frame, flickers: boolean): void {
    const { light, eye, tuning } = this;
    const step = frame.seconds / SHUTTER_SECONDS;
    this.shutter = MathUtils.clamp(this.shutter + (view.hero.lanternOpen ? step : -step), 0, 1);
    const openness = MathUtils.smoothstep(this.shutter, 0, 1);

    eye.x = feet.x;
    eye.y = feet.y;
    eye.z = feet.z;
    const shutSight = heroSightOf(tuning, false, statOf(view.supplies, 'darkSight'));
    eye.radius = MathUtils.lerp(shutSight, heroSightOf(tuning, true), openness);

    // Above the head and toward the camera, so that it warms the hero without burning them out.
    light.position.set(feet.x, feet.y + 4.2, feet.z + 1);
    const flicker = flickers ? Math.sin(frame.time * 11) * Math.sin(frame.time * 4.3) : 0;
    const intensity = MathUtils.lerp(SHUT_INTENSITY, OPEN_INTENSITY, openness);
    light.intensity = intensity * (1 + 0.07 * flicker);
  }
}
