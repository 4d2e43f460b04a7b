import type { AbilityName } from '../../content/controls.js';
import type { Action } from '../../protocol/player-view.js';
import type { Looks } from '../actors/looks.js';
import type { Cue } from '../effects/bursts.js';
import type { AbilityEvent, AbilityLooks } from './ability-looks.js';
import { crossbow } from './crossbow.js';
import { dodge } from './dodge.js';
import { flask } from './flask.js';
import { smokePot } from './smoke-pot.js';
import { sword } from './sword.js';
import { useFixture } from './use-fixture.js';
import { ward } from './ward.js';

const ABILITY_LOOKS: { [Name in AbilityName]: AbilityLooks<Name> } = {
  attack: sword,
  shoot: crossbow,
  dodge,
  interact: useFixture,
  flask,
  smoke: smokePot,
  ward,
};

const all = Object.values(ABILITY_LOOKS);
export const HERO_CLIPS: Looks['clips'] = Object.assign({}, ...all.map(({ clips }) => clips));
export const HERO_KEEPS_GAIT = all.flatMap(({ keepsGait }): Action[] => keepsGait ?? []);
export const ABILITY_CUES: Record<AbilityEvent, Cue> = Object.assign(
  {},
  ...all.map(({ cues }) => cues),
);
