// What hangs on the face of a wall that the camera sees. `face` is its local Z.
import type { Theme } from '../../world/level.js';
import { PALETTE } from '../palette.js';
import type { Triple } from '../shapes.js';
import { themeOf } from '../themes.js';
import { SceneryBuilder } from './scenery-builder.js';

type Dressing = (builder: SceneryBuilder, x: number, top: number, face: number) => void;

const banner: Dressing = ({ shapes, palette }, x, top, face) => {
  const cloth: Triple[] = [
    [x - 0.42, top, face],
    [x - 0.42, top - 1.5, face],
    [x, top - 1.95, face],
    [x + 0.42, top - 1.5, face],
    [x + 0.42, top, face],
  ];
  shapes.polygon(cloth, palette.banner, 1.5);
  shapes.box({ at: [x, top - 0.08, face], size: [1.1, 0.1, 0.12], color: PALETTE.gold });
  shapes.box({
    at: [x, top - 0.95, face],
    size: [0.36, 0.36, 0.03],
    turn: [0, 0, Math.PI / 4],
    color: PALETTE.gold,
  });
};

const ivy: Dressing = ({ shapes, random, palette }, x, top, face) => {
  for (let leaf = 0; leaf < 16; leaf++) {
    const drop = random.between(0, 1.9);
    const at: Triple = [x + random.spread(0.9 - drop * 0.35), top + 0.2 - drop, face];
    shapes.prism(3, {
      at,
      size: [0.42, 0.08, 0.42],
      turn: [0.9, 0, random.spread(1)],
      color: random.pick(palette.leaves),
      brightness: 1.3,
    });
  }
};

const icicles: Dressing = ({ shapes, random, palette }, x, top, face) => {
  for (let offset = -1; offset < 1; offset += 0.22) {
    const length = random.between(0.4, 1.5 - Math.abs(offset));
    shapes.prism(4, {
      at: [x + offset, top - length / 2, face + 0.08],
      size: [0.2, length, 0.2],
      turn: [Math.PI, 0, 0],
      taper: 0,
      color: palette.puddle,
      brightness: 2.4,
    });
  }
};

const PANES = [0x58b8e8, 0xffc860, 0xa070f0];

const stainedGlass: Dressing = ({ shapes, random, palette }, x, top, face) => {
  const lancet = (middle: number, half: number, margin: number, z: number): Triple[] => [
    [middle - half, top - 0.6, z],
    [middle - half, top - 1.8 - margin, z],
    [middle + half, top - 1.8 - margin, z],
    [middle + half, top - 0.6, z],
    [middle, top - 0.2 + margin, z],
  ];
  for (const middle of [x - 0.55, x, x + 0.55]) {
    shapes.polygon(lancet(middle, 0.3, 0.12, face), palette.mortar);
    shapes.polygon(lancet(middle, 0.19, 0, face + 0.01), random.pick(PANES), 2.6);
  }
};

const DRESSINGS: Record<Theme, Dressing[]> = {
  moss: [banner, ivy],
  ember: [banner],
  frost: [icicles, icicles, banner],
  gilt: [stainedGlass, banner],
};

export function dress(builder: SceneryBuilder, x: number, top: number, face: number): void {
  builder.random.pick(DRESSINGS[themeOf(builder.scenery)])(builder, x, top, face);
}
