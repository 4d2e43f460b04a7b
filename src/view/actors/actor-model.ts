import {
  type BufferGeometry,
  Color,
  GreaterDepth,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Sphere,
  SkinnedMesh,
  type Texture,
  Vector3,
} from 'three';
import type { ActorKind, ActorView } from '../../protocol/player-view.js';
import type { Frame } from '../frame.js';
import { litMaterial } from '../look.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { ActorTrack } from './actor-track.js';
import { Animator } from './animator.js';
import type { Side } from './looks.js';
import { LOOKS } from './looks-table.js';
import { skeletonOf, skinOf } from './rig.js';

/** The colour of a figure's outline where a wall covers it. */
export const OUTLINES = { player: PALETTE.amber, ally: PALETTE.ally, foe: PALETTE.rival };
/** Share of the third blow that a whirl takes. */
const WHIRL_SHARE = 0.45;
/** What the colours of a hero in the dark are multiplied by, and how fast that comes on, per second. */
const DARK_TINT = new Color(0.3, 0.36, 0.72);
const DARKENING_RATE = 14;

/** What all models of one kind and side share. `disc` is the texture of their shadow. */
export function templateOf(kind: ActorKind, side: Side, disc: Texture) {
  const figure = LOOKS[kind].figure(side);
  const shadow = new PlaneGeometry(2.3, 2.3).rotateX(-Math.PI / 2).translate(0, 0.02, 0);
  return { kind, side, build: figure.build, skin: skinOf(figure), shadow, disc };
}

export type Template = ReturnType<typeof templateOf>;

/** An actor with a skeleton of its own: its body, its outline through walls, and its blob shadow. */
export class ActorModel extends ActorTrack {
  /** At the actor's feet. It never turns. */
  readonly root = new Group();
  readonly isFoe: boolean;
  /** World units above its feet. */
  readonly signHeight: number;
  /** Its third blow is a full circle. */
  whirls = false;
  /** It stands in a brazier's light. A view says that of the player's own hero alone. */
  isByFire = false;
  /** 0 for a figure that is lit, and 1 for one in the dark. */
  darkness = 0;
  private readonly size: number;
  private readonly figure = new Group();
  private readonly material = litMaterial({ heat: 1 });
  private readonly silhouette: Mesh<BufferGeometry, MeshBasicMaterial>;
  private readonly shadow: Mesh<BufferGeometry, MeshBasicMaterial>;
  private readonly animator: Animator;

  constructor({ kind, side, build, skin, shadow, disc }: Template) {
    super(side === 'foe');
    this.isFoe = side === 'foe';
    this.size = LOOKS[kind].size ?? 1;
    this.signHeight = 3.9 * this.size;
    const skeleton = skeletonOf(build);
    this.animator = new Animator(skeleton.bones);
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
    const outline = new MeshBasicMaterial({
      color: OUTLINES[side],
      depthFunc: GreaterDepth,
      depthWrite: false,
    });
    this.silhouette = skinned(outline, DRAW_ORDER.silhouette);
    this.figure.add(skeleton.bones[0], this.silhouette, skinned(this.material, DRAW_ORDER.actor));

    const shade = { map: disc, color: PALETTE.night, transparent: true, depthWrite: false };
    this.shadow = new Mesh(shadow, new MeshBasicMaterial(shade));
    this.shadow.scale.setScalar(this.size);
    this.shadow.renderOrder = DRAW_ORDER.shadow;
    this.root.add(this.figure, this.shadow);
  }

  private get isDark(): boolean {
    return this.isSneaking && !this.isByFire;
  }

  override appear(actor: ActorView, fadesIn: boolean): void {
    super.appear(actor, fadesIn);
    this.animator.reset();
    this.darkness = Number(this.isDark);
  }

  override follow(actor: ActorView): void {
    // One who comes back from a fall does not slide home.
    if (this.actor.health === 0 && actor.health > 0) this.appear(actor, true);
    else super.follow(actor);
  }

  draw(frame: Frame): void {
    const { action } = this.actor;
    this.update(frame);
    this.root.position.copy(this.position);
    const whirl = this.whirls && action === 'smash' ? Math.min(1, this.progress / WHIRL_SHARE) : 0;
    this.orient(this.figure, this.size, whirl * whirl * 2 * Math.PI);
    this.animator.pose(this, frame);

    const ease = 1 - Math.exp(-DARKENING_RATE * frame.seconds);
    this.darkness += (Number(this.isDark) - this.darkness) * ease;
    this.material.color.setScalar(1).lerp(DARK_TINT, this.darkness);
    this.material.opacity = this.opacity;
    this.shadow.material.opacity = this.opacity * 0.95;
    this.silhouette.material.opacity = this.opacity * 0.55;
    this.silhouette.visible = action !== 'dead' && action !== 'dodge';
    // Foes flash white, and the player's side flashes red.
    const white = this.isFoe ? this.flash : 0;
    this.material.emissive.setRGB(this.flash, white, white);
  }
}
