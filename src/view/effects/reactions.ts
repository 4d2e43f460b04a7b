import type { EventType } from '../../protocol/player-view.js';
import { PALETTE } from '../palette.js';
import type { Burst } from './particles.js';

const SPARKS: Burst = {
  count: 10,
  color: PALETTE.flame,
  height: 1.2,
  speed: 9,
  rise: 5,
  gravity: 18,
  size: 0.12,
  seconds: 0.4,
};
const DUST: Burst = {
  count: 9,
  color: 0xaab3bd,
  height: 0.15,
  speed: 3.5,
  rise: 1.2,
  gravity: 0,
  size: 0.2,
  seconds: 0.5,
};
const MOTES: Burst = {
  count: 18,
  color: PALETTE.gold,
  height: 0.8,
  speed: 3,
  rise: 3.5,
  gravity: 0,
  size: 0.12,
  seconds: 1,
};

/** What the screen does for each event. Shake is 0 to 1. */
export const REACTIONS: Partial<Record<EventType, { burst?: Burst; shake?: number }>> = {
  hit: { burst: SPARKS, shake: 0.42 },
  ambush: {
    burst: { ...SPARKS, count: 26, color: PALETTE.amber, speed: 14, size: 0.17 },
    shake: 0.7,
  },
  kill: {
    burst: { ...SPARKS, count: 14, color: 0xdcdcc0, speed: 5, rise: 7, size: 0.16, seconds: 0.9 },
    shake: 0.55,
  },
  hurt: { burst: { ...SPARKS, color: PALETTE.danger }, shake: 0.85 },
  fall: { burst: { ...SPARKS, count: 24, color: PALETTE.amber }, shake: 1 },
  heavySwing: { burst: { ...DUST, speed: 7 }, shake: 0.35 },
  dodge: { burst: DUST },
  whirl: {
    burst: {
      ...SPARKS,
      count: 36,
      color: PALETTE.steel,
      speed: 13,
      rise: 0,
      gravity: 0,
      height: 1,
    },
  },
  charge: { burst: { ...DUST, count: 16, speed: 6, size: 0.3 }, shake: 0.4 },
  crash: { burst: { ...SPARKS, count: 26, color: 0xcbbfa8, size: 0.2, seconds: 0.8 }, shake: 0.9 },
  roar: { burst: { ...DUST, count: 40, speed: 16, size: 0.3 }, shake: 1 },
  flare: { shake: 0.8 },
  daze: { burst: { ...MOTES, count: 8, height: 2.2, rise: 1 } },
  relic: { burst: { ...MOTES, count: 44, color: PALETTE.relic, speed: 7 } },
  beacon: { burst: { ...MOTES, count: 90, color: PALETTE.flame, height: 2, speed: 12, rise: 8 } },
  lunge: { burst: { ...DUST, count: 5 } },
  ricochet: { burst: { ...SPARKS, count: 6, speed: 4, size: 0.09 } },
  drink: { burst: { ...MOTES, color: 0xa6f0a0 } },
  chest: { burst: MOTES },
  ore: { burst: MOTES },
  mould: { burst: { ...SPARKS, count: 28, height: 0.6, color: PALETTE.amber } },
  chip: { burst: { ...SPARKS, color: 0xcbbfa8, speed: 5, size: 0.16 }, shake: 0.4 },
  crumble: {
    burst: { ...DUST, count: 26, height: 0.8, speed: 6, size: 0.3, seconds: 0.8 },
    shake: 0.6,
  },
  site: { burst: { ...DUST, count: 18, speed: 6 }, shake: 0.4 },
  smoke: { burst: { ...DUST, count: 14, speed: 8 } },
  shrine: { burst: { ...MOTES, count: 32, color: PALETTE.shrine, speed: 6 } },
  lever: { burst: { ...SPARKS, count: 5, height: 0.6, speed: 3 }, shake: 0.4 },
  plant: { burst: { ...MOTES, count: 10, color: PALETTE.ally } },
  shatter: { burst: { ...SPARKS, count: 18, color: PALETTE.ally } },
  rise: { burst: { ...MOTES, count: 8, color: PALETTE.shrine } },
  taken: { burst: { ...MOTES, count: 36, color: PALETTE.ally, speed: 10 } },
  gate: { burst: { ...DUST, count: 22, speed: 7, size: 0.3, seconds: 0.9 }, shake: 0.55 },
};
