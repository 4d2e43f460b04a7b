import type { ActorKind } from '../../protocol/player-view.js';
import * as guardians from './guardian-moves.js';
import {
  AIM_CROSSBOW,
  chop,
  CROUCH,
  drawBow,
  DRINK,
  HUSK_LANDED,
  HUSK_RAISED,
  LUNGE,
  type Moves,
  REACH,
  sweep,
  TUCK,
} from './poses.js';
import type { Pose } from './poses.js';

const hero: Moves = {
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
  plant: [
    [0, {}],
    [0.45, { ...REACH, ...CROUCH }],
    [0.7, { ...REACH, ...CROUCH }],
    [1, {}],
  ],
};

const husk: Moves = {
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
};

const archer: Moves = {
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
};

const thrust = (reach: number): Pose => ({
  ...LUNGE,
  torso: [0.15 + reach * 0.2, reach * 0.6, 0],
  rightArm: [-reach * 1.2, -reach * 0.6, 0],
  rightForearm: [reach * 0.6 - 0.9, 0, 0],
  weapon: [reach * 0.4 + 0.75, 0, 0],
});

const spearman: Moves = {
  rest: {
    rightArm: [0, 0, -0.2],
    rightForearm: [-1.1, 0, 0],
    leftArm: [-0.3, -0.2, 0.2],
    leftForearm: [-1.2, 0, 0],
  },
  windUp: [
    [0, {}],
    [0.5, thrust(-0.7)],
    [1, thrust(-0.9)],
  ],
  strike: [
    [0, thrust(1)],
    [0.5, thrust(1)],
    [1, {}],
  ],
};

const ward: Moves = {
  rest: {},
  dead: [
    [0, {}],
    [0.5, { hips: [1.4, 0.6, 0] }],
    [1, { hips: [1.5, 0.6, 0] }],
  ],
};

export const MOVES: Record<ActorKind, Moves> = {
  hero,
  husk,
  archer,
  spearman,
  ward,
  bowman: archer,
  scout: archer,
  ...guardians,
};
