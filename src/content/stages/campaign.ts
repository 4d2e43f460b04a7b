import type { Level } from '../../world/level.js';
import { GATEHOUSE } from './gatehouse.js';
import { UNDERCROFT } from './undercroft.js';
import { RAMPARTS } from './ramparts.js';
import { WARDENS_HALL } from './wardens-hall.js';

/** In order of play. `?stage=1` is the first. */
export const STAGES: Level[] = [GATEHOUSE, UNDERCROFT, RAMPARTS, WARDENS_HALL];
