// Every pose of a figure, baked into a texture, so that a crowd needs no skeletons.
import { DataTexture, FloatType, Matrix4, RGBAFormat } from 'three';
import type { Action, ActorKind } from '../../protocol/player-view.js';
import { Animator, STRIDE_RATE } from './animator.js';
import { clipsOf } from './clips.js';
import { type Build, JOINTS, skeletonOf } from './rig.js';

export const POSES_PER_STRIP = 32;
/** The sheet's strips of rows, in order. */
export const STRIPS: (Action | 'run')[] = ['none', 'run', 'windUp', 'strike', 'stagger', 'dead'];
const FULL_SPEED = 5.5;
/** Seconds of one breath. */
export const IDLE_SECONDS = 2.856;

export function poseSheetOf(kind: ActorKind, build: Build): DataTexture {
  const { bones } = skeletonOf(build);
  const animator = new Animator(bones, clipsOf(kind));
  const rows = STRIPS.flatMap((strip) =>
    Array.from({ length: POSES_PER_STRIP }, (_, pose) => {
      const share = pose / POSES_PER_STRIP;
      const isRun = strip === 'run';
      animator.reset();
      animator.pose(
        { action: isRun ? 'none' : strip, progress: share, speed: isRun ? FULL_SPEED : 0 },
        { seconds: (share * 2 * Math.PI) / STRIDE_RATE, time: share * IDLE_SECONDS, blend: 1 },
      );
      bones[0].updateMatrixWorld();
      return bones.flatMap(({ matrixWorld }) =>
        new Matrix4().copy(matrixWorld).transpose().elements.slice(0, 12),
      );
    }),
  );
  const sheet = new DataTexture(
    Float32Array.from(rows.flat()),
    JOINTS.length * 3,
    rows.length,
    RGBAFormat,
    FloatType,
  );
  sheet.needsUpdate = true;
  return sheet;
}
