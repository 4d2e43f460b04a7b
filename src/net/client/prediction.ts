import { TELEPORT_DISTANCE } from '../../data/list-fields.js';
import type { NetFrame } from '../../protocol/net-frame.js';
import type { Command } from '../../protocol/command.js';
import type { EventType, PlayerView } from '../../protocol/player-view.js';
import { heroViewOf } from '../../sim/core/view-actors.js';
import type { Hero } from '../../sim/core/state.js';
import { emit, foesOf, seatOf, type World } from '../../sim/core/world.js';
import { controlHero } from '../../sim/abilities/hero-control.js';
import { swingInHand } from '../../sim/abilities/sword.js';
import { distanceBetween, moveActor } from '../../sim/movement/body.js';
import { findById } from '../../data/views.js';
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

/** Runs the player's own hero ahead of the host, with the host's own movement code. */
export class Prediction {
  /** World units that the last frame moved the hero by. */
  correction = 0;
  /** The number of the last command. */
  commandNumber = 0;
  private readonly hero: Hero;
  private pending: { number: number; command: Command }[] = [];
  /** From where the hero is to where it is drawn. */
  private readonly offset = { x: 0, z: 0 };

  /** `world` is the client's own, and holds no more than frames have told it. */
  constructor(
    private readonly world: World,
    seat: number,
  ) {
    this.hero = world.state.heroes[seat];
  }

  /** Forgets what was sent on an earlier connection. */
  restart(): void {
    this.pending = [];
  }

  advance(command: Command): void {
    this.commandNumber++;
    this.world.events.length = 0;
    this.offset.x *= EASING;
    this.offset.z *= EASING;
    if (this.pending.length >= MOST_PENDING) return;
    this.pending.push({ number: this.commandNumber, command });
    this.run(command);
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
    this.placeEnemies(view);
    this.pending = this.pending.filter(({ number }) => number > acknowledged);
    for (const { command } of this.pending) this.run(command);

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

  private run(command: Command): void {
    const { world, hero } = this;
    const { body } = hero;
    if (body.frozenTicks > 0) body.frozenTicks--;
    refreshTargets(world, hero, command);
    controlHero(world, hero, command);
    moveActor(body, world.terrain);
    const swing = swingInHand(hero);
    if (swing?.impactTick === body.actionTick && body.frozenTicks === 0) {
      emit(world, swing.action === 'smash' ? 'heavySwing' : 'swing', body, body.id);
    }
  }

  /** So that a strike turns toward the same foe as on the host. */
  private placeEnemies({ enemies }: PlayerView): void {
    for (const foe of foesOf(this.world, this.hero.body)) {
      const seen = findById(enemies, foe.id);
      foe.seenBy = seen ? 1 << seatOf(this.hero) : 0;
      if (!seen) continue;
      foe.x = seen.x;
      foe.z = seen.z;
      foe.action = seen.action;
    }
  }
}
