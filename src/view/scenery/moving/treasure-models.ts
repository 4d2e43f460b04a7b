// What the hero comes for: each stage's relic, and the beacon at the end.
import { PALETTE } from '../../palette.js';
import { Shapes, type Triple } from '../../shapes.js';
import type { Model } from './model.js';

export function relicModel(): Model {
  const fixed = new Shapes()
    .prism(6, { at: [0, 0.1, 0], size: [1.4, 0.2, 1.4], color: PALETTE.iron, brightness: 1.6 })
    .prism(6, { at: [0, 0.5, 0], size: [0.9, 0.8, 0.9], taper: 0.8, color: PALETTE.cap[0] })
    .prism(6, { at: [0, 0.95, 0], size: [0.8, 0.16, 0.8], taper: 1.4, color: PALETTE.gold });
  const gem = {
    size: [0.55, 0.4, 0.55] as Triple,
    taper: 0,
    color: PALETTE.relic,
    brightness: 2.4,
  };
  const warm = new Shapes()
    .prism(4, { ...gem, at: [0, 0.2, 0] })
    .prism(4, { ...gem, at: [0, -0.2, 0], turn: [Math.PI, 0, 0] });
  return { fixed, moving: new Shapes(), warm, hinge: [0, 1.6, 0], motion: { sink: 1.05 } };
}

export function beaconModel(): Model {
  const fixed = new Shapes();
  for (let step = 0; step < 3; step++) {
    const width = 2.9 - step * 0.55;
    fixed.prism(8, {
      at: [0, 0.12 + step * 0.24, 0],
      size: [width, 0.24, width],
      color: PALETTE.cap[step],
      brightness: 0.8,
    });
  }
  fixed.prism(8, { at: [0, 1.05, 0], size: [0.9, 0.7, 0.9], taper: 2.3, color: PALETTE.gold });
  fixed.prism(8, { at: [0, 1.41, 0], size: [1.7, 0.02, 1.7], color: PALETTE.night });
  for (let rib = 0; rib < 6; rib++) {
    fixed.moveTo(0, 0, (rib * Math.PI) / 3).box({
      at: [0.72, 2.2, 0],
      size: [0.1, 1.8, 0.1],
      turn: [0, 0, 0.3],
      color: PALETTE.gold,
      brightness: 1.4,
    });
  }
  const warm = new Shapes().prism(6, {
    at: [0, 0, 0],
    size: [1.2, 1.9, 1.2],
    taper: 0,
    color: PALETTE.flame,
    brightness: 4,
  });
  return { fixed, moving: new Shapes(), warm, hinge: [0, 0.3, 0], motion: { sink: -2.1 } };
}
