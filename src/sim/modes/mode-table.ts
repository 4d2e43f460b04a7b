import type { ModeName } from '../../content/modes.js';
import { campaign } from './campaign.js';
import type { Mode } from './mode.js';
import { skirmish } from './skirmish.js';

export const MODE_RULES: Record<ModeName, Mode> = { campaign, descent: campaign, skirmish };
