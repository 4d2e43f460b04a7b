// Who gets a model of their own. Soldiers and wards, who may be many, are in troops.ts.
import type { Scenery } from '../../world/level.js';
import { MOST_HEROES_A_SIDE } from '../../content/match.js';
import { MODES } from '../../content/modes.js';
import type { ActorKind } from '../../protocol/player-view.js';
import { PALETTE } from '../palette.js';
import { scout } from './figures/company.js';
import { archer, husk } from './figures/garrison.js';
import { brute, stalker, warden } from './figures/guardians.js';
import { lanternBearer } from './figures/lantern-bearer.js';
import type { Figure } from './rig.js';

export interface Role {
  kind: ActorKind;
  isFoe: boolean;
  figure: () => Figure;
  /** Of its outline through walls. */
  outline: number;
  /** Models made ahead. The view is never told how many enemies a stage has. */
  ready: number;
  /** 1 unless given. */
  size?: number;
}

const ally = { isFoe: false, outline: PALETTE.ally };
const foe = { isFoe: true, outline: PALETTE.rival };

/** The only warm figure on the screen. */
export const PLAYER: Role = {
  kind: 'hero',
  isFoe: false,
  outline: PALETTE.amber,
  figure: () => lanternBearer(0xdd9433, 0x24506b),
  ready: 1,
};

const IN_SKIRMISH: Role[] = [
  {
    ...ally,
    kind: 'hero',
    figure: () => lanternBearer(0x3a9be0, 0xdfe6f0),
    ready: MOST_HEROES_A_SIDE - 1,
  },
  {
    ...foe,
    kind: 'hero',
    figure: () => lanternBearer(0xa8283a, 0x241b26, true),
    ready: MOST_HEROES_A_SIDE,
  },
];

const IN_CAMPAIGN: Role[] = [
  { ...ally, kind: 'scout', figure: scout, ready: 1 },
  { ...foe, kind: 'husk', figure: husk, ready: 5 },
  { ...foe, kind: 'archer', figure: archer, ready: 5 },
  { ...foe, kind: 'stalker', figure: stalker, ready: 3 },
  { ...foe, kind: 'brute', figure: brute, ready: 3, size: 1.3 },
  { ...foe, kind: 'warden', figure: warden, ready: 1, size: 1.6 },
];

export const rolesIn = ({ mode }: Scenery) =>
  MODES[mode].hasRivalHeroes ? IN_SKIRMISH : IN_CAMPAIGN;
