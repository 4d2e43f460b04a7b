// Soldiers and wards have a renderer of their own. A model with a skeleton takes at least two draw
// calls, and 200 soldiers must fit in a budget of 80. So each kind is one instanced mesh, posed from a
// texture. The same `Animator` and clips fill that texture, and the same `ActorTrack` moves them.
// The cost is that they cannot blend between clips, which is why heroes and enemies keep skeletons.
import { Color, Group, MeshBasicMaterial, PlaneGeometry, type Texture, type Vector3 } from 'three';
import { ACTOR_KINDS, attackOf } from '../../content/fighters.js';
import type { Scenery } from '../../world/level.js';
import { MOST_HEROES_A_SIDE, SQUAD_SIZES } from '../../content/match.js';
import type { ActorView, PlayerView } from '../../protocol/player-view.js';
import { FACE_CAMERA, type FollowCamera } from '../follow-camera.js';
import type { Frame } from '../frame.js';
import { glowMaterial } from '../materials.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { ActorTrack } from './actor-track.js';
import { Batch } from './batch.js';
import { LOOKS } from './looks-table.js';
import { Regiment } from './regiment.js';
import { telegraphGeometry } from './signs.js';

const MOST_A_SIDE = MOST_HEROES_A_SIDE * Math.max(...SQUAD_SIZES);
const INKS = { foe: new Color(PALETTE.danger), ally: new Color(PALETTE.ally) };
/** World units. A bowman's whole line would cross the battle. */
const AIM_LENGTH = 3.5;

const flat = (color: number, opacity: number, depthTest: boolean) =>
  new MeshBasicMaterial({ color, opacity, depthTest, transparent: true, depthWrite: false });

/** Every soldier and ward in the player's view, instanced: the draw calls are the same for any number. */
export class Troops {
  readonly root = new Group();
  readonly regiments: Regiment[];
  /** By actor id. `seenAt` is the last `count` at which the actor was in view. */
  private readonly tracks = new Map<number, { track: ActorTrack; seenAt: number }>();
  private readonly shadows: Batch;
  private readonly glows: Batch;
  private readonly barBacks: Batch;
  private readonly bars: Batch;
  private readonly arcs: Batch;
  private readonly aims: Batch;
  private readonly batches: Batch[];
  private count = 0;

  constructor(
    { hasSoldiers }: Scenery,
    private readonly camera: FollowCamera,
    disc: Texture,
  ) {
    const kinds = ACTOR_KINDS.filter(
      (kind) => LOOKS[kind].isInstanced && (hasSoldiers || kind === 'ward'),
    );
    this.regiments = kinds.flatMap((kind) => [
      new Regiment(kind, 'ally', MOST_A_SIDE),
      new Regiment(kind, 'foe', MOST_A_SIDE),
    ]);
    const most = 2 * MOST_A_SIDE;
    const onGround = (size: number) =>
      new PlaneGeometry(size, size).rotateX(-Math.PI / 2).translate(0, 0.03, 0);
    const bar = (width: number, height: number) =>
      new PlaneGeometry(width, height).rotateX(FACE_CAMERA).translate(0, 3.1, 0);
    const shade = Object.assign(flat(PALETTE.night, 0.9, true), { map: disc });
    const warning = (isLine: boolean) =>
      new Batch(
        telegraphGeometry(isLine).translate(0, 0.04, 0),
        flat(PALETTE.danger, 0.3, true),
        most,
        DRAW_ORDER.groundMark,
      );
    this.shadows = new Batch(onGround(1.9), shade, most, DRAW_ORDER.shadow);
    this.glows = new Batch(
      onGround(5),
      Object.assign(glowMaterial(disc), { opacity: 0.55 }),
      most,
      DRAW_ORDER.glow,
    );
    this.barBacks = new Batch(
      bar(0.98, 0.18),
      flat(PALETTE.night, 0.8, false),
      most,
      DRAW_ORDER.marker,
    );
    this.bars = new Batch(bar(0.9, 0.1), flat(0xffffff, 1, false), most, DRAW_ORDER.marker + 1);
    this.arcs = warning(false);
    this.aims = warning(true);
    this.batches = [this.shadows, this.glows, this.barBacks, this.bars, this.arcs, this.aims];
    for (const { mesh } of [this.glows, this.bars]) mesh.setColorAt(0, INKS.ally);
    this.root.add(
      ...this.regiments.map(({ root }) => root),
      ...this.batches.map(({ mesh }) => mesh),
    );
  }

  jumpTo(view: PlayerView): void {
    this.count += 2;
    this.track(view.allies, false);
    this.track(view.enemies, false);
  }

  /** Call once a tick. */
  follow(view: PlayerView): void {
    this.count++;
    this.track(view.allies, true);
    this.track(view.enemies, true);
  }

  draw(view: PlayerView, frame: Frame): void {
    for (const batch of this.batches) batch.begin();
    for (const regiment of this.regiments) {
      const isFoe = regiment.side === 'foe';
      const actors = isFoe ? view.enemies : view.allies;
      regiment.begin();
      for (const actor of actors) {
        const track = actor.kind === regiment.kind && this.tracks.get(actor.id)?.track;
        if (!track) continue;
        track.update(frame);
        if (!this.camera.mayShow(actor)) continue;
        regiment.add(track, frame.time);
        if (actor.health > 0) this.addSigns(track, isFoe);
      }
    }
  }

  dispose(): void {
    for (const { sheet } of this.regiments) sheet.dispose();
  }

  private track(actors: ActorView[], fadesIn: boolean): void {
    for (const actor of actors) {
      if (!LOOKS[actor.kind].isInstanced) continue;
      let entry = this.tracks.get(actor.id);
      if (!entry)
        this.tracks.set(actor.id, (entry = { track: new ActorTrack(true), seenAt: -Infinity }));
      const isReplanted = actor.kind === 'ward' && actor.x !== entry.track.actor.x;
      if (entry.seenAt < this.count - 1 || isReplanted) entry.track.appear(actor, fadesIn);
      else entry.track.follow(actor);
      entry.seenAt = this.count;
    }
  }

  private addSigns({ actor, position, heading }: ActorTrack, isFoe: boolean): void {
    if (actor.kind === 'ward') this.addInked(this.glows, position, isFoe, 1);
    else this.shadows.add(position);
    if (actor.health < actor.maxHealth) {
      this.barBacks.add(position);
      this.addInked(this.bars, position, isFoe, actor.health / actor.maxHealth);
    }
    const attack = isFoe && actor.action === 'windUp' && attackOf(actor);
    if (!attack) return;
    const radius = actor.progress * attack.reach;
    if (attack.behaviour === 'brawler') this.arcs.add(position, heading, radius, radius);
    else this.aims.add(position, heading, 0.6, actor.progress * AIM_LENGTH);
  }

  private addInked(batch: Batch, position: Vector3, isFoe: boolean, width: number): void {
    batch.paint(batch.add(position, 0, width), isFoe ? INKS.foe : INKS.ally);
  }
}
