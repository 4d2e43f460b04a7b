import type { AbilityName, BUTTONS } from '../../content/controls.js';
import type { Keyframes } from '../actors/poses.js';
import type { Cue } from '../effects/bursts.js';

type Row<Name extends AbilityName> = (typeof BUTTONS)[Name];

/** How an ability looks and sounds. It must cover each action and event in its button's row. */
export interface AbilityLooks<Name extends AbilityName> {
  clips: Record<Row<Name>['actions'][number], Keyframes>;
  /** The actions during which the hero's legs go on running. */
  keepsGait?: Row<Name>['actions'][number][];
  cues: Record<Row<Name>['events'][number], Cue>;
}

export type AbilityEvent = Row<AbilityName>['events'][number];
