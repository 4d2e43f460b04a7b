import { Group } from 'three';
import type { PlayerView } from '../../protocol/player-view.js';
import type { Frame } from '../frame.js';
import type { SightWorld } from 'duskward/fog';
import type { Cast } from '../actors/cast.js';
import type { ExploredMask } from '../explored-mask.js';
import type { FollowCamera } from '../follow-camera.js';
import type { Ground } from '../../world/ground.js';
import type { Tuning } from '../../content/tuning.js';

/** Cones, noise rings, marks and remains. */
export class StealthSigns {
  readonly root = new Group();

  constructor(
    _stage: { walls: SightWorld; camera: FollowCamera; cast: Cast; exploredMask: ExploredMask },
    _ground: Ground,
    _tuning: Readonly<Tuning>,
  ) {}

  clear(): void {}

  follow(_view: PlayerView): void {}

  draw(_view: PlayerView, _frame: Frame): void {}
}
