import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Button, type Command, neutralCommand } from '../protocol/command.js';
import type { Point } from '../world/level.js';
import type { Difficulty } from '../content/match.js';
import { type ActorView, NO_ACTOR, type PlayerView } from '../protocol/player-view.js';
import { findById } from '../data/views.js';
import { distanceBetween } from '../sim/movement/body.js';
import type { Atlas, Destination } from './atlas.js';
import { type Skill, SKILLS } from './skills.js';
import { hasWardNear, isHeld, isOutmatched, nearestFoe, worthOf } from './survey.js';

/** World units. */
const RANGE = { sword: 2.3, chase: 7, arrived: 0.8, scout: 13, ward: 18 };
const TICKS = { replan: 10, rethink: 120, fallBack: 150, shun: 900 };
/** What the tower in hand, one that it was driven from, and chance add to a tower's worth. */
const BIAS = { present: 12, shunned: -40, whim: 16 };
const HEALED = 90;

/** Plays one seat of a skirmish from that seat's PlayerView, and nothing else. */
export class HeroBot {
  /** What it is about. */
  errand: 'advance' | 'fight' | 'retreat' = 'advance';
  private readonly skill: Skill;
  private readonly random;
  private readonly command = neutralCommand();
  private readonly waypoint = { x: 0, z: 0 };
  /** For each tower. */
  private readonly seenTicks: number[];
  private readonly shunnedUntil: number[];
  private tower = 0;
  private foeId = NO_ACTOR;
  private alertTick = 0;
  private rethinkTick = 0;
  private replanTick = 0;
  private fallsBackUntil = 0;
  private isHealing = false;

  constructor(
    private readonly atlas: Atlas,
    difficulty: Difficulty,
    seed: number,
    seat: number,
  ) {
    this.skill = SKILLS[difficulty];
    this.random = xoroshiro128plus(seed);
    for (let jump = 0; jump <= seat; jump++) this.random.jump();
    this.seenTicks = atlas.towers.map(() => 0);
    this.shunnedUntil = atlas.towers.map(() => 0);
  }

  /** Call once a tick. The next call overwrites the result. */
  decide(view: PlayerView): Command {
    const { command } = this;
    command.moveX = command.moveZ = command.aimX = command.aimZ = command.pressed = 0;
    if (view.hero.health === 0) return command;
    const isAlert = view.tick >= this.alertTick;
    if (isAlert) this.assess(view);

    const foe = findById(view.enemies, this.foeId);
    if (this.isHealing || view.tick < this.fallsBackUntil) this.retreat(view, foe);
    else if (!foe || !this.fight(view, foe, isAlert)) this.advance(view);
    return command;
  }

  /**
   * In place of `decide`, for a player who will soon be back. It stands still, backs off toward
   * home from any threat, and uses only the sword, when it is cornered.
   */
  guard(view: PlayerView): Command {
    const { command } = this;
    const { hero, tick, events } = view;
    command.moveX = command.moveZ = command.aimX = command.aimZ = command.pressed = 0;
    if (hero.health === 0) return command;
    const armed = view.enemies.filter(({ kind }) => kind !== 'ward');
    const foe = nearestFoe({ ...view, enemies: armed }, this.atlas);
    const isHit = events.some(({ type, actorId }) => type === 'hurt' && actorId === hero.id);
    if (foe || isHit) this.fallsBackUntil = tick + TICKS.fallBack;
    // A foe out of the sword's reach must not draw it away from home.
    const isAtHand = foe && distanceBetween(hero, foe) <= RANGE.sword;
    if (tick < this.fallsBackUntil) this.retreat(view, isAtHand ? foe : undefined);
    command.pressed &= Button.attack;
    return command;
  }

  private assess(view: PlayerView): void {
    const { hero, supplies, match, tick } = view;
    // Uneven, or of two equal bots the same one would always strike first.
    const { reactionTicks } = this.skill;
    this.alertTick = tick + (reactionTicks >> 1) + uniformInt(this.random, 0, reactionTicks);
    this.foeId = nearestFoe(view, this.atlas)?.id ?? NO_ACTOR;
    for (let tower = 0; tower < match.towers.length; tower++) {
      if (match.towers[tower].isSeen) this.seenTicks[tower] = tick;
    }
    const isHurt = hero.health < this.skill.retreatHealth;
    if (isHurt && supplies.flasks > 0 && hero.action !== 'drink')
      this.command.pressed |= Button.flask;
    this.isHealing = this.isHealing ? hero.health < HEALED : isHurt && supplies.flasks === 0;
    if (!isOutmatched(view, this.skill.longestOdds)) return;
    this.fallsBackUntil = tick + TICKS.fallBack;
    this.shunnedUntil[this.tower] = tick + TICKS.shun;
  }

  private retreat(view: PlayerView, foe: ActorView | undefined): void {
    const home = this.atlas.homes[view.team];
    const isCornered = foe && distanceBetween(view.hero, home.place) < RANGE.chase;
    if (isCornered && this.fight(view, foe, true)) return;
    if (this.errand !== 'retreat') this.replanTick = this.rethinkTick = 0;
    if (this.errand === 'fight' && foe && view.supplies.smoke > 0)
      this.press(view, Button.smoke, foe);
    if (view.squad.isSent) this.command.pressed |= Button.recall;
    this.errand = 'retreat';
    this.travel(view, home);
  }

  /** Returns false if the foe is not worth leaving the road for. */
  private fight(view: PlayerView, foe: ActorView, isAlert: boolean): boolean {
    const { hero, supplies } = view;
    const { skill } = this;
    const distance = distanceBetween(hero, foe);
    const isBlowComing =
      foe.action === 'backslash' || (foe.action === 'windUp' && foe.progress > 0.6);
    if (foe.health === 0) return false;
    if (distance > RANGE.sword) {
      const shoots =
        skill.shoots && supplies.bolts > 0 && foe.kind !== 'ward' && hero.action === 'none';
      this.press(view, isAlert && shoots ? Button.shoot : 0, foe);
      if (distance > RANGE.chase || !this.atlas.terrain.canWalkStraight(hero, foe)) return false;
      this.runAt(hero, foe);
    } else if (isAlert && isBlowComing && uniformInt(this.random, 0, 99) < skill.dodgePercent) {
      this.command.moveX = hero.z - foe.z;
      this.command.moveZ = foe.x - hero.x;
      this.command.pressed |= Button.dodge;
    } else {
      this.press(view, isAlert && this.command.pressed === 0 ? Button.attack : 0, foe);
    }
    this.errand = 'fight';
    this.replanTick = 0;
    return true;
  }

  private advance(view: PlayerView): void {
    const { skill } = this;
    this.errand = 'advance';
    if (view.tick >= this.rethinkTick) this.chooseTower(view);
    const destination = this.atlas.towers[this.tower];
    const distance = distanceBetween(view.hero, destination.place);
    const isTaking = !isHeld(view, this.tower);
    if (isTaking && distance < RANGE.chase) this.rethinkTick = view.tick + 1 + skill.lingerTicks;

    const isScouting = skill.scoutsWithSquad && isTaking && distance < RANGE.scout;
    if (this.command.pressed === 0 && isScouting !== view.squad.isSent) {
      this.press(view, isScouting ? Button.send : Button.recall, destination.place);
    }
    const isBlind = !view.match.towers[this.tower].isSeen && distance < RANGE.ward;
    const mayPlant = skill.plantsWards && view.spareWards > 0 && view.hero.action === 'none';
    if (isBlind && mayPlant && !hasWardNear(view)) this.command.pressed |= Button.ward;
    this.travel(view, destination);
  }

  private chooseTower(view: PlayerView): void {
    const { towers } = this.atlas;
    const present = this.rethinkTick === 0 ? -1 : this.tower;
    let best = -1000;
    for (let tower = 0; tower < towers.length; tower++) {
      let worth = worthOf(view, tower, towers[tower].place, view.tick - this.seenTicks[tower]);
      worth +=
        tower === present ? BIAS.present + BIAS.whim / 2 : uniformInt(this.random, 0, BIAS.whim);
      if (view.tick < this.shunnedUntil[tower]) worth += BIAS.shunned;
      if (worth <= best) continue;
      best = worth;
      this.tower = tower;
    }
    this.rethinkTick = view.tick + TICKS.rethink;
    this.replanTick = 0;
  }

  private travel({ hero, tick }: PlayerView, { place, way }: Destination): void {
    if (distanceBetween(hero, place) < RANGE.arrived) return;
    if (tick >= this.replanTick || distanceBetween(hero, this.waypoint) < 0.3) {
      this.replanTick = tick + TICKS.replan;
      way.nextWaypoint(hero, place, this.waypoint);
    }
    this.runAt(hero, this.waypoint);
  }

  private runAt(hero: ActorView, place: Point): void {
    const distance = Math.max(0.1, distanceBetween(hero, place));
    this.command.moveX = (place.x - hero.x) / distance;
    this.command.moveZ = (place.z - hero.z) / distance;
  }

  private press({ hero }: PlayerView, button: number, target: Point): void {
    this.command.pressed |= button;
    this.command.aimX = target.x - hero.x;
    this.command.aimZ = target.z - hero.z;
  }
}
