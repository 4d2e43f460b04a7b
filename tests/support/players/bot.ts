// A player that knows the scenery and its PlayerView, and sends Commands. Nothing else.
import { Button, neutralCommand } from '../../../src/protocol/command.js';
import { measureClearance } from '../../../src/world/footprint.js';
import { canPay } from '../../../src/content/items.js';
import { Navigator } from '../../../src/sim/movement/navigator.js';
import { Terrain } from '../../../src/sim/movement/terrain.js';
import { distance, shelterFromFlare, threatIn } from './reflexes.js';

export class Bot {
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
      this.map.setStanding(index, view.standing[index] && !blows && !opened.includes(group));
    });
    const foes = view.enemies
      .filter((enemy) => enemy.health > 0 && !(this.ignoredUntil.get(enemy.id) > view.tick))
      .toSorted((first, second) => this.rangeTo(first) - this.rangeTo(second));
    if (!this.hide(foes) && !this.evade(foes) && !this.heal(foes) && !this.fight(foes))
      this.advance();
    return this.command;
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
    const range = this.rangeTo(this.waypoint);
    if (range < 0.1) return;
    this.command.moveX = (this.waypoint.x - hero.x) / range;
    this.command.moveZ = (this.waypoint.z - hero.z) / range;
    const ahead = { x: hero.x + this.command.moveX * 0.3, z: hero.z + this.command.moveZ * 0.3 };
    const obstacle = this.map.footprints.find(
      (footprint, index) =>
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
    if (!threat) return false;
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
    if (foe) this.quarry = { x: foe.x, z: foe.z };
    else if (this.quarry && this.rangeTo(this.quarry) < 1.5) this.quarry = undefined;
    this.chaseTicks = this.quarry && this.rangeTo(this.quarry) > 2.4 ? this.chaseTicks + 1 : 0;
    if (this.chaseTicks > 360) {
      // Beyond bars or deep water, most likely.
      for (const { id } of foes) this.ignoredUntil.set(id, this.view.tick + 600);
      this.quarry = undefined;
    }
    if (!this.quarry) return false;

    const range = this.rangeTo(this.quarry);
    const isWorthABolt = foe && (foe.kind === 'archer' || foe.awareness === 'unaware');
    const isBoltInFlight = this.view.projectiles.some((shot) => !shot.isHostile);
    if (foe && range < 2.4) this.press(Button.attack, foe);
    else if (isWorthABolt && range < 10 && this.view.supplies.bolts > 0 && !isBoltInFlight) {
      this.press(this.view.hero.action === 'none' ? Button.shoot : 0, foe);
    } else this.walkTo(this.quarry);
    return true;
  }

  advance() {
    const { fixtures, objectives } = this.scenery;
    const isWanted = (fixture) =>
      fixture &&
      fixture.kind !== 'site' &&
      !fixture.goesUp &&
      canPay(this.view.supplies, fixture.cost);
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
    const goal = onTheWay ?? objectives[this.view.objective];
    if (goal.needsWard && this.rangeTo(goal) < 1) this.press(Button.ward);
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
