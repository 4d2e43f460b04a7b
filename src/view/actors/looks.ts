// What a file in view/enemies/ or in figures/ defines: how one kind of actor looks, moves and sounds.
import type { Voice } from '../../audio/recipes.js';
import type { BehaviourName } from '../../content/combat.js';
import type { FighterKind, FIGHTERS } from '../../content/fighters.js';
import type { Action } from '../../protocol/player-view.js';
import type { AttackClips, Keyframes, Pose } from './poses.js';
import type { Figure } from './rig.js';

/** Whose an actor is, as the player sees it. 'player' is their own hero. */
export type Side = 'player' | 'ally' | 'foe';

/** What the pointer and the target bar say. */
interface Label {
  name: string;
  description: string;
}

interface AttackLooks extends AttackClips {
  /** It plays when the wind-up begins. */
  sound: Voice[];
}

export interface Looks extends Label {
  /** Its label when it is on the player's team. */
  asAlly?: Label;
  figure(side: Side): Figure;
  /** Its scale, which is 1 unless given. */
  size?: number;
  /** How many models to build before play, 3 unless given. More are built when they are needed. */
  modelsReady?: number;
  /** There may be very many, so `Troops` draws them. */
  isInstanced?: boolean;
  /** The pose at rest. Every keyframe is a change to it. */
  stance: Pose;
  /** While it has no action, its joints swing slowly by these angles, to either side of its stance. */
  sway?: Pose;
  clips?: Partial<Record<Action, Keyframes>>;
  /** The actions during which its legs go on running. */
  keepsGait?: Action[];
  attacks?: Partial<Record<BehaviourName, AttackLooks>>;
}

/** It must have clips and a sound for each behaviour that the rules of its kind use. */
export type FighterLooks<Kind extends FighterKind> = Looks & {
  attacks: Record<(typeof FIGHTERS)[Kind]['attacks'][number]['behaviour'], AttackLooks>;
};
