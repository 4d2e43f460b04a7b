import type { Level } from '../protocol/level.js';
import { GATEHOUSE } from './gatehouse.js';
import { UNDERCROFT } from './undercroft.js';

/** In order of play. `?stage=1` is the first. */
export const STAGES: Level[] = [GATEHOUSE, UNDERCROFT];
