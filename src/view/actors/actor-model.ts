import {
  type BufferGeometry,
  GreaterDepth,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Sphere,
  SkinnedMesh,
  type Texture,
  Vector3,
} from 'three';
import { attackOf, isFighter } from '../../content/attacks.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import type { ActorView } from '../../protocol/player-view.js';
import { copyActor, emptyActorView } from '../../data/views.js';
import type { Frame } from '../frame.js';
import { litMaterial } from '../look.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Animator, type Motion } from './animator.js';
import type { Clip } from './clips.js';
import type { ClipName } from './poses.js';
import { type Build, skeletonOf } from './rig.js';

/** What all models of one kind share. */
export interface Costume {
  isFoe: boolean;
  /** Of its outline through walls. */
  outline: number;
  /** 1 for a figure of the hero's size. */
  size: number;
  build: Build;
  skin: BufferGeometry;
  clips: Map<ClipName, Clip>;
  shadow: BufferGeometry;
  disc: Texture;
}

export const SCALE = 1.14;
/** Radians. Leaning away from a camera this steep shows a body, and not just the top of a head. */
export const LEAN = -0.24;
export const FADE_IN_SECONDS = 0.14;
export const FLASH_SECONDS = 0.14;
/** Any brighter, and the body loses its shape. */
export const FLASH_BRIGHTNESS = 0.5;
export const TURN_RATE = 26;
/** A fallen enemy fades out from this far through its death. */
export const CRUMBLE_FROM = 0.6;

/** Share of the third blow that a whirl takes. */
const WHIRL_SHARE = 0.45;

function clipNameOf(actor: ActorView): ClipName {
  const { action } = actor;
  if (!isFighter(actor) || (action !== 'windUp' && action !== 'strike')) return action;
  const { behaviour } = attackOf(actor);
  if (behaviour === 'charger') return action === 'windUp' ? 'lower' : 'rush';
  if (behaviour === 'flare') return action === 'windUp' ? 'kindle' : 'blaze';
  return action;
}

/** One character: its body, its outline through walls, and its blob shadow. */
export class ActorModel {
  /** At the actor's feet. It never turns. */
  readonly root = new Group();
  /** The actor as of the last tick. */
  readonly actor: ActorView = emptyActorView();
  /** Radians about Y, as drawn. */
  heading = 0;
  opacity = 1;
  readonly isFoe: boolean;
  /** World units above its feet. */
  readonly signHeight: number;
  /** Its third blow is a full circle. */
  whirls = false;
  private readonly previous = new Vector3();
  private readonly turner = new Group();
  private readonly material = litMaterial({ heat: 1 });
  private readonly silhouette: Mesh<BufferGeometry, MeshBasicMaterial>;
  private readonly shadow: Mesh<BufferGeometry, MeshBasicMaterial>;
  private readonly animator: Animator;
  private readonly motion: Motion = { action: 'none', progress: 0, speed: 0 };
  private previousProgress = 0;
  private secondsShown = 0;
  private flashLeft = 0;

  constructor({ isFoe, outline: color, size, build, skin, clips, shadow, disc }: Costume) {
    this.isFoe = isFoe;
    this.signHeight = 3.9 * size;
    const skeleton = skeletonOf(build);
    this.animator = new Animator(skeleton.bones, clips);
    const skinned = <Material extends MeshBasicMaterial | typeof this.material>(
      material: Material,
      order: number,
    ) => {
      const mesh = new SkinnedMesh(skin, material);
      mesh.bind(skeleton, new Matrix4());
      mesh.boundingSphere = new Sphere(new Vector3(0, 1, 0), 2.2);
      mesh.renderOrder = order;
      material.transparent = true;
      return mesh;
    };

    // Drawn before any body, so only scenery can be in front of it.
    const outline = new MeshBasicMaterial({ color, depthFunc: GreaterDepth, depthWrite: false });
    this.silhouette = skinned(outline, DRAW_ORDER.silhouette);
    this.turner.add(skeleton.bones[0], this.silhouette, skinned(this.material, DRAW_ORDER.actor));
    this.turner.rotation.x = LEAN;
    this.turner.position.y = 0.1;
    this.turner.scale.setScalar(SCALE * size);

    const shade = { map: disc, color: PALETTE.night, transparent: true, depthWrite: false };
    this.shadow = new Mesh(shadow, new MeshBasicMaterial(shade));
    this.shadow.scale.setScalar(size);
    this.shadow.renderOrder = DRAW_ORDER.shadow;
    this.root.add(this.turner, this.shadow);
  }

  /** Starts afresh where the actor is now, never sliding in from where it was. */
  appear(actor: ActorView, fadesIn: boolean): void {
    copyActor(actor, this.actor);
    this.follow(actor);
    this.heading = Math.atan2(actor.facingX, actor.facingZ);
    this.secondsShown = fadesIn ? 0 : FADE_IN_SECONDS;
    this.flashLeft = 0;
    this.animator.reset();
  }

  /** Call once a tick. */
  follow(actor: ActorView): void {
    const last = this.actor;
    // One who comes back from a fall does not slide home.
    if (last.health === 0 && actor.health > 0) return this.appear(actor, true);
    const movedX = actor.x - last.x;
    const movedZ = actor.z - last.z;
    this.motion.speed = Math.sqrt(movedX * movedX + movedZ * movedZ) * TICKS_PER_SECOND;
    this.previous.x = last.x;
    this.previous.y = last.y;
    this.previous.z = last.z;
    const goesOn = actor.action === last.action && actor.progress >= last.progress;
    this.previousProgress = goesOn ? last.progress : actor.progress;
    if (actor.health < last.health) this.flashLeft = FLASH_SECONDS;
    copyActor(actor, this.actor);
  }

  draw(frame: Frame): void {
    const { actor, previous, motion } = this;
    this.root.position.x = previous.x + (actor.x - previous.x) * frame.blend;
    this.root.position.y = previous.y + (actor.y - previous.y) * frame.blend;
    this.root.position.z = previous.z + (actor.z - previous.z) * frame.blend;
    const turn = Math.atan2(actor.facingX, actor.facingZ) - this.heading;
    const shortestTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    this.heading += shortestTurn * (1 - Math.exp(-TURN_RATE * frame.seconds));
    const spin =
      this.whirls && actor.action === 'smash' ? Math.min(1, motion.progress / WHIRL_SHARE) : 0;
    this.turner.rotation.y = this.heading + spin * spin * 2 * Math.PI;
    motion.action = clipNameOf(actor);
    motion.progress =
      this.previousProgress + (actor.progress - this.previousProgress) * frame.blend;
    this.animator.pose(motion, frame);

    this.secondsShown += frame.seconds;
    const isCrumbling = actor.action === 'dead' && this.isFoe;
    const left = isCrumbling ? (1 - motion.progress) / (1 - CRUMBLE_FROM) : 1;
    this.opacity = Math.min(1, left, this.secondsShown / FADE_IN_SECONDS);
    this.material.opacity = this.opacity;
    this.shadow.material.opacity = this.opacity * 0.95;
    this.silhouette.material.opacity = this.opacity * 0.55;
    this.silhouette.visible = actor.action !== 'dead' && actor.action !== 'dodge';
    const { emissive } = this.material;
    emissive.r = FLASH_BRIGHTNESS * (this.flashLeft / FLASH_SECONDS);
    emissive.g = emissive.b = this.isFoe ? emissive.r : 0;
    this.flashLeft = Math.max(0, this.flashLeft - frame.seconds);
  }
}
