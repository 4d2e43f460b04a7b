import { statOf } from '../../content/items.js';
import type { SightWorld } from 'duskward/fog';
import { hideByLayers, restoreLayers } from 'duskward/fog/three';
import { Group, PlaneGeometry, type Texture } from 'three';
import type { Scenery } from '../../world/level.js';
import { type ActorView, NO_ACTOR, type PlayerView } from '../../protocol/player-view.js';
import { findById, type ReusedList } from '../../data/reused-list.js';
import { SwordTrail } from '../effects/sword-trail.js';
import type { Frame } from '../frame.js';
import { PALETTE } from '../palette.js';
import { ActorModel, type Costume } from './actor-model.js';
import { clipsOf } from './clips.js';
import { Moods } from './moods.js';
import { skinOf } from './rig.js';
import { PLAYER, type Role, rolesIn } from './roles.js';
import { signGeometries, Signs } from './signs.js';

interface Player {
  role: Role;
  /** The actor that it plays, or NO_ACTOR while it is parked on the hidden layer. */
  actorId: number;
  model: ActorModel;
  signs: Signs;
  trail: SwordTrail | undefined;
}

function costumeOf({ kind, figure, isFoe, outline, size = 1 }: Role, disc: Texture): Costume {
  const made = figure();
  const shadow = new PlaneGeometry(2.3, 2.3).rotateX(-Math.PI / 2).translate(0, 0.02, 0);
  return {
    isFoe,
    outline,
    size,
    build: made.build,
    skin: skinOf(made),
    clips: clipsOf(kind),
    shadow,
    disc,
  };
}

/** The hero's model, and one for each actor in the player's view that has a role. */
export class Cast {
  readonly root = new Group();
  readonly hero: ActorModel;
  readonly moods = new Moods();
  private readonly geometries = signGeometries();
  private readonly trail = new SwordTrail();
  private readonly players: Player[] = [];
  private readonly roles: Role[];
  private readonly recruiters: (() => Player)[];

  constructor(scenery: Scenery, walls: SightWorld, disc: Texture) {
    this.hero = new ActorModel(costumeOf(PLAYER, disc));
    this.root.add(this.hero.root.add(this.trail.mesh), this.moods.root);
    this.roles = rolesIn(scenery);
    this.recruiters = this.roles.map((role) => {
      const costume = costumeOf(role, disc);

      const color = role.isFoe ? PALETTE.danger : PALETTE.ally;
      const recruit = () => {
        const model = new ActorModel(costume);
        return this.enlist(role, model, new Signs(model.signHeight, color, this.geometries, walls));
      };
      for (let count = 0; count < role.ready; count++) recruit();
      return recruit;
    });
  }

  modelOf(actorId: number): ActorModel | undefined {
    return actorId === NO_ACTOR ? undefined : this.playerOf(actorId)?.model;
  }

  /** Shows the view as it is, with no motion from whatever was shown before. */
  jumpTo(view: PlayerView): void {
    for (const player of this.players) this.park(player);
    this.hero.appear(view.hero, false);
    this.bringOn(view.enemies, true, false);
    this.bringOn(view.allies, false, false);
  }

  /** Call once a tick. */
  follow(view: PlayerView): void {
    const { players } = this;
    this.hero.follow(view.hero);
    for (let index = 0; index < players.length; index++) {
      const player = players[index];
      if (player.actorId === NO_ACTOR) continue;
      const actor = findById(player.role.isFoe ? view.enemies : view.allies, player.actorId);
      if (actor) player.model.follow(actor);
      else this.park(player);
    }
    this.bringOn(view.enemies, true, true);
    this.bringOn(view.allies, false, true);
  }

  draw(view: PlayerView, frame: Frame): void {
    this.hero.whirls = statOf(view.supplies, 'whirls');
    this.hero.draw(frame);
    this.moods.begin();
    this.trail.draw(this.hero);
    for (let index = 0; index < this.players.length; index++) {
      const { actorId, role, model, signs, trail } = this.players[index];
      if (actorId === NO_ACTOR) continue;
      model.draw(frame);
      trail?.draw(model);
      signs.draw(model, actorId === view.lockedId || actorId === view.pointedId);
      if (role.isFoe && role.kind !== 'hero') this.moods.add(model);
    }
  }

  /** The shapes that its signs swap between, of which the scene holds only one at a time. */
  dispose(): void {
    for (const geometry of Object.values(this.geometries)) geometry.dispose();
  }

  private playerOf(actorId: number, role?: Role): Player | undefined {
    for (let index = 0; index < this.players.length; index++) {
      const player = this.players[index];
      if (player.actorId === actorId && (!role || player.role === role)) return player;
    }
    return undefined;
  }

  private enlist(role: Role, model: ActorModel, signs: Signs): Player {
    const trail = role.kind === 'hero' ? new SwordTrail() : undefined;
    const player = { role, actorId: NO_ACTOR, model, signs, trail };
    this.root.add(model.root.add(signs.root));
    if (trail) model.root.add(trail.mesh);
    this.players.push(player);
    this.park(player);
    return player;
  }

  private park(player: Player): void {
    player.actorId = NO_ACTOR;
    hideByLayers(player.model.root);
  }

  private bringOn(actors: ReusedList<ActorView>, isFoe: boolean, fadesIn: boolean): void {
    for (let rank = 0; rank < this.roles.length; rank++) {
      const role = this.roles[rank];
      for (let index = 0; role.isFoe === isFoe && index < actors.count; index++) {
        const actor = actors.items[index];
        if (actor.kind !== role.kind || this.playerOf(actor.id)) continue;
        const player = this.playerOf(NO_ACTOR, role) ?? this.recruiters[rank]();
        player.actorId = actor.id;
        player.model.appear(actor, fadesIn);

        restoreLayers(player.model.root);
      }
    }
  }
}
