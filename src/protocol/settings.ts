import { DEFAULT_KEYS, type Keys } from '../content/key-bindings.js';

export const LOOKS = ['lit', 'ink'] as const;
/** 'system' follows the device's own preference. */
export const MOTIONS = ['system', 'reduced', 'full'] as const;

/** What the player chose. None of it changes the simulation. */
export interface Settings {
  fogOfWar: boolean;
  look: (typeof LOOKS)[number];
  sound: boolean;
  /** Each from 0 to 1. */
  effectsVolume: number;
  musicVolume: number;
  shake: number;
  motion: (typeof MOTIONS)[number];
  /** The touch buttons are on the left, and the stick on the right. */
  leftHanded: boolean;
  keys: Keys;
}

export const defaultSettings = (): Settings => ({
  fogOfWar: true,
  look: 'lit',
  sound: true,
  effectsVolume: 1,
  musicVolume: 0.8,
  shake: 1,
  motion: 'system',
  leftHanded: false,
  keys: { ...DEFAULT_KEYS },
});
