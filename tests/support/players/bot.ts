// A player that knows the scenery and its PlayerView, and sends Commands. Nothing else.
import { Button, neutralCommand } from '../../../src/protocol/command.js';
import { measureClearance } from '../../../src/world/footprint.js';
import { hasEvent } from '../../../src/data/views.js';
import { canPay } from '../../../src/content/items.js';
import { Navigator } from '../../../src/sim/movement/navigator.js';
import { Terrain } from '../../../src/sim/movement/terrain.js';
import { distance, shelterFromFlare, threatIn } from './reflexes.js';

export class Bot {
  shoots = true;
  digs = true;

  constructor(scenery) {
    this.scenery = scenery;

    this.map = new Terrain(scenery);
    this.navigator = new Navigator(this.map, 40_000);
    this.waypoint = { ...scenery.start };
    this.goal = undefined;
    this.ignoredUntil = new Map();
    this.chaseTicks = 0;
  }

  decide(view) {
    this.view = view;
    this.command = neutralCommand();
    // It plans as if what can be dug were not there, and trusts a lever to have worked.
    const opened = this.scenery.fixtures
      .filter(({ opens }, index) => opens && view.used[index])
      .map(({ opens }) => opens);
    this.scenery.solids.forEach(({ blows, group }, index) => {
      this.map.setStanding(
        index,
        view.standing[index] && !(blows && this.digs) && !opened.includes(group),
      );
    });
    const foes = view.enemies
      .filter((enemy) => enemy.health > 0 && !(this.ignoredUntil.get(enemy.id) > view.tick))
      .toSorted((first, second) => this.rangeTo(first) - this.rangeTo(second));
    this.act(foes);
    this.workLantern();
    return this.command;
  }

  act(foes) {
    if (!this.hide(foes) && !this.evade(foes) && !this.heal(foes) && !this.fight(foes))
      this.advance();
  }

  /** Refused by a lever, it shuts its lantern until those who watch it from afar have lost it. */
  workLantern() {
    const { view } = this;
    if (hasEvent(view, 'refused')) this.darkUntil = view.tick + 300;
    const wantsDark = view.tick < this.darkUntil;
    if (wantsDark === view.hero.lanternOpen && view.tick % 80 === 0) this.press(Button.lantern);
  }

  rangeTo(place) {
    return distance(this.view.hero, place);
  }

  walkTo(goal) {
    const { hero, tick } = this.view;
    const isNewGoal = !this.goal || distance(this.goal, goal) > 1;
    if (isNewGoal || tick % 15 === 0 || this.rangeTo(this.waypoint) < 0.3) {
      this.goal = { x: goal.x, z: goal.z };
      this.navigator.nextWaypoint(hero, goal, this.waypoint);
    }
    this.stepTo(this.waypoint);
  }

  /** Straight at a place, digging through what is in the way. */
  stepTo(place) {
    const { hero } = this.view;
    const range = this.rangeTo(place);
    if (range < 0.1) return;
    this.command.moveX = (place.x - hero.x) / range;
    this.command.moveZ = (place.z - hero.z) / range;
    const ahead = { x: hero.x + this.command.moveX * 0.3, z: hero.z + this.command.moveZ * 0.3 };
    const obstacle = this.map.footprints.find(
      (footprint, index) =>
        this.digs &&
        this.scenery.solids[index].blows &&
        this.view.standing[index] &&
        measureClearance(footprint, ahead).distance < 0.44,
    );
    if (obstacle) this.press(Button.attack, obstacle);
  }

  press(button, target) {
    this.command.pressed |= button;
    if (!target) return;
    this.command.aimX = target.x - this.view.hero.x;
    this.command.aimZ = target.z - this.view.hero.z;
  }

  hide(foes) {
    if (!(this.shelter?.until > this.view.tick))
      this.shelter = shelterFromFlare(this.view, foes, this.scenery);
    if (this.shelter) this.walkTo(this.shelter.place);
    return this.shelter !== undefined;
  }

  /** Rolls across a blow that is about to land, or an arrow that is about to. */
  evade(foes) {
    const { hero } = this.view;
    const threat = threatIn(this.view, foes);
    if (!threat || this.view.rolls < 1) return false;
    this.command.moveX = hero.z - threat.z;
    this.command.moveZ = threat.x - hero.x;
    this.press(Button.dodge);
    return true;
  }

  heal(foes) {
    const { hero, supplies } = this.view;
    const isSafe = foes.every((foe) => this.rangeTo(foe) > 3);
    if (hero.health > 45 || supplies.flasks === 0 || !isSafe) return false;
    if (hero.action === 'none') this.press(Button.flask);
    return true;
  }

  fight(foes) {
    const foe = foes.find((each) => each.awareness === 'hunting') ?? foes[0];
    if (foe) this.quarry = { id: foe.id, x: foe.x, z: foe.z };
    else if (this.quarry && this.rangeTo(this.quarry) < 1.5) this.quarry = undefined;
    const isInReach = foe && this.rangeTo(foe) <= 2.4 && foe.y < this.view.hero.y + 1;
    const isChasing = this.quarry && !isInReach;
    this.chaseTicks = isChasing ? this.chaseTicks + 1 : 0;
    if (this.chaseTicks > 360 || (this.chaseTicks === 60 && !this.canWalkTo(this.quarry))) {
      // Beyond bars or deep water, or behind a gate.
      for (const { id } of [...foes, this.quarry]) this.ignoredUntil.set(id, this.view.tick + 600);
      this.quarry = undefined;
    }
    if (!this.quarry) return false;

    const range = this.rangeTo(this.quarry);
    const isWorthABolt =
      this.shoots && foe && (foe.kind === 'archer' || foe.awareness === 'unaware');
    const isBoltInFlight = this.view.projectiles.some((shot) => !shot.isHostile);
    if (foe && range < 2.4) this.press(Button.attack, foe);
    else if (isWorthABolt && range < 10 && this.view.supplies.bolts > 0 && !isBoltInFlight) {
      this.press(this.view.hero.action === 'none' ? Button.shoot : 0, foe);
    } else this.walkTo(this.quarry);
    return true;
  }

  canWalkTo(place) {
    const { walkGrid } = this.map;
    const isReached = walkGrid.flood(this.waypoint);
    const sides = [-1, 0, 1].flatMap((x) =>
      [-1, 0, 1].map((z) => ({ x: place.x + x / 2, z: place.z + z / 2 })),
    );
    return sides.some((side) => isReached[walkGrid.cellAt(side)]) || !isReached.includes(1);
  }

  advance() {
    const { fixtures, objectives } = this.scenery;
    const isWanted = (fixture) =>
      fixture &&
      fixture.kind !== 'site' &&
      !fixture.goesUp &&
      // Stairs stay unlocked once their key is spent.
      (this.view.used[fixtures.indexOf(fixture)] || canPay(this.view.supplies, fixture.cost));
    if (isWanted(fixtures[this.view.fixtureInReach])) {
      if (this.view.hero.action === 'none') this.press(Button.interact);
      return;
    }
    const onTheWay = fixtures.find(
      (fixture, index) =>
        !this.view.used[index] &&
        fixture.kind !== 'stairs' &&
        isWanted(fixture) &&
        this.rangeTo(fixture) < 7 &&
        this.map.canWalkStraight(this.view.hero, { x: fixture.x, z: fixture.z + 1.2 }),
    );
    // It keeps to an errand for a while, or it would turn back whenever the way there bends.
    if (onTheWay) this.errand = { index: fixtures.indexOf(onTheWay), until: this.view.tick + 120 };
    const isOnErrand = this.view.tick < this.errand?.until && !this.view.used[this.errand.index];
    const goal = isOnErrand ? fixtures[this.errand.index] : objectives[this.view.objective];
    if (goal.needsWard && this.rangeTo(goal) < 1) this.press(Button.ward);
    this.approach(goal);
  }

  approach(goal) {
    this.walkTo(goal.area ? goal : { x: goal.x, z: goal.z + 1.6 });
  }
}

/** Plays until the stage ends or the time is up. Returns the commands that were sent. */
export function playOut(session, player, seconds = 600) {
  const commands = [];
  while (session.view.outcome === 'playing' && commands.length < seconds * 60) {
    commands.push(player.decide(session.view));
    session.tick(commands.at(-1));
  }
  return commands;
}
