import { TELEPORT_DISTANCE } from '../../data/list-fields.js';
import type { NetFrame } from '../../protocol/net-frame.js';
import type { Command } from '../../protocol/command.js';
import type { ActorView, EventType, PlayerView } from '../../protocol/player-view.js';
import { heroViewOf } from '../../sim/core/view-actors.js';
import type { Hero } from '../../sim/core/state.js';
import { emit, foesOf, seatOf, type World } from '../../sim/core/world.js';
import { controlHero } from '../../sim/abilities/hero-control.js';
import { swingInHand } from '../../sim/abilities/sword.js';
import { distanceBetween, moveActor } from '../../sim/movement/body.js';
import { FIRST_ALIAS_ID } from '../../sim/core/actor-ids.js';
import { Rewind } from '../../sim/perception/rewind.js';
import { refreshTargets } from '../../sim/perception/targeting.js';

/** Two seconds. With more than this unanswered, the hero waits for the host. */
const MOST_PENDING = 120;
/** Share of a correction that is still to be shown after a tick. */
const EASING = 0.88;
/** The events that prediction makes itself, so that they are heard with the press. */
export const PREDICTED_EVENTS: EventType[] = [
  'swing',
  'heavySwing',
  'dodge',
  'openLantern',
  'shutLantern',
];

/** A command that the host has not run yet, and the foes that were on screen when it was given. */
interface Pending {
  number: number;
  command: Command;
  foes: ActorView[];
}

/** Runs the player's own hero ahead of the host, with the host's own movement code. */
export class Prediction {
  /** World units that the last frame moved the hero by. */
  correction = 0;
  /** The number of the last command. */
  commandNumber = 0;
  private readonly hero: Hero;
  private pending: Pending[] = [];
  /** From where the hero is to where it is drawn. */
  private readonly offset = { x: 0, z: 0 };

  /** `world` is the client's own, and holds no more than frames have told it. */
  constructor(
    private readonly world: World,
    seat: number,
  ) {
    this.hero = world.state.heroes[seat];
    // For the rules of online play. Its lag stays 0, since foes are placed as they were seen.
    world.rewind = new Rewind(world);
    // Frames name a rival's wards by aliases, so the bodies here take those ids.
    const wards = foesOf(world, this.hero.body).filter(({ role }) => role === 'ward');
    wards.forEach((ward, alias) => world.bodies.set((ward.id = FIRST_ALIAS_ID + alias), ward));
  }

  /** Forgets what was sent on an earlier connection. */
  restart(): void {
    this.pending = [];
  }

  advance(command: Command, foes: ActorView[]): void {
    this.commandNumber++;
    this.world.events.length = 0;
    this.offset.x *= EASING;
    this.offset.z *= EASING;
    if (this.pending.length >= MOST_PENDING) return;
    const pending = { number: this.commandNumber, command, foes };
    this.pending.push(pending);
    this.run(pending);
  }

  /** Goes back to the host's hero, and runs again the commands that the host has not. */
  reconcile({ view, own, acknowledged }: NetFrame): void {
    const { hero, offset } = this;
    const { body } = hero;
    const { x, z } = body;
    Object.assign(body, own.motion, own.timers);
    Object.assign(hero, own.control);
    body.action = view.hero.action;
    body.health = view.hero.health;
    Object.assign(hero.supplies, view.supplies);
    hero.lockedId = view.lockedId;
    this.pending = this.pending.filter(({ number }) => number > acknowledged);
    for (const pending of this.pending) this.run(pending);

    const distance = distanceBetween(body, { x, z });
    const isEased = distance < TELEPORT_DISTANCE;
    this.correction = isEased ? distance : 0;
    offset.x = isEased ? offset.x + x - body.x : 0;
    offset.z = isEased ? offset.z + z - body.z : 0;
  }

  /** Writes the hero, and what it did in the last tick, into a view. */
  show(view: PlayerView): void {
    const { world, offset } = this;
    const { body } = this.hero;
    const y = world.terrain.ground.heightAt(body.x, body.z);
    view.hero = { ...heroViewOf(this.hero), x: body.x + offset.x, y, z: body.z + offset.z };
    for (const { type, actorId, x, z, reach } of world.events)
      if (PREDICTED_EVENTS.includes(type)) view.events.push({ type, actorId, x, z, reach });
  }

  private run({ command, foes }: Pending): void {
    const { world, hero } = this;
    const { body } = hero;
    if (body.frozenTicks > 0) body.frozenTicks--;
    this.placeFoes(foes);
    refreshTargets(world, hero, command);
    controlHero(world, hero, command);
    moveActor(body, world.terrain);
    const swing = swingInHand(hero);
    if (swing?.impactTick === body.actionTick && body.frozenTicks === 0) {
      emit(world, swing.action === 'smash' ? 'heavySwing' : 'swing', body, body.id);
    }
  }

  /** So that the hero turns toward the same place as on the host, which rewinds to what was seen. */
  private placeFoes(foes: ActorView[]): void {
    const { world, hero } = this;
    for (const foe of foesOf(world, hero.body)) foe.seenBy = 0;
    for (const { id, x, z, action } of foes) {
      const foe = world.bodies.get(id);
      if (foe) Object.assign(foe, { x, z, action, seenBy: 1 << seatOf(hero) });
    }
  }
}
