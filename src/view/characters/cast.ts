import type { SightWorld } from 'duskward/fog';
import { hideByLayers, restoreLayers } from 'duskward/fog/three';
import { Group, PlaneGeometry, type Texture } from 'three';
import { ENEMIES } from '../../content/enemies.js';
import type { EnemyKind } from '../../protocol/level.js';
import {
  type ActorKind,
  type ActorView,
  NO_ACTOR,
  type PlayerView,
} from '../../protocol/player-view.js';
import { findById } from '../../protocol/reused-list.js';
import type { Frame } from '../frame.js';
import { ActorModel, type Costume } from './actor-model.js';
import { clipsOf } from './clips.js';
import { EnemySigns, signGeometriesOf } from './enemy-signs.js';
import { FIGURES } from './figures.js';
import { skinOf } from './rig.js';

/** Models made ahead for each kind. The view is never told how many enemies a stage has. */
const READY_PER_KIND = 5;

interface Player {
  kind: EnemyKind;
  /** The enemy that it plays, or NO_ACTOR while it is parked on the hidden layer. */
  actorId: number;
  model: ActorModel;
  signs: EnemySigns;
}

function costumeOf(kind: ActorKind, disc: Texture): Costume {
  const figure = FIGURES[kind]();
  const shadow = new PlaneGeometry(2.3, 2.3).rotateX(-Math.PI / 2).translate(0, 0.02, 0);
  return { kind, build: figure.build, skin: skinOf(figure), clips: clipsOf(kind), shadow, disc };
}

/** The hero's model, and a model for each enemy in the player's view. */
export class Cast {
  readonly root = new Group();
  readonly hero: ActorModel;
  private readonly players: Player[] = [];
  private readonly recruiters = new Map<EnemyKind, () => Player>();

  constructor(walls: SightWorld, disc: Texture) {
    this.hero = new ActorModel(costumeOf('hero', disc));
    this.root.add(this.hero.root);
    for (const kind of Object.keys(ENEMIES) as EnemyKind[]) {
      const costume = costumeOf(kind, disc);
      const geometries = signGeometriesOf(kind);
      const recruit = () =>
        this.enlist(kind, new ActorModel(costume), new EnemySigns(kind, geometries, walls));
      this.recruiters.set(kind, recruit);
      for (let count = 0; count < READY_PER_KIND; count++) recruit();
    }
  }

  modelOf(actorId: number): ActorModel | undefined {
    return actorId === NO_ACTOR ? undefined : this.playerOf(actorId)?.model;
  }

  /** Shows the view as it is, with no motion from whatever was shown before. */
  jumpTo(view: PlayerView): void {
    for (const player of this.players) this.park(player);
    this.hero.appear(view.hero, false);
    for (const actor of view.enemies.items.slice(0, view.enemies.count)) this.bringOn(actor, false);
  }

  /** Call once a tick. */
  follow(view: PlayerView): void {
    const { players } = this;
    this.hero.follow(view.hero);
    for (let index = 0; index < players.length; index++) {
      const player = players[index];
      if (player.actorId === NO_ACTOR) continue;
      const actor = findById(view.enemies, player.actorId);
      if (actor) player.model.follow(actor);
      else this.park(player);
    }
    for (let index = 0; index < view.enemies.count; index++) {
      const actor = view.enemies.items[index];
      if (!this.playerOf(actor.id)) this.bringOn(actor, true);
    }
  }

  draw(view: PlayerView, frame: Frame): void {
    this.hero.draw(frame);
    for (let index = 0; index < this.players.length; index++) {
      const { actorId, model, signs } = this.players[index];
      if (actorId === NO_ACTOR) continue;
      model.draw(frame);
      signs.draw(model, actorId === view.lockedId || actorId === view.pointedId, frame);
    }
  }

  private playerOf(actorId: number, kind?: ActorKind): Player | undefined {
    for (let index = 0; index < this.players.length; index++) {
      const player = this.players[index];
      if (player.actorId === actorId && (!kind || player.kind === kind)) return player;
    }
    return undefined;
  }

  private enlist(kind: EnemyKind, model: ActorModel, signs: EnemySigns): Player {
    const player = { kind, actorId: NO_ACTOR, model, signs };
    this.root.add(model.root.add(signs.root));
    this.players.push(player);
    this.park(player);
    return player;
  }

  private park(player: Player): void {
    player.actorId = NO_ACTOR;
    hideByLayers(player.model.root);
  }

  private bringOn(actor: ActorView, fadesIn: boolean): void {
    const player =
      this.playerOf(NO_ACTOR, actor.kind) ?? this.recruiters.get(actor.kind as EnemyKind)?.();
    if (!player) return;
    player.actorId = actor.id;
    player.model.appear(actor, fadesIn);
    player.signs.reset();
    restoreLayers(player.model.root);
  }
}
