// What every reader needs to put a level together.
import type { MapEnemy, MapLevel } from './types.js';

export const ENEMY_KINDS: MapEnemy['kind'][] = ['husk', 'archer', 'stalker', 'brute'];

/** The parts that a format may not have. */
export function emptyLevel(): Omit<MapLevel, 'name' | 'width' | 'depth' | 'eye'> {
  return {
    blockers: [],
    enemies: [],
    allies: [],
    terraces: [],
    lights: [],
    candidates: [],
    art: { pictures: [], sprites: [], layers: [] },
    missing: [],
    notes: [],
  };
}
