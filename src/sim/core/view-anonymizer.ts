// A view holds only what is perceived, but its slots and its order could still count what is not.
import { FIRST_ALIAS_ID } from './actor-ids.js';
import type { World } from './world.js';
import { NO_ACTOR, type PlayerView } from '../../protocol/player-view.js';
import { findById } from '../../data/views.js';

type Place = { x: number; z: number };
const byPlace = (first: Place, second: Place) => first.x - second.x || first.z - second.z;

/** Gives each thing in view the lowest free number, and lets it keep that while it stays in view. */
class Aliases {
  private given = new Map<number, number>();

  of(key: number): number | undefined {
    return this.given.get(key);
  }

  /** `keys` are in an order that tells nothing. */
  follow(keys: number[]): void {
    if (keys.length === this.given.size && keys.every((key) => this.given.has(key))) return;
    this.given = new Map([...this.given].filter(([key]) => keys.includes(key)));
    for (const key of keys.filter((each) => !this.given.has(each))) {
      const taken = new Set(this.given.values());
      let alias = 0;
      while (taken.has(alias)) alias++;
      this.given.set(key, alias);
    }
  }
}

/** A rival's second ward, or second cloud, must not tell of its first. */
export class ViewAnonymizer {
  private readonly wards = new Aliases();
  private readonly smokes = new Aliases();

  apply(world: World, view: PlayerView): void {
    this.renameWards(world, view);
    this.packSmokes(view);
    view.enemies.sort((first, second) => first.id - second.id);
    view.projectiles.sort(byPlace);
    view.events.sort(byPlace);
  }

  private renameWards(world: World, view: PlayerView): void {
    const wards = view.enemies.filter(({ kind }) => kind === 'ward');
    this.wards.follow(wards.sort(byPlace).map(({ id }) => id));
    const renamed = (id: number) => {
      if (world.bodies.get(id)?.role !== 'ward' || findById(view.allies, id)) return id;
      const alias = this.wards.of(id);
      return alias === undefined ? NO_ACTOR : FIRST_ALIAS_ID + alias;
    };
    view.lockedId = renamed(view.lockedId);
    view.pointedId = renamed(view.pointedId);
    for (const event of view.events) event.actorId = renamed(event.actorId);
    for (const ward of wards) ward.id = renamed(ward.id);
  }

  private packSmokes(view: PlayerView): void {
    const { smokes } = view;
    const known = smokes.map((_, slot) => slot).filter((slot) => smokes[slot].ticksLeft > 0);
    this.smokes.follow(known.sort((first, second) => byPlace(smokes[first], smokes[second])));
    if (known.length > 0) view.smokes = smokes.map(() => ({ ticksLeft: 0, x: 0, z: 0 }));
    for (const slot of known) view.smokes[this.smokes.of(slot) ?? slot] = smokes[slot];
  }
}
