import { CROUCH, LUNGE, type Moves, type Pose, sweep } from './poses.js';

const POUNCE_READY: Pose = {
  ...CROUCH,
  torso: [0.9, 0, 0],
  head: [-0.9, 0, 0],
  rightArm: [0.9, 0, -0.9],
  leftArm: [0.9, 0, 0.9],
};
const POUNCE: Pose = {
  ...LUNGE,
  torso: [1, 0, 0],
  rightArm: [-2.2, 0.5, 0],
  leftArm: [-2.2, -0.5, 0],
  weapon: [1.2, 0, 0],
  offhand: [1.2, 0, 0],
};
const HEAD_DOWN: Pose = {
  torso: [0.95, 0, 0],
  head: [-0.3, 0, 0],
  rightArm: [0.5, 0, -0.5],
  leftArm: [0.5, 0, 0.5],
  cape: [0.5, 0, 0],
};
const BELLOW: Pose = {
  torso: [-0.4, 0, 0],
  head: [-0.5, 0, 0],
  rightArm: [-0.6, 0, -1.5],
  leftArm: [-0.6, 0, 1.5],
  cape: [0.9, 0, 0],
};
const LAMP_ALOFT: Pose = {
  torso: [-0.2, 0, 0],
  head: [-0.3, 0, 0],
  leftArm: [-2.9, 0, 0.2],
  leftForearm: [0, 0, 0],
  offhand: [0, 0, 0],
  cape: [0.7, 0, 0],
};

const CHARGING = {
  lower: [
    [0, {}],
    [0.25, BELLOW],
    [0.6, { ...HEAD_DOWN, ...LUNGE }],
    [1, { ...HEAD_DOWN, ...CROUCH }],
  ],
  rush: [
    [0, HEAD_DOWN],
    [0.7, HEAD_DOWN],
    [1, {}],
  ],
} satisfies Partial<Moves>;

export const stalker: Moves = {
  rest: {
    torso: [0.85, 0, 0],
    head: [-0.85, 0, 0],
    cape: [0.2, 0, 0],
    rightArm: [-0.7, 0, -0.5],
    leftArm: [-0.7, 0, 0.5],
    rightForearm: [-0.6, 0, 0],
    leftForearm: [-0.6, 0, 0],
    weapon: [0.6, 0, 0],
    offhand: [0.6, 0, 0],
    leftThigh: [-0.6, 0, 0.2],
    rightThigh: [-0.6, 0, -0.2],
    leftShin: [1, 0, 0],
    rightShin: [1, 0, 0],
    drop: 0.12,
  },
  windUp: [
    [0, {}],
    [0.4, POUNCE_READY],
    [1, POUNCE_READY],
  ],
  strike: [
    [0, POUNCE],
    [0.55, POUNCE],
    [1, {}],
  ],
};

export const brute: Moves = {
  rest: {
    torso: [0.25, 0, 0],
    head: [-0.3, 0, 0],
    rightArm: [-0.3, 0, -0.25],
    leftArm: [-0.3, 0, 0.25],
    rightForearm: [-0.5, 0, 0],
    leftForearm: [-0.5, 0, 0],
  },
  ...CHARGING,
};

export const warden: Moves = {
  rest: {
    rightArm: [-0.1, -0.3, -0.3],
    rightForearm: [-1, 0, 0],
    leftArm: [-0.4, 0.4, 0.4],
    leftForearm: [-0.9, 0, 0],
    offhand: [1.3, 0, 0],
    cape: [0.15, 0, 0],
  },
  ...CHARGING,
  windUp: [
    [0, {}],
    [0.5, sweep(-1.3)],
    [0.9, sweep(-1.5)],
    [1, sweep(-0.6)],
  ],
  strike: [
    [0, sweep(1.1)],
    [0.6, sweep(1.3)],
    [1, {}],
  ],
  kindle: [
    [0, {}],
    [0.25, LAMP_ALOFT],
    [1, { ...LAMP_ALOFT, drop: -0.25 }],
  ],
  blaze: [
    [0, BELLOW],
    [0.6, BELLOW],
    [1, {}],
  ],
  roar: [
    [0, CROUCH],
    [0.25, BELLOW],
    [0.8, BELLOW],
    [1, {}],
  ],
};
