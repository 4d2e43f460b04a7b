import { attackOf } from '../../content/fighters.js';
import type { ActorView } from '../../protocol/player-view.js';
import { LOOKS } from './looks-table.js';
import { COMMON, type Keyframes, type Pose } from './poses.js';
import { JOINTS } from './rig.js';

/** Three angles for each joint, then the drop. */
export const CHANNELS = JOINTS.length * 3 + 1;

export interface Clip {
  times: number[];
  poses: Float32Array[];
  /** Breathing and running are added on top of it. */
  hasGait: boolean;
  /** Added on top too, times a slow wave. */
  sway?: Float32Array;
}

/** All that decides which clip plays. */
export type Doing = Pick<ActorView, 'kind' | 'action' | 'move'>;

const STILL: Keyframes = [
  [0, {}],
  [1, {}],
];

const channelsOf = (pose: Pose) =>
  Float32Array.from([...JOINTS.flatMap((joint) => pose[joint] ?? [0, 0, 0]), pose.drop ?? 0]);

function compile(stance: Pose, keyframes: Keyframes, hasGait: boolean): Clip {
  const poses = keyframes.map(([, changes]) => channelsOf({ ...stance, ...changes }));
  return { times: keyframes.map(([progress]) => progress), poses, hasGait };
}

/** An action that has no keyframes is shown as the stance. */
export function clipOf(doing: Doing): Clip {
  const { action } = doing;
  const { stance, sway, clips, attacks, keepsGait = [] } = LOOKS[doing.kind];
  const behaviour = attackOf(doing)?.behaviour;
  const attack = behaviour && attacks?.[behaviour];
  if (attack && action === 'windUp') return compile(stance, attack.windUp, false);
  if (attack && action === 'strike') return compile(stance, attack.strike, attack.runs ?? false);
  const keyframes = clips?.[action] ?? COMMON[action] ?? STILL;
  const clip = compile(stance, keyframes, action === 'none' || keepsGait.includes(action));
  return sway && action === 'none' ? { ...clip, sway: channelsOf(sway) } : clip;
}
