// The table of looks. It does not compile unless it has every kind that has rules.
import type { FighterKind } from '../../content/fighters.js';
import type { ActorKind } from '../../protocol/player-view.js';
import { archer } from '../enemies/archer.js';
import { bellman } from '../enemies/bellman.js';
import { brute } from '../enemies/brute.js';
import { husk } from '../enemies/husk.js';
import { listener } from '../enemies/listener.js';
import { stalker } from '../enemies/stalker.js';
import { warden } from '../enemies/warden.js';
import { hero } from './figures/hero.js';
import { scout } from './figures/scout.js';
import { bowman, spearman } from './figures/soldiers.js';
import { ward } from './figures/ward.js';
import type { FighterLooks, Looks } from './looks.js';

const FIGHTER_LOOKS: { [Kind in FighterKind]: FighterLooks<Kind> } = {
  husk,
  archer,
  stalker,
  brute,
  warden,
  listener,
  bellman,
  spearman,
  bowman,
  scout,
};

export const LOOKS: Record<ActorKind, Looks> = { hero, ward, ...FIGHTER_LOOKS };
