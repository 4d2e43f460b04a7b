import { Box3, Group, Vector3 } from 'three';
import type { ActorKind } from '../../protocol/player-view.js';
import { PITCH } from '../follow-camera.js';
import { ActorTrack } from './actor-track.js';
import { Animator } from './animator.js';
import { LOOKS } from './looks-table.js';
import { JOINTS, skeletonOf } from './rig.js';

const HEADINGS = 8;
const ACROSS = new Vector3(1, 0, 0);
const extents = new Map<ActorKind, Box3>();

function measure(kind: ActorKind): Box3 {
  const { build, parts } = LOOKS[kind].figure('ally');
  const { bones } = skeletonOf(build);
  const standing = { actor: { kind, action: 'none', move: 0 }, progress: 0, speed: 0 } as const;
  new Animator(bones).pose(standing, { seconds: 0, time: 0, blend: 1 });
  const figure = new Group().add(bones[0]);
  const extent = new Box3();
  const corner = new Vector3();
  for (let heading = 0; heading < HEADINGS; heading++) {
    new ActorTrack(false).orient(figure, LOOKS[kind].size, (heading / HEADINGS) * 2 * Math.PI);
    figure.updateMatrixWorld();
    JOINTS.forEach((joint, index) => {
      const positions = parts[joint]?.positions ?? [];
      for (let at = 0; at < positions.length; at += 3) {
        corner.fromArray(positions, at).applyMatrix4(bones[index].matrixWorld);
        extent.expandByPoint(corner.applyAxisAngle(ACROSS, PITCH));
      }
    });
  }
  return extent;
}

/** What a standing figure may cover, in world units from its feet: x is across the screen, and y up it. */
export function extentOf(kind: ActorKind): Box3 {
  const extent = extents.get(kind) ?? measure(kind);
  extents.set(kind, extent);
  return extent;
}
