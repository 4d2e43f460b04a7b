import type { Scenery, Theme } from '../world/level.js';
import { PALETTE } from './palette.js';

/** What differs from stage to stage. Fire, gold, the hero and danger keep their colours everywhere. */
const MOSS = {
  sky: 0xcfdcff,
  bounce: 0x4c4a68,
  moon: 0xeef2ff,
  grass: [0x4f7a55, 0x6b9459, 0x456e5c],
  blades: [0x7fa862, 0x5d8c58, 0x97b56c],
  dirt: [0x8a7f6c, 0x776f62],
  grout: 0x4f5e66,
  flagstones: [0x7f919b, 0x788a97, 0x86959c, 0x788d90],
  tiles: [0x7d8fa3, 0x6d8094],
  terrace: [0xa9a394, 0xa29d92, 0xb0a897],
  upperTerrace: [0xc6b99c, 0xbfb298, 0xccc0a4],
  carpet: 0x33607e,
  puddle: 0x587c9c,
  wall: PALETTE.wall,
  cap: PALETTE.cap,
  sandstone: PALETTE.sandstone,
  mortar: PALETTE.mortar,
  /** What grows or settles on stone. */
  moss: 0x5f8450,
  leaves: [0x2f5c4c, 0x3a6b4f, 0x285049, 0x467a55],
  banner: PALETTE.banner,
  flowers: [0xe6e8ff, 0xb9a8ee],
};

export type StagePalette = {
  readonly [Name in keyof typeof MOSS]: (typeof MOSS)[Name] extends number
    ? number
    : readonly number[];
};

export const STAGE_PALETTES: Record<Theme, StagePalette> = {
  moss: MOSS,
  ember: {
    ...MOSS,
    sky: 0xe8e2e6,
    bounce: 0x4a4048,
    moon: 0xfff0e0,
    grout: 0x54463f,
    flagstones: [0x95836f, 0x8b7a6a, 0x9b8a78, 0x86796c],
    tiles: [0x8c9084, 0x737a72],
    puddle: 0x3f8f92,
    wall: [0x96857a, 0x87786f],
    cap: [0xd9c8ae, 0xccbba4, 0xe0d2ba],
    sandstone: [0xcfc8b4, 0xc2bca8],
    mortar: 0x2e2424,
    moss: 0x3f9a8c,
  },
  frost: {
    ...MOSS,
    sky: 0xbfd2ff,
    bounce: 0x4a5a86,
    moon: 0xdfe9ff,
    grass: [0xaebdd2, 0xc6d2e2, 0x94a8c6],
    blades: [0x7d7466, 0x6a6a6c, 0x968a70],
    dirt: [0x8792a4, 0x76839a],
    grout: 0x6a7890,
    flagstones: [0x74829e, 0x6c7a96, 0x7e8ba4, 0x70849e],
    terrace: [0x9c968f, 0x938f8c, 0xa49c92],
    upperTerrace: [0xbcae96, 0xb3a690, 0xc2b59e],
    puddle: 0x8fc2dc,
    wall: [0x5f6a88, 0x56617e, 0x6a7390],
    cap: [0xf2f6ff, 0xe4ecfa, 0xffffff],
    sandstone: [0x9aa6c0, 0x8e9bb8],
    mortar: 0x1f2740,
    moss: 0xdce8fa,
    leaves: [0x2c5058, 0x3a6068, 0x24444e, 0x8fb0bc],
    banner: 0x1f6a70,
    flowers: [0xffffff],
  },
  gilt: {
    ...MOSS,
    sky: 0xe2d6ff,
    bounce: 0x54406a,
    moon: 0xfff0f4,
    grass: [0x55706a, 0x64806c, 0x4c6068],
    blades: [0x7a9a84, 0x648478],
    grout: 0x463a58,
    flagstones: [0x857a96, 0x7c7290, 0x8d819a, 0x78708a],
    tiles: [0x9a90a4, 0x70648c],
    terrace: [0xb0a4a6, 0xa89ca2, 0xb8aca8],
    carpet: 0x3c2a74,
    puddle: 0x6a64a4,
    wall: [0x6e5a84, 0x644f7a, 0x78628a],
    cap: [0xe8d6b0, 0xdcc8a0, 0xf0e0bc],
    sandstone: [0xe6dce0, 0xd8ccd6],
    mortar: 0x261c38,
    moss: 0x9a7c4a,
    leaves: [0x35505a, 0x40605e, 0x2c4450, 0x4c6c68],
    banner: 0x45288a,
    flowers: [0xffe9b0],
  },
};

export const themeOf = (scenery: Scenery): Theme => scenery.theme ?? 'moss';
