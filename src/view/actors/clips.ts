import type { ActorKind } from '../../protocol/player-view.js';
import { MOVES } from './moves.js';
import { type ClipName, COMMON, type Keyframes, type Pose } from './poses.js';
import { JOINTS } from './rig.js';

/** Three angles for each joint, then the drop. */
export const CHANNELS = JOINTS.length * 3 + 1;

export interface Clip {
  times: number[];
  poses: Float32Array[];
}

function compile(rest: Pose, keyframes: Keyframes): Clip {
  const poses = keyframes.map(([, changes]) => {
    const pose = { ...rest, ...changes };
    return Float32Array.from([
      ...JOINTS.flatMap((joint) => pose[joint] ?? [0, 0, 0]),
      pose.drop ?? 0,
    ]);
  });
  return { times: keyframes.map(([progress]) => progress), poses };
}

/** `none` holds the stance at rest. */
export function clipsOf(kind: ActorKind): Map<ClipName, Clip> {
  const { rest, ...own } = MOVES[kind];
  const none: Keyframes = [
    [0, {}],
    [1, {}],
  ];
  const entries = Object.entries({ none, ...COMMON, ...own }) as [ClipName, Keyframes][];
  return new Map(entries.map(([action, keyframes]) => [action, compile(rest, keyframes)]));
}
