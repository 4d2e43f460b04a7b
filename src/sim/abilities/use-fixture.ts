// Levers, machines, chests, moulds, barricade sites, shrines and stairs.
import { HERO, USE } from '../../content/hero.js';
import { type Fixture, winsGame } from '../../world/level.js';
import { NO_FIXTURE } from '../../protocol/player-view.js';
import { canPay, ITEM_NAMES } from '../../content/items.js';
import { beginAction, distanceBetween, face, isAlive } from '../movement/body.js';
import { seesUnaided } from '../perception/perception.js';
import { setNamed } from '../core/solids.js';
import type { Hero } from '../core/state.js';
import { emit, tell, type World } from '../core/world.js';
import type { Ability, Turn } from './ability.js';

/** Stairwells and the beacon are wide, so they are used from farther away. */
const STAIRS_EXTRA_REACH = 0.8;

function isInReach(world: World, hero: Hero, index: number): boolean {
  const fixture = world.level.scenery.fixtures[index];
  const { body } = hero;
  let reach = fixture.kind === 'shrine' ? USE.shrineReach : USE.reach;
  if (fixture.kind === 'stairs' || fixture.kind === 'beacon') reach += STAIRS_EXTRA_REACH;
  const place = world.fixturePlaces[index];
  const isSpent = world.state.used[index] && fixture.kind !== 'stairs';
  if (isSpent || distanceBetween(body, place) > reach) return false;
  const isLevel = Math.abs(world.terrain.ground.heightAt(place.x, place.z) - body.y) < 1;
  return isLevel && seesUnaided(world, hero, place);
}

/** Its index, or NO_FIXTURE. */
export const fixtureInReach = (world: World, hero: Hero) =>
  world.state.used.findIndex((_, index) => isInReach(world, hero, index));

function beginUse({ world, hero }: Turn): void {
  const index = fixtureInReach(world, hero);
  if (index === NO_FIXTURE) return;
  const fixture = world.level.scenery.fixtures[index];
  const isStairs = fixture.kind === 'stairs';
  const isAffordable = world.state.used[index] || canPay(hero.supplies, fixture.cost);
  if (!isAffordable) return tell(world, hero, 'empty');
  hero.fixtureInUse = index;
  face(hero.body, { x: fixture.x - hero.body.x, z: fixture.z - hero.body.z });
  beginAction(hero.body, 'use', isStairs ? USE.stairsTicks : USE.ticks);
}

function applyFixture(world: World, hero: Hero, fixture: Fixture): void {
  const { body, supplies } = hero;
  switch (fixture.kind) {
    case 'lever':
    case 'winch':
    case 'pump':
      setNamed(world, fixture.opens, false);
      break;
    case 'cage':
      setNamed(world, fixture.opens, false);
      for (const soldier of world.state.soldiers) soldier.isCaptive = false;
      break;
    case 'site':
      setNamed(world, fixture.raises, true);
      break;
    case 'chest':
    case 'mould':
    case 'relic':
      for (const name of ITEM_NAMES) supplies[name] += fixture.holds[name] ?? 0;
      break;
    case 'shrine':
      body.health = HERO.health;
      supplies.bolts = Math.max(supplies.bolts, USE.shrineBolts);
      break;
    case 'beacon':
    case 'stairs':
      world.state.outcome = winsGame(fixture) ? 'won' : 'left';
      break;
  }
}

function use(world: World, hero: Hero, index: number): void {
  const fixture = world.level.scenery.fixtures[index];
  const { cost } = fixture;
  if (cost && !world.state.used[index]) hero.supplies[cost.of] -= cost.count;
  world.state.used[index] = true;
  applyFixture(world, hero, fixture);
  emit(world, fixture.kind, fixture, hero.body.id);
}

export const useFixture: Ability = {
  begin: beginUse,
  yieldsTo: (_, button) => button === 'dodge',
  changeWorld(world, hero) {
    if (hero.body.actionTick === hero.body.actionTicks - 1) use(world, hero, hero.fixtureInUse);
  },
};

/** A shrine needs no button. */
export function lightShrineInReach(world: World, hero: Hero): void {
  const near = isAlive(hero.body) ? fixtureInReach(world, hero) : NO_FIXTURE;
  if (near !== NO_FIXTURE && world.level.scenery.fixtures[near].kind === 'shrine')
    use(world, hero, near);
}
