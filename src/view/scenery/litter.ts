// Small things at the feet of walls, which give each theme its grain. Nothing bumps into them.
import type { Theme } from '../../world/level.js';
import { PALETTE } from '../palette.js';
import { themeOf } from '../themes.js';
import { SceneryBuilder } from './scenery-builder.js';

type Litter = (builder: SceneryBuilder) => void;

const fallenLeaves: Litter = ({ shapes, random }) => {
  for (let leaf = 0; leaf < 6; leaf++) {
    shapes.prism(3, {
      at: [random.spread(0.6), 0.01, random.spread(0.5)],
      size: [0.24, 0.01, 0.18],
      turn: [0, random.spread(3), 0],
      color: random.pick([0xa88a48, 0x8a7a44]),
    });
  }
};

const mushrooms: Litter = ({ shapes, random }) => {
  for (let count = 0; count < 3; count++) {
    const [x, z, size] = [random.spread(0.3), random.spread(0.3), random.between(0.22, 0.46)];
    shapes.prism(4, { at: [x, size / 2, z], size: [0.08, size, 0.08], color: PALETTE.cap[2] });
    shapes.prism(6, {
      at: [x, size, z],
      size: [size, size / 3, size],
      taper: 0.35,
      color: PALETTE.crystal,
      brightness: random.between(0.7, 1.5),
    });
  }
};

const bones: Litter = ({ shapes, random }) => {
  const color = PALETTE.cap[2];
  shapes.ball({ at: [0, 0.12, 0], size: [0.3, 0.28, 0.32], color });
  for (const x of [-0.35, 0.35])
    shapes.box({
      at: [x, 0.03, random.spread(0.3)],
      size: [0.5, 0.06, 0.07],
      turn: [0, random.spread(3), 0],
      color,
    });
};

const drift: Litter = ({ shapes, random, palette }) => {
  const size = random.between(1.1, 2.2);
  shapes.prism(7, {
    at: [0, 0.06, 0],
    size: [size, 0.16, size * 0.75],
    turn: [0, random.spread(0.6), 0],
    taper: 0.55,
    color: palette.grass[1],
    brightness: 1.15,
  });
};

const candles: Litter = ({ shapes, random }) => {
  for (let count = 0; count < 3; count++) {
    const [x, z, height] = [random.spread(0.25), random.spread(0.25), random.between(0.2, 0.55)];
    shapes.prism(5, { at: [x, height / 2, z], size: [0.14, height, 0.14], color: PALETTE.flame });
    shapes.prism(4, {
      at: [x, height + 0.11, z],
      size: [0.13, 0.22, 0.13],
      taper: 0,
      color: PALETTE.amber,
      brightness: 5,
    });
  }
};

const pages: Litter = ({ shapes, random }) => {
  for (let page = 0; page < 3; page++) {
    shapes.box({
      at: [random.spread(0.6), 0.01 + page * 0.004, random.spread(0.5)],
      size: [0.3, 0.004, 0.4],
      turn: [0, random.spread(3), 0],
      color: PALETTE.cap[2],
      brightness: 0.8,
    });
  }
};

/** What lies about, and how many are tried for each square unit. */
const LITTER: Record<Theme, { kinds: Litter[]; density: number }> = {
  moss: { kinds: [fallenLeaves], density: 0.1 },
  ember: { kinds: [mushrooms, mushrooms, bones], density: 0.3 },
  frost: { kinds: [drift], density: 0.55 },
  gilt: { kinds: [candles, candles, pages], density: 0.22 },
};

export function scatterLitter(builder: SceneryBuilder): void {
  const { shapes, random, scenery, ground } = builder;
  const { kinds, density } = LITTER[themeOf(scenery)];
  for (const { x, z } of builder.scatter(density)) {
    const room = builder.roomAt({ x, z });
    const isUneven = [-1, 1].some(
      (side) => ground.heightAt(x + side, z + side) !== ground.heightAt(x, z),
    );
    if (room < 0.25 || room > 0.8 || isUneven || builder.floorAt(x, z) === 'water') continue;
    shapes.lift = ground.heightAt(x, z);
    shapes.moveTo(x, z);
    random.pick(kinds)(builder);
  }
  shapes.lift = 0;
}
