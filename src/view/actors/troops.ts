import { Color, Group, MeshBasicMaterial, PlaneGeometry, type Texture } from 'three';
import { SOLDIERS } from '../../content/allies.js';
import type { Scenery } from '../../world/level.js';
import { MOST_HEROES_A_SIDE, SQUAD_SIZES } from '../../content/match.js';
import type { ActorView, PlayerView } from '../../protocol/player-view.js';
import type { ReusedList } from '../../data/reused-list.js';
import { FACE_CAMERA, type FollowCamera } from '../follow-camera.js';
import type { Frame } from '../frame.js';
import { glowMaterial } from '../materials.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Batch } from './batch.js';
import { bowman, spearman, ward } from './figures/company.js';
import { Regiment } from './regiment.js';
import { telegraphGeometry } from './signs.js';
import { Trooper } from './trooper.js';

const FIGURES = { ward, spearman, bowman };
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
  private readonly troopers = new Map<number, Trooper>();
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
    const kinds = hasSoldiers ? (['ward', 'spearman', 'bowman'] as const) : (['ward'] as const);
    this.regiments = kinds.flatMap((kind) =>
      [false, true].map((isFoe) => new Regiment(kind, isFoe, FIGURES[kind](isFoe), MOST_A_SIDE)),
    );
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
    for (let index = 0; index < this.batches.length; index++) this.batches[index].begin();
    for (let rank = 0; rank < this.regiments.length; rank++) {
      const regiment = this.regiments[rank];
      const actors = regiment.isFoe ? view.enemies : view.allies;
      regiment.begin();
      for (let index = 0; index < actors.count; index++) {
        const actor = actors.items[index];
        const trooper = actor.kind === regiment.kind && this.troopers.get(actor.id);
        if (!trooper) continue;
        trooper.draw(frame);
        if (!this.camera.mayShow(actor)) continue;
        regiment.add(trooper);
        if (actor.health > 0) this.addSigns(trooper, regiment.isFoe);
      }
    }
  }

  dispose(): void {
    for (const { sheet } of this.regiments) sheet.dispose();
  }

  private track(actors: ReusedList<ActorView>, fadesIn: boolean): void {
    for (let index = 0; index < actors.count; index++) {
      const actor = actors.items[index];
      if (!(actor.kind in FIGURES)) continue;
      const trooper = this.troopers.get(actor.id) ?? new Trooper();
      if (trooper.seenAt < 0) this.troopers.set(actor.id, trooper);
      const isReplanted = actor.kind === 'ward' && actor.x !== trooper.actor.x;
      const isNew = trooper.seenAt < 0 || trooper.seenAt !== this.count - 1;
      if (isNew || isReplanted) trooper.appear(actor, fadesIn);
      trooper.follow(actor);
      trooper.seenAt = this.count;
    }
  }

  private addSigns({ actor, position, heading }: Trooper, isFoe: boolean): void {
    if (actor.kind === 'ward') this.addInked(this.glows, position, isFoe);
    else this.shadows.add(position);
    if (actor.health < actor.maxHealth) {
      this.barBacks.add(position);
      this.bars.place.width = actor.health / actor.maxHealth;
      this.addInked(this.bars, position, isFoe);
    }
    if (!isFoe || actor.action !== 'windUp') return;
    const isSpear = actor.kind === 'spearman';
    const { place } = isSpear ? this.arcs : this.aims;
    place.heading = heading;
    place.length = actor.progress * (isSpear ? SOLDIERS.spearman.reach : AIM_LENGTH);
    place.width = isSpear ? place.length : 0.6;
    (isSpear ? this.arcs : this.aims).add(position);
  }

  private addInked(batch: Batch, position: Trooper['position'], isFoe: boolean): void {
    batch.mesh.setColorAt(batch.add(position), isFoe ? INKS.foe : INKS.ally);
    if (batch.mesh.instanceColor) batch.mesh.instanceColor.needsUpdate = true;
  }
}
