// Poses, as joint angles in radians. About X, negative swings a limb forward and positive bends
// the torso forward. About Y, positive turns to the character's left.
import type { Action } from '../../protocol/player-view.js';
import type { Triple } from '../shapes.js';
import type { Joint } from './rig.js';

/** `drop` lowers the hips, in world units. */
export type Pose = Partial<Record<Joint, Triple>> & { drop?: number };
/** Progress runs from 0 to 1. A joint that a pose leaves out stays as it is in the figure's stance. */
export type Keyframes = [progress: number, pose: Pose][];

/** The two clips of an attack. */
export interface AttackClips {
  windUp: Keyframes;
  strike: Keyframes;
  /** Its legs run during the strike. */
  runs?: boolean;
}

export const LUNGE: Pose = {
  leftThigh: [-0.8, 0, 0],
  leftShin: [0.7, 0, 0],
  rightThigh: [0.6, 0, 0],
  rightShin: [0.3, 0, 0],
  drop: 0.12,
};
export const CROUCH: Pose = {
  leftThigh: [-1.2, 0, 0],
  leftShin: [1.8, 0, 0],
  rightThigh: [-1.2, 0, 0],
  rightShin: [1.8, 0, 0],
  drop: 0.32,
};
const REEL: Pose = {
  torso: [-0.55, 0.3, 0],
  head: [-0.4, 0, 0],
  leftArm: [-0.6, 0, 0.9],
  rightArm: [-0.5, 0, -0.9],
};
const FALLEN: Pose = {
  hips: [-1.35, 0.3, 0],
  torso: [0, 0, 0],
  head: [0, 0.7, 0],
  leftArm: [0, 0, 1.3],
  rightArm: [0, 0, -1.1],
  rightForearm: [0, 0, 0],
  leftThigh: [-0.3, 0, 0.3],
  leftShin: [0.5, 0, 0],
  cape: [0, 0, 0],
  drop: 0.48,
};

const swaying = (side: number): Pose => ({
  ...CROUCH,
  drop: 0.25,
  torso: [0.5, 0, side * 0.25],
  head: [0.3, side * 0.6, side * 0.3],
  leftArm: [-0.3, 0, 0.2],
  rightArm: [-0.3, 0, -0.2],
});

/** The clips that every figure has, unless its looks replace them. */
export const COMMON: Partial<Record<Action, Keyframes>> = {
  dazed: [
    [0, REEL],
    [0.12, swaying(1)],
    [0.38, swaying(-1)],
    [0.62, swaying(1)],
    [0.86, swaying(-1)],
    [1, {}],
  ],
  stagger: [
    [0, REEL],
    [0.4, REEL],
    [1, {}],
  ],
  dead: [
    [0, REEL],
    [0.12, { ...REEL, ...CROUCH }],
    [0.28, FALLEN],
    [1, FALLEN],
  ],
};

/** The sword arm held out level, swept to `side`: negative is the hero's right. */
export const sweep = (side: number): Pose => ({
  ...LUNGE,
  torso: [0.2, side * 0.8, 0],
  head: [0, -side * 0.6, 0],
  rightArm: [-1.45, side * 0.9, 0],
  rightForearm: [-0.1, 0, 0],
  weapon: [1.35, 0, 0],
  cape: [0.7, 0, side * 0.4],
});
export const chop = (arm: number, bend: number): Pose => ({
  torso: [bend, -bend * 0.1, 0],
  rightArm: [arm, 0.2, 0],
  rightForearm: [-0.3, 0, 0],
  weapon: [1, 0, 0],
});

const drawBow = (draw: number): Pose => ({
  torso: [0, -1, 0],
  head: [0, 1, 0],
  leftArm: [-1.57, 1, 0],
  leftForearm: [0, 0, 0],
  offhand: [0, 0.7, 0],
  rightArm: [-1.5, 1.2 - draw * 1.7, 0],
  rightForearm: [0, 0, 0.3 + draw * 2],
  leftThigh: [-0.35, 0, 0],
  rightThigh: [0.35, 0, 0],
});
export const BOW_STANCE: Pose = {
  leftArm: [-0.2, 0.3, 0.25],
  leftForearm: [-1.1, 0, 0],
  offhand: [0, 0.5, 0],
  rightArm: [0, 0, -0.2],
  rightForearm: [-0.3, 0, 0],
};
export const BOW_SHOT: AttackClips = {
  windUp: [
    [0, {}],
    [0.25, drawBow(0)],
    [0.8, drawBow(1)],
    [1, drawBow(1)],
  ],
  strike: [
    [0, { ...drawBow(1.2), rightForearm: [0, 0, 0.6] }],
    [0.5, drawBow(0.9)],
    [1, {}],
  ],
};

const HEAD_DOWN: Pose = {
  torso: [0.95, 0, 0],
  head: [-0.3, 0, 0],
  rightArm: [0.5, 0, -0.5],
  leftArm: [0.5, 0, 0.5],
  cape: [0.5, 0, 0],
};
export const BELLOW: Pose = {
  torso: [-0.4, 0, 0],
  head: [-0.5, 0, 0],
  rightArm: [-0.6, 0, -1.5],
  leftArm: [-0.6, 0, 1.5],
  cape: [0.9, 0, 0],
};
export const CHARGING: AttackClips = {
  windUp: [
    [0, {}],
    [0.25, BELLOW],
    [0.6, { ...HEAD_DOWN, ...LUNGE }],
    [1, { ...HEAD_DOWN, ...CROUCH }],
  ],
  strike: [
    [0, HEAD_DOWN],
    [0.7, HEAD_DOWN],
    [1, {}],
  ],
  runs: true,
};

/** The hero holds the lantern arm out, to work something. */
export const REACH: Pose = {
  ...LUNGE,
  torso: [0.5, -0.3, 0],
  leftArm: [-1.6, 0, 0],
  leftForearm: [-0.2, 0, 0],
};
