// A player who keeps out of cones, strikes from behind, and fights only when it is found.
import { NOISE } from '../../../src/content/stealth.js';
import { Button } from '../../../src/protocol/command.js';
import { Bot } from './bot.js';
import { DangerMap } from './danger-map.js';
import { distance } from './reflexes.js';

/** It takes this long to react to being noticed, and plans this often. */
const REACTION_TICKS = 12;
/** Cells of its way that it makes sure of before it walks on. */
const LOOK_AHEAD = 8;
/** Ticks for which it waits for a patrol to pass before it deals with it. */
const PATIENCE = 420;
const MOST_BLIND_SPOTS = 6;
const HIDING_TICKS = 420;
const SWORD_REACH = 2.4;

const canBeAmbushed = ({ kind }) => kind !== 'brute' && kind !== 'warden';

export class Sneak extends Bot {
  way = [];
  waitedTicks = 0;
  noticedTicks = 0;
  darkUntil = 0;
  staysOpen = false;
  /** Digging is loud, so it digs only where there is no other way. */
  digs = false;

  constructor(scenery) {
    super(scenery);
    this.danger = new DangerMap(scenery, this.map);
  }

  act(foes) {
    this.danger.follow(this.view);
    this.isFound = foes.some(({ awareness }) => awareness === 'hunting');
    if (this.isFound) return super.act(foes);
    this.quarry = undefined;
    const watchers = [...foes, ...this.view.marks].filter(({ suspicion }) => suspicion > 0);
    const suspicion = Math.max(0, ...watchers.map((each) => each.suspicion));
    this.noticedTicks = suspicion > this.suspicion ? this.noticedTicks + 1 : 0;
    this.suspicion = suspicion;
    const loud = this.view.events.find(
      (each) => each.reach >= NOISE.gate && this.rangeTo(each) < 9,
    );
    if (loud && this.view.hero.action !== 'slash') {
      this.loudPlace = loud;
      this.darkUntil = this.hidesUntil = this.view.tick + HIDING_TICKS;
    }
    if (!this.strike(foes) && !this.heal(foes)) this.advance();
  }

  get isNoticed() {
    return this.noticedTicks >= REACTION_TICKS;
  }

  /** The sword for a guard in reach, and a bolt for one who is about to raise the alarm. */
  strike(foes) {
    const prey = foes.filter(canBeAmbushed);
    const isLevel = ({ y }) => Math.abs(y - this.view.hero.y) < 0.7;
    const near = prey.find((foe) => this.rangeTo(foe) < SWORD_REACH && isLevel(foe));
    if (near && this.danger.hasLine(this.view.hero, near)) {
      if (this.view.hero.action === 'none') this.press(Button.attack, near);
      return true;
    }
    const alarming = this.isNoticed && prey.find(({ suspicion }) => suspicion > 0.5);
    if (!alarming || this.shoot(alarming)) return alarming;
    if (this.rangeTo(alarming) > 5.5 || !isLevel(alarming)) return false;
    this.stepTo(alarming);
    if (this.rangeTo(alarming) > 3.4 && this.view.hero.action === 'none') this.press(Button.dodge);
    return true;
  }

  canShoot(foe) {
    const { hero, supplies, enemies } = this.view;
    const isInView = enemies.some(({ id }) => id === foe.id) && this.danger.hasLine(hero, foe);
    return supplies.bolts > 0 && isInView;
  }

  shoot(foe) {
    const { hero, projectiles } = this.view;
    if (!this.canShoot(foe)) return false;
    const isReady = hero.action === 'none' && !projectiles.some(({ isHostile }) => !isHostile);
    this.press(isReady ? Button.shoot : 0, foe);
    return true;
  }

  approach(goal) {
    if (this.isFound) return super.approach(goal);
    const isCalm = this.danger.guards.size === 0 && this.way.length > 8;
    if (this.view.tick % (isCalm ? 4 * REACTION_TICKS : REACTION_TICKS) === 0) this.plan(goal);
    if (this.prey && this.shoot(this.prey)) return;
    if (this.fire && this.view.brazierInReach === this.fire.index)
      return this.press(this.view.hero.action === 'none' ? Button.interact : 0);
    while (this.way.length > 1 && this.rangeTo(this.way[0]) < 0.55) this.way.shift();
    if (this.way.length > 0) this.stepTo(this.way[0]);
    // A gate that it last saw shut may have opened since.
    else if (this.isLost) super.approach(goal);
  }

  wayNear(place, range, mostCost) {
    const heightOf = ({ x, z }) => this.map.ground.heightAt(x, z);
    const isNear = (each) =>
      distance(each, place) <= range &&
      Math.abs(heightOf(each) - heightOf(place)) < 0.6 &&
      this.danger.hasLine(each, place);
    return this.danger.wayTo(this.view.hero, place, isNear, this.staysOpen, mostCost);
  }

  isSafe(way) {
    return way && way.slice(1).every((place) => !this.danger.watcherOf(place, this.staysOpen));
  }

  /** A safe way to the back of a guard who watches the way, or who would hear the gate. */
  wayToAmbush(goal) {
    const { danger, staysOpen } = this;
    const soon = this.way.slice(0, 30);
    const isInTheWay = (guard) =>
      (this.isGoalNoisy && distance(guard, goal) < 9 && !danger.isMover(guard)) ||
      soon.some((place) => danger.watches(guard, place, staysOpen || danger.fireAt(place)));
    for (const guard of this.guardsByRange()) {
      const isChosen = guard.key === this.victimKey;
      if (
        guard.isOnlyHeard ||
        !canBeAmbushed(guard) ||
        !(isChosen || (this.rangeTo(guard) < 14 && isInTheWay(guard)))
      )
        continue;
      const way = this.wayNear(
        guard,
        SWORD_REACH - 0.4,
        danger.isMover(guard) ? 6 : isChosen ? 50 : 32,
      );
      if (!this.isSafe(way)) continue;
      this.victimKey = guard.key;
      return way;
    }
    return undefined;
  }

  guardsByRange() {
    return [...this.danger.guards.values()].sort((a, b) => this.rangeTo(a) - this.rangeTo(b));
  }

  get isGoalNoisy() {
    const { x, z } = this.scenery.objectives[this.view.objective];
    return this.scenery.fixtures.some((each) => each.opens && each.x === x && each.z === z);
  }

  /** Takes the safest way. If even that is watched, it waits, puts out a fire, or fells the watcher. */
  plan(goal) {
    const { danger, staysOpen } = this;
    const chosenFire = this.fire;
    this.prey = this.fire = undefined;
    const isCaughtInLight = this.isNoticed && this.view.hero.lanternOpen;
    const hideout = isCaughtInLight
      ? this.wayToSafety(true)
      : this.view.tick < this.hidesUntil && this.wayToHide();
    if (hideout) {
      this.way = hideout;
      return;
    }
    // Else it would turn back as soon as the pool of light was no longer just ahead.
    const toChosenFire =
      chosenFire && !this.view.doused[chosenFire.index] && this.wayNear(chosenFire, 1.7, 200);
    if (this.isSafe(toChosenFire)) {
      [this.way, this.fire] = [toChosenFire, chosenFire];
      return;
    }
    this.way =
      this.wayNear(
        goal,
        goal.area ? 0.5 : goal.leadsTo || goal === this.scenery.objectives.at(-1) ? 2.5 : 1.75,
      ) ?? [];
    this.isLost = this.digs && this.way.length === 0;
    this.digs ||= this.way.length === 0;
    this.way = this.wayToAmbush(goal) ?? this.way;
    const watched = this.way
      .slice(1, 1 + LOOK_AHEAD)
      .find((place) => danger.watcherOf(place, staysOpen));
    const watcher = watched && danger.watcherOf(watched, staysOpen);
    this.waitedTicks = watcher
      ? this.waitedTicks + REACTION_TICKS
      : Math.max(0, this.waitedTicks - 24);
    if (!watcher) return;

    const fire = !staysOpen && !danger.watches(watcher, watched, false) && danger.fireAt(watched);
    const toFire = fire && this.wayNear(fire, 1.7, 200);
    const mayPass = danger.isMover(watcher) || watcher.id === undefined;
    if (this.isSafe(toFire)) [this.way, this.fire] = [toFire, fire];
    else if (mayPass && this.waitedTicks < PATIENCE) this.way = this.wayToSafety();
    else if (canBeAmbushed(watcher) && this.canShoot(watcher)) this.prey = watcher;
    else if (toFire) [this.way, this.fire] = [toFire, fire];
  }

  /** After a loud noise of its own: to dark ground away from it, until those who come have gone. */
  wayToHide() {
    const { danger, staysOpen, loudPlace } = this;
    const guards = this.guardsByRange();
    const isHidden = (place) =>
      (distance(place, loudPlace) > 8 ||
        (distance(place, loudPlace) > 4 && !danger.hasLine(loudPlace, place))) &&
      !danger.fireAt(place) &&
      guards.every((guard) => distance(guard, place) > 6.5) &&
      !danger.watcherOf(place, staysOpen);
    return danger.wayTo(this.view.hero, undefined, isHidden, staysOpen, 25)?.slice(1);
  }

  wayToSafety(isOpen = this.staysOpen) {
    const isSafe = (place) => !this.danger.watcherOf(place, isOpen);
    return this.danger.wayTo(this.view.hero, undefined, isSafe, isOpen)?.slice(1) ?? [];
  }

  keepDark(ticks) {
    this.darkUntil = Math.max(this.darkUntil, this.view.tick + ticks);
  }

  /** Open, unless a guard that it knows of would see the light or hear it run. */
  wantsLight() {
    const { danger, view } = this;
    if (this.isFound) return true;
    if (this.isNoticed) this.keepDark(120);
    if (view.tick % REACTION_TICKS !== 0)
      return view.hero.lanternOpen && view.tick >= this.darkUntil;
    const soon = [view.hero, ...this.way.slice(0, 12).filter((_, index) => index % 3 === 2)];
    const isRisky = (place) =>
      danger.watcherOf(place, true) ||
      [...danger.guards.values()].some((guard) => distance(guard, place) < 5.5);
    const goal = this.scenery.objectives[view.objective];
    if (this.isGoalNoisy && this.rangeTo(goal) < 5) this.keepDark(180);
    if (view.tick < this.darkUntil || soon.some(isRisky)) return false;
    return view.hero.lanternOpen || danger.countBlindSpots() <= MOST_BLIND_SPOTS;
  }

  workLantern() {
    const { tick, hero } = this.view;
    // A press to shut it is kept until it can act, and a second would take that back.
    if (!hero.lanternOpen) this.hasAskedToShut = false;
    if (this.wantsLight() === hero.lanternOpen || this.hasAskedToShut || tick === 0) return;
    this.hasAskedToShut = hero.lanternOpen;
    this.press(Button.lantern);
  }
}

export class DarkSneak extends Sneak {
  wantsLight() {
    return false;
  }
}

export class LitSneak extends Sneak {
  staysOpen = true;

  wantsLight() {
    return true;
  }
}
