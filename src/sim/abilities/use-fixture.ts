// Levers, machines, chests, moulds, barricade sites, shrines, stairs and braziers.
import { HERO, USE } from '../../content/hero.js';
import { BRAZIER, NOISE } from '../../content/stealth.js';
import { type Fixture, needsPeace, winsGame } from '../../world/level.js';
import { NO_FIXTURE } from '../../protocol/player-view.js';
import { canPay, ITEM_NAMES } from '../../content/items.js';
import { beginAction, directionTo, distanceBetween, face, isAlive } from '../movement/body.js';
import { isSeenBy, seesUnaided } from '../perception/perception.js';
import { setNamed } from '../core/solids.js';
import type { Hero } from '../core/state.js';
import { emit, makeNoise, tell, type World } from '../core/world.js';
import type { Ability, Turn } from './ability.js';
import { brazierInReach, douse } from './braziers.js';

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

const isAffordable = ({ state, level }: World, { supplies }: Hero, index: number) =>
  state.used[index] || canPay(supplies, level.scenery.fixtures[index].cost);

/** By an enemy that the player perceives, so that a refusal gives nothing away. */
const isHunted = ({ state }: World, hero: Hero) =>
  state.enemies.some(
    ({ mind, body }) =>
      mind === 'hunt' &&
      isAlive(body) &&
      isSeenBy(body, hero) &&
      distanceBetween(body, hero.body) <= USE.peace,
  );

/** Whether a hunter keeps the hero from using that fixture. `index` may be NO_FIXTURE. */
export function isRefused(world: World, hero: Hero, index: number): boolean {
  if (index === NO_FIXTURE) return false;
  const fixture = world.level.scenery.fixtures[index];
  return needsPeace(fixture) && isAffordable(world, hero, index) && isHunted(world, hero);
}

function beginDouse(world: World, hero: Hero): void {
  const brazier = brazierInReach(world, hero);
  if (!brazier) return;
  face(hero.body, directionTo(hero.body, brazier));
  beginAction(hero.body, 'douse', BRAZIER.douseTicks);
}

function beginUse({ world, hero }: Turn): void {
  const index = fixtureInReach(world, hero);
  if (index === NO_FIXTURE) return beginDouse(world, hero);
  const fixture = world.level.scenery.fixtures[index];
  if (!isAffordable(world, hero, index)) return tell(world, hero, 'empty');
  if (isRefused(world, hero, index)) return tell(world, hero, 'refused');
  hero.fixtureInUse = index;
  face(hero.body, directionTo(hero.body, fixture));
  beginAction(hero.body, 'use', needsPeace(fixture) ? USE.slowTicks : USE.ticks);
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
  world.level.scenery.solids.forEach(({ group }, solid) => {
    if ('opens' in fixture && group === fixture.opens)
      makeNoise(world, hero.body, NOISE.gate, world.terrain.footprints[solid]);
  });
}

function goOnUsing(world: World, hero: Hero): void {
  const { body, fixtureInUse } = hero;
  const isDone = body.actionTick === body.actionTicks - 1;
  if (body.action === 'douse') {
    const brazier = isDone && brazierInReach(world, hero);
    if (brazier) douse(world, brazier);
  } else if (isRefused(world, hero, fixtureInUse)) {
    beginAction(body, 'none', 0);
    tell(world, hero, 'refused');
  } else if (isDone) use(world, hero, fixtureInUse);
}

export const useFixture: Ability = {
  begin: beginUse,
  yieldsTo: (_, button) => button === 'dodge',
  changeWorld: goOnUsing,
};

/** A shrine needs no button. */
export function lightShrineInReach(world: World, hero: Hero): void {
  const near = isAlive(hero.body) ? fixtureInReach(world, hero) : NO_FIXTURE;
  if (near !== NO_FIXTURE && world.level.scenery.fixtures[near].kind === 'shrine')
    use(world, hero, near);
}
