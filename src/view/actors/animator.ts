import type { Bone } from 'three';
import type { Action } from '../../protocol/player-view.js';
import type { Frame } from '../frame.js';
import { CHANNELS, type Clip, clipOf, type Doing } from './clips.js';
import { type Joint, JOINTS } from './rig.js';

const angleX = (joint: Joint) => JOINTS.indexOf(joint) * 3;
const TORSO = angleX('torso');
const HEAD = angleX('head');
const CAPE = angleX('cape');
const LEFT_ARM = angleX('leftArm');
const RIGHT_ARM = angleX('rightArm');
const LEFT_THIGH = angleX('leftThigh');
const RIGHT_THIGH = angleX('rightThigh');
const LEFT_SHIN = angleX('leftShin');
const RIGHT_SHIN = angleX('rightShin');
const DROP = CHANNELS - 1;
const WEAPON = JOINTS.indexOf('weapon');
const CROSSBOW = JOINTS.indexOf('crossbow');
const FLAME = JOINTS.indexOf('flame');

/** Per second. High enough for a sword stroke, low enough to hide a cut between clips. */
const BLEND_RATE = 38;
/** Share of a dodge that the roll takes. */
const ROLL_SHARE = 0.75;
/** Radians of the gait a second, at a full run. */
export const STRIDE_RATE = 13;

/** Radians of a sway a second. */
const SWAY_RATE = 1.7;

/** What sneaking leaves of the gait's rate and swing. */
const SNEAKING = 0.75;

export interface Motion {
  actor: Doing;
  /** 0 to 1 through the action. */
  progress: number;
  /** Units a second. */
  speed: number;
  /** It is a hero whose lantern is shut. */
  isSneaking?: boolean;
}

/** Poses one skeleton from an action's clip, with breathing and a gait on top. It poses every kind of actor. */
export class Animator {
  private readonly target = new Float32Array(CHANNELS);
  private readonly current = new Float32Array(CHANNELS);
  private readonly hipHeight: number;
  /** Those that it has played, by action and then by move. */
  private readonly clips: Partial<Record<Action, Clip[]>> = {};
  private stride = 0;
  private isFresh = true;

  constructor(private readonly bones: Bone[]) {
    this.hipHeight = bones[0].position.y;
  }

  /** The next pose is taken at once, and owes nothing to the last. */
  reset(): void {
    this.isFresh = true;
    this.stride = 0;
  }

  pose(motion: Motion, frame: Frame): void {
    const { bones, target, current } = this;
    const { action, move } = motion.actor;
    const clip = ((this.clips[action] ??= [])[move] ??= clipOf(motion.actor));
    this.sample(clip, motion);
    if (clip.hasGait) this.addGait(motion, frame);
    if (clip.hasGait && motion.isSneaking) this.addCrouch();
    if (clip.sway) this.addSway(clip.sway, frame);
    const ease = this.isFresh ? 1 : 1 - Math.exp(-BLEND_RATE * frame.seconds);
    this.isFresh = false;
    for (let channel = 0; channel < CHANNELS; channel++) {
      current[channel] += (target[channel] - current[channel]) * ease;
    }

    const roll = action === 'dodge' ? Math.min(1, motion.progress / ROLL_SHARE) * 2 * Math.PI : 0;
    for (let joint = 0; joint < bones.length; joint++) {
      const x = current[joint * 3] + (joint === 0 ? roll : 0);
      bones[joint].rotation.set(x, current[joint * 3 + 1], current[joint * 3 + 2]);
    }
    bones[0].position.y = this.hipHeight - current[DROP];
    const isShooting = action === 'shoot';
    bones[CROSSBOW].scale.setScalar(isShooting ? 1 : 0);
    bones[WEAPON].scale.setScalar(isShooting ? 0 : 1);
    bones[FLAME].scale.setScalar(motion.isSneaking ? 0 : 1);
  }

  private sample({ times, poses }: Clip, motion: Motion): void {
    let next = 1;
    while (next < times.length - 1 && times[next] < motion.progress) next++;
    const share = (motion.progress - times[next - 1]) / (times[next] - times[next - 1]);
    const before = poses[next - 1];
    const after = poses[next];
    for (let channel = 0; channel < CHANNELS; channel++) {
      this.target[channel] = before[channel] + (after[channel] - before[channel]) * share;
    }
  }

  private addSway(sway: Float32Array, { time }: Frame): void {
    const wave = Math.sin(time * SWAY_RATE);
    for (let channel = 0; channel < CHANNELS; channel++)
      this.target[channel] += sway[channel] * wave;
  }

  /** Knees bent, head low, and the lantern held in under the cloak. */
  private addCrouch(): void {
    const { target } = this;
    target[LEFT_THIGH] -= 0.8;
    target[RIGHT_THIGH] -= 0.8;
    target[LEFT_SHIN] += 1.15;
    target[RIGHT_SHIN] += 1.15;
    target[TORSO] += 0.4;
    target[HEAD] -= 0.35;
    target[CAPE] -= 0.35;
    target[LEFT_ARM + 1] -= 0.6;
    target[DROP] += 0.17;
  }

  private addGait(motion: Motion, frame: Frame): void {
    const { target } = this;
    const effort = Math.min(1, Math.sqrt(motion.speed / 5.5)) * (motion.isSneaking ? SNEAKING : 1);
    this.stride += frame.seconds * effort * STRIDE_RATE;
    const swing = Math.sin(this.stride) * effort;
    const lift = Math.cos(this.stride) * effort;
    const breath = Math.sin(frame.time * 2.2) * (1 - effort);
    target[LEFT_THIGH] += swing * 0.95 - effort * 0.2;
    target[RIGHT_THIGH] -= swing * 0.95 + effort * 0.2;
    target[LEFT_SHIN] += Math.max(0, -lift) * 1.3 + effort * 0.2;
    target[RIGHT_SHIN] += Math.max(0, lift) * 1.3 + effort * 0.2;
    target[LEFT_ARM] -= swing * 0.45 + breath * 0.05;
    target[RIGHT_ARM] += swing * 0.6 - breath * 0.05;
    target[TORSO] += effort * 0.22 + breath * 0.04;
    target[TORSO + 1] += swing * 0.16;
    target[HEAD] -= effort * 0.2;
    target[CAPE] += effort * 0.6 + Math.sin(this.stride * 2) * effort * 0.12 + breath * 0.05;
    target[DROP] += Math.abs(swing) * 0.09 - effort * 0.04 + breath * 0.012;
  }
}
