// What figures share. Held things point along +Z from the hand.
import { Shapes, type Triple } from '../../shapes.js';
import type { Build } from '../rig.js';

export const FORWARD: Triple = [Math.PI / 2, 0, 0];
export const SKIN = 0xf5cfa5;
export const BONE = 0xdcdcc0;

interface Limbs {
  girth: number;
  sleeve: number;
  hand: number;
  legs: number;
  boots: number;
}

export function limbsOf({ arm, leg }: Build, { girth, sleeve, hand, legs, boots }: Limbs) {
  const segment = (length: number, color: number, width: number) =>
    new Shapes().box({
      at: [0, -length / 4, 0],
      size: [width, length / 2 + 0.06, width],
      taper: 1.2,
      color,
    });
  const forearm = () =>
    segment(arm, sleeve, girth * 0.9).ball({
      at: [0, -arm / 2, 0],
      size: [0.24, 0.24, 0.24],
      color: hand,
    });
  const shin = () =>
    segment(leg, boots, girth).box({
      at: [0, 0.07 - leg / 2, 0.08],
      size: [girth + 0.04, 0.14, 0.38],
      taper: 0.8,
      color: boots,
    });
  return {
    rightArm: segment(arm, sleeve, girth),
    leftArm: segment(arm, sleeve, girth),
    rightForearm: forearm(),
    leftForearm: forearm(),
    rightThigh: segment(leg, legs, girth * 1.15),
    leftThigh: segment(leg, legs, girth * 1.15),
    rightShin: shin(),
    leftShin: shin(),
  };
}

export function addEyes(head: Shapes, y: number, z: number, color: number): Shapes {
  for (const x of [-0.1, 0.1])
    head.box({ at: [x, y, z], size: [0.1, 0.09, 0.06], color, brightness: 4 });
  return head;
}

export function bowOf(color: number, length: number): Shapes {
  const bow = new Shapes();
  for (const side of [-1, 1]) {
    bow.box({
      at: [0, 0.08, (side * length) / 4.4],
      size: [0.09, 0.09, length / 2],
      turn: [-side * 0.42, 0, 0],
      color,
    });
  }
  return bow.box({ at: [0, 0.24, 0], size: [0.03, 0.03, length * 0.9], color: BONE });
}
