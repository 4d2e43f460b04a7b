// What a sneaking player works out from its views: where the guards are, and which ground they watch.
import { BRAZIER, LANTERN } from '../../../src/content/stealth.js';
import { isClearAt } from '../../../src/sim/perception/level-line.js';
import { distance } from './reflexes.js';
import { WayFinder } from './way-finder.js';

const EYE = 1.18;
const FULL_RANGE = 18;
/** It keeps this far outside a cone's end, and takes a cone to be 144° wide. */
const MARGIN = 0.7;
const CONE_COSINE = 0.3;
/** What a step costs, beside the 1 of an ordinary one. */
const COST = { watched: 80, lit: 2 };
/** Seconds ahead at which it pictures a guard who walks. */
const FORESIGHT = [0, 1.3, 2.6];
const MOVER_MEMORY_TICKS = 300;

export class DangerMap {
  guards = new Map();
  fires = new Map();
  /** When it last saw each spot. */
  seenTicks = new Map();

  constructor(scenery, terrain) {
    this.terrain = terrain;
    this.grid = terrain.walkGrid;
    this.finder = new WayFinder(this.grid);
    this.braziers = scenery.solids.flatMap((solid, index) =>
      solid.kind === 'brazier' ? [{ index, x: solid.x, z: solid.z }] : [],
    );
  }

  hasLine(from, to) {
    const y = this.terrain.ground.heightAt(from.x, from.z) + EYE;
    return isClearAt(this.terrain.sight, y, from, to);
  }

  /** The burning brazier that lights a place, if any. */
  fireAt(point) {
    const cell = this.grid.cellAt(point);
    if (!this.fires.has(cell)) this.fires.set(cell, this.findFire(this.grid.centreOf(cell, {})));
    return this.fires.get(cell);
  }

  findFire(place) {
    return this.braziers.find(
      (brazier) =>
        distance(brazier, place) <= BRAZIER.lightRadius + 0.3 &&
        !this.view.doused[brazier.index] &&
        this.hasLine(brazier, place),
    );
  }

  follow(view) {
    const { tick, hero, enemies, marks } = view;
    const isChanged = (now, before) => now.some((flag, index) => flag !== before?.[index]);
    if (isChanged(view.doused, this.view?.doused) || isChanged(view.standing, this.view?.standing))
      this.fires.clear();
    this.view = { ...view };
    for (const enemy of enemies) {
      const before = this.guards.get(enemy.id);
      const isFresh = before?.tick === tick - 1;
      const pace = isFresh ? distance(before, enemy) * 60 : 0;
      const hasTurned = isFresh && before.facingX !== enemy.facingX;
      const movedTick = pace > 0.5 || hasTurned ? tick : (before?.movedTick ?? -Infinity);
      if (enemy.health === 0) this.guards.delete(enemy.id);
      else this.guards.set(enemy.id, { ...enemy, key: enemy.id, tick, pace, movedTick });
    }
    for (const mark of marks) this.noteMark(mark);
    const sight = hero.lanternOpen ? 13 : 5;
    for (const spot of tick % 15 === 0 ? this.spotsRound(hero, sight + 1) : [])
      if (this.hasLine(hero, spot)) this.seenTicks.set(spot.cell, tick);
    for (const [key, guard] of this.guards) {
      if (guard.tick === tick) continue;
      const isLookedAt = distance(hero, guard) < sight && this.hasLine(hero, guard);
      const isStale =
        tick - guard.tick >
        (guard.forgetsAfter ?? (this.isMover(guard) ? MOVER_MEMORY_TICKS : Infinity));
      if (isStale || (isLookedAt && tick - guard.tick > 20)) this.guards.delete(key);
    }
  }

  /** Places two units apart at which a guard could stand. */
  spotsRound({ x, z }, range) {
    const spots = [];
    for (let across = 2 * Math.ceil((x - range) / 2); across <= x + range; across += 2) {
      for (let down = 2 * Math.ceil((z - range) / 2); down <= z + range; down += 2) {
        const spot = { x: across, z: down, cell: this.grid.cellAt({ x: across, z: down }) };
        if (!this.grid.closedBy[spot.cell] && distance(spot, { x, z }) <= range) spots.push(spot);
      }
    }
    return spots;
  }

  /** How many spots overlook the hero, near enough for a peek to raise the alarm, and have not been seen lately. */
  countBlindSpots() {
    const { hero, tick } = this.view;
    const isBlind = ({ cell }) => !(tick - this.seenTicks.get(cell) < 1200);
    return this.spotsRound(hero, 13).filter((spot) => isBlind(spot) && this.hasLine(spot, hero))
      .length;
  }

  /** One who notices faces the hero. One who is only heard may face any way. */
  noteMark({ x, z, suspicion }) {
    const { hero, tick, isByFire } = this.view;
    const range = distance(hero, { x, z }) || 1;
    const [facingX, facingZ] = [(hero.x - x) / range, (hero.z - z) / range];
    const known = [...this.guards.values()].find(
      (each) => each.id && distance(each, { x, z }) < 1.6,
    );
    if (known && suspicion === 0) return;
    const seesInDark = suspicion > 0 && !hero.lanternOpen && !isByFire && range > 8;
    const kind = seesInDark ? 'stalker' : 'unknown';
    const guess = {
      key: `${x} ${z}`,
      x,
      z,
      facingX,
      facingZ,
      tick,
      kind,
      pace: 0,
      movedTick: -Infinity,
    };
    this.guards.set(guess.key, {
      ...guess,
      isOnlyHeard: suspicion === 0,
      forgetsAfter: suspicion > 0 ? 3600 : 60,
    });
  }

  isMover(guard) {
    return guard.tick - guard.movedTick < 130;
  }

  /** Where it may look from in the next few seconds. One who is looking about may face any way. */
  eyesOf(guard) {
    if (guard.eyesTick === this.view.tick) return guard.eyes;
    const { x, z, facingX, facingZ, pace, awareness } = guard;
    const unseenSeconds = (this.view.tick - guard.tick) / 60;
    const leastCosine =
      awareness === 'suspicious' && pace < 0.5 && !guard.suspicion ? -0.6 : CONE_COSINE;
    guard.eyesTick = this.view.tick;
    guard.eyes = (pace > 0.5 ? FORESIGHT : [0]).map((seconds) => {
      const walked = Math.min(pace * (seconds + unseenSeconds), 6);
      return { x: x + facingX * walked, z: z + facingZ * walked, leastCosine };
    });
    return guard.eyes;
  }

  watches(guard, place, isLit) {
    const isSearching = guard.pace > 2.5 || guard.gaze === LANTERN.shutHuntedFrom;
    const darkRange = isSearching ? LANTERN.shutHuntedFrom : LANTERN.shutSeenFrom;
    const range = (isLit || guard.kind === 'stalker' ? FULL_RANGE : darkRange) + MARGIN;
    for (const eye of this.eyesOf(guard)) {
      const [x, z] = [place.x - eye.x, place.z - eye.z];
      const apart = Math.sqrt(x * x + z * z);
      if (apart > range || x * guard.facingX + z * guard.facingZ < eye.leastCosine * apart)
        continue;
      if (this.hasLine(eye, place)) return true;
    }
    return false;
  }

  /** A guard who would see the hero there. */
  watcherOf(place, isLanternOpen = false, except) {
    const isLit = isLanternOpen || this.fireAt(place) !== undefined;
    for (const guard of this.guards.values())
      if (guard !== except && this.watches(guard, place, isLit)) return guard;
    return undefined;
  }

  /** The cheapest way to a place of which `isGoal` holds. `goal` only guides the search. */
  wayTo(from, goal, isGoal, isLanternOpen, mostCost = Infinity) {
    const tollAt = (place) => this.tollAt(place, isLanternOpen);
    const estimate = goal && ((place) => Math.max(0, distance(place, goal) - 2));
    return this.finder.find(from, { isGoal, tollAt, estimate, mostCost });
  }

  tollAt(place, isLanternOpen) {
    const isWatched = this.watcherOf(place, isLanternOpen) !== undefined;
    return 1 + (isWatched ? COST.watched : 0) + (this.fireAt(place) ? COST.lit : 0);
  }
}
