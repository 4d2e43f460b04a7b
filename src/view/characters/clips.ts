// Poses, as joint angles in radians. About X, negative swings a limb forward and positive bends
// the torso forward. About Y, positive turns to the character's left.
import type { Action, ActorKind } from '../../protocol/player-view.js';
import type { Triple } from '../shapes.js';
import { type Joint, JOINTS } from './rig.js';

/** `drop` lowers the hips, in world units. */
type Pose = Partial<Record<Joint, Triple>> & { drop?: number };
type Keyframes = [progress: number, pose: Pose][];

/** Three angles for each joint, then the drop. */
export const CHANNELS = JOINTS.length * 3 + 1;

export interface Clip {
  times: number[];
  poses: Float32Array[];
}

const LUNGE: Pose = {
  leftThigh: [-0.8, 0, 0],
  leftShin: [0.7, 0, 0],
  rightThigh: [0.6, 0, 0],
  rightShin: [0.3, 0, 0],
  drop: 0.12,
};
const CROUCH: Pose = {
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

const COMMON: Partial<Record<Action, Keyframes>> = {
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
const sweep = (side: number): Pose => ({
  ...LUNGE,
  torso: [0.2, side * 0.8, 0],
  head: [0, -side * 0.6, 0],
  rightArm: [-1.45, side * 0.9, 0],
  rightForearm: [-0.1, 0, 0],
  weapon: [1.35, 0, 0],
  cape: [0.7, 0, side * 0.4],
});
const chop = (arm: number, bend: number): Pose => ({
  torso: [bend, -bend * 0.1, 0],
  rightArm: [arm, 0.2, 0],
  rightForearm: [-0.3, 0, 0],
  weapon: [1, 0, 0],
});
const AIM_CROSSBOW: Pose = {
  torso: [0, 0.4, 0],
  head: [0, -0.4, 0],
  rightArm: [-1.55, -0.4, 0],
  rightForearm: [0, 0, 0],
  leftArm: [-1, -0.6, 0],
};
const TUCK: Pose = {
  ...CROUCH,
  torso: [1, 0, 0],
  head: [0.6, 0, 0],
  leftArm: [-1, 0, 0],
  rightArm: [-1, 0, 0],
  cape: [0, 0, 0],
  drop: 0.15,
};
const DRINK: Pose = {
  head: [-0.6, 0, 0],
  torso: [-0.2, 0, 0],
  leftArm: [-1.7, -0.6, 0],
  leftForearm: [-1.7, 0, 0],
};
const REACH: Pose = {
  ...LUNGE,
  torso: [0.5, -0.3, 0],
  leftArm: [-1.6, 0, 0],
  leftForearm: [-0.2, 0, 0],
};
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
const HUSK_RAISED: Pose = { ...chop(-3.1, -0.35), leftArm: [-1, 0, 0.7], head: [0.1, 0, 0] };
const HUSK_LANDED: Pose = { ...chop(-1.3, 0.95), ...LUNGE, leftArm: [0.5, 0, 0.4] };

/** Each kind's stance at rest, which every one of its poses starts from, and its own actions. */
const MOVES: Record<ActorKind, { rest: Pose } & Partial<Record<Action, Keyframes>>> = {
  hero: {
    rest: {
      rightArm: [-0.1, -0.3, -0.25],
      rightForearm: [-0.6, 0, 0],
      weapon: [0.5, 0, 0],
      leftArm: [-0.3, 0.4, 0.3],
      leftForearm: [-0.9, 0, 0],
      offhand: [1.2, 0, 0],
      cape: [0.2, 0, 0],
    },
    slash: [
      [0, sweep(-1)],
      [0.16, sweep(-1.3)],
      [0.36, sweep(1.1)],
      [0.7, sweep(1.2)],
      [1, {}],
    ],
    backslash: [
      [0, sweep(1.1)],
      [0.16, sweep(1.3)],
      [0.36, sweep(-1.1)],
      [0.7, sweep(-1.2)],
      [1, {}],
    ],
    smash: [
      [0, chop(-2.4, -0.2)],
      [0.22, { ...chop(-3.3, -0.45), drop: -0.4 }],
      [0.35, { ...chop(-1.5, 0.75), ...LUNGE, cape: [1, 0, 0] }],
      [0.75, { ...chop(-1.4, 0.65), ...LUNGE }],
      [1, {}],
    ],
    dodge: [
      [0, TUCK],
      [0.7, TUCK],
      [1, {}],
    ],
    shoot: [
      [0, AIM_CROSSBOW],
      [0.3, AIM_CROSSBOW],
      [0.4, { ...AIM_CROSSBOW, torso: [-0.3, 0.4, 0] }],
      [1, AIM_CROSSBOW],
    ],
    drink: [
      [0, {}],
      [0.25, DRINK],
      [0.75, DRINK],
      [1, {}],
    ],
    throw: [
      [0, {}],
      [0.25, { leftArm: [1.2, 0, 0.6], torso: [-0.2, 0.5, 0] }],
      [0.5, { ...LUNGE, leftArm: [-2.2, 0, 0.2], torso: [0.3, -0.4, 0] }],
      [1, {}],
    ],
    use: [
      [0, {}],
      [0.3, REACH],
      [0.9, REACH],
      [1, {}],
    ],
  },
  husk: {
    rest: {
      torso: [0.5, 0, 0.06],
      head: [-0.65, 0, 0.15],
      rightArm: [-0.6, 0, -0.2],
      rightForearm: [-0.4, 0, 0],
      weapon: [0.6, 0, 0],
      leftArm: [-0.7, 0, 0.2],
      leftForearm: [-0.3, 0, 0],
    },
    windUp: [
      [0, {}],
      [0.55, HUSK_RAISED],
      [0.9, HUSK_RAISED],
      [1, chop(-2.2, 0.4)],
    ],
    strike: [
      [0, HUSK_LANDED],
      [0.6, HUSK_LANDED],
      [1, {}],
    ],
  },
  archer: {
    rest: {
      leftArm: [-0.2, 0.3, 0.25],
      leftForearm: [-1.1, 0, 0],
      offhand: [0, 0.5, 0],
      rightArm: [0, 0, -0.2],
      rightForearm: [-0.3, 0, 0],
    },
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
  },
};

function compile(rest: Pose, keyframes: Keyframes): Clip {
  const poses = keyframes.map(([, changes]) => {
    const pose = { ...rest, ...changes };
    return Float32Array.from([
      ...JOINTS.flatMap((joint) => pose[joint] ?? [0, 0, 0]),
      pose.drop ?? 0,
    ]);
  });
  return { times: keyframes.map(([progress]) => progress), poses };
}

/** `none` holds the stance at rest. */
export function clipsOf(kind: ActorKind): Map<Action, Clip> {
  const { rest, ...own } = MOVES[kind];
  const none: Keyframes = [
    [0, {}],
    [1, {}],
  ];
  const entries = Object.entries({ none, ...COMMON, ...own }) as [Action, Keyframes][];
  return new Map(entries.map(([action, keyframes]) => [action, compile(rest, keyframes)]));
}
