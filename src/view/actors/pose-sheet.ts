// Every pose of a figure, baked into a texture, so that a crowd needs no skeletons.
import { DataTexture, FloatType, RGBAFormat } from 'three';
import type { Action, ActorKind } from '../../protocol/player-view.js';
import type { ActorTrack } from './actor-track.js';
import { Animator, STRIDE_RATE } from './animator.js';
import { type Build, JOINTS, skeletonOf } from './rig.js';

const POSES_PER_STRIP = 32;
/** The sheet's strips of rows, in order. */
const STRIPS: (Action | 'run')[] = ['none', 'run', 'windUp', 'strike', 'stagger', 'dead'];
const FULL_SPEED = 5.5;
/** Seconds of one breath. */
const IDLE_SECONDS = 2.856;
/** Units a second. Any slower, and it is only being jostled. */
const RUNNING = 1.3;

export function poseSheetOf(kind: ActorKind, build: Build): DataTexture {
  const { bones } = skeletonOf(build);
  const animator = new Animator(bones);
  const rows = STRIPS.flatMap((strip) =>
    Array.from({ length: POSES_PER_STRIP }, (_, pose) => {
      const share = pose / POSES_PER_STRIP;
      const isRun = strip === 'run';
      animator.reset();
      animator.pose(
        {
          actor: { kind, action: isRun ? 'none' : strip, move: 0 },
          progress: share,
          speed: isRun ? FULL_SPEED : 0,
        },
        { seconds: (share * 2 * Math.PI) / STRIDE_RATE, time: share * IDLE_SECONDS, blend: 1 },
      );
      bones[0].updateMatrixWorld();
      return bones.flatMap(({ matrixWorld }) =>
        matrixWorld.clone().transpose().elements.slice(0, 12),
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

/** The row of the sheet that shows the actor at this time, which is in seconds. */
export function poseRowOf({ actor, speed }: ActorTrack, time: number): number {
  const isFree = actor.action === 'none';
  const isRunning = isFree && speed > RUNNING;
  const strip = Math.max(0, STRIPS.indexOf(isRunning ? 'run' : actor.action));
  // The id keeps each one out of step with the others.
  const cycles =
    time * (isRunning ? STRIDE_RATE / (2 * Math.PI) : 1 / IDLE_SECONDS) + actor.id * 0.37;
  const share = isFree ? cycles % 1 : Math.min(actor.progress, 0.999);
  return Math.floor((strip + share) * POSES_PER_STRIP);
}
