// What draws a guard from its post: a noise, a call, a fallen comrade or a cold brazier.
import { USE } from '../../content/hero.js';
import { GUARD, NOISE } from '../../content/stealth.js';
import type { Point } from '../../world/level.js';
import type { Enemy } from '../core/state.js';
import { emit, enemyOf, type Happening, rulesOf, spawnOf, type World } from '../core/world.js';
import { distanceBetween, isAlive, isGone } from '../movement/body.js';
import { isAlerted, targetFor, watcherOf } from '../perception/enemy-senses.js';
import { hears } from '../perception/hearing.js';
import { hasLine } from '../perception/perception.js';
import { callOthers, sendTo, setMind } from './enemy-mind.js';

/** Guards look for the fallen and for cold braziers this often. */
const ROUND_TICKS = 20;
/** World units from which it knows the fallen for what they are. */
const FINDING_RANGE = 2.5;
/** World units within which a guard takes a brazier to be its own to light. */
const TENDING_RANGE = 12;

/** The Warden and those who wait in its pens stay where they are until they see someone. */
function isOnWatch(world: World, enemy: Enemy): boolean {
  const { pen, hall } = spawnOf(world, enemy);
  return isAlive(enemy.body) && (isAlerted(enemy) || (pen === undefined && hall === undefined));
}

/** Bars, water or a drop can keep a guard from a thing that it sees. */
const shortfallOf = ({ navigator }: World, { body }: Enemy, place: Point) =>
  navigator.shortfall(body, place, body.radius);

/** `rank` is 0 for the nearest of those who hear it. */
function hear(world: World, enemy: Enemy, noise: Happening, rank: number): void {
  const caller = enemyOf(world, world.bodies.get(noise.actorId));
  const { x, z } = caller?.clue ?? noise;
  const isAlarm = caller?.mind === 'hunt' || noise.reach >= NOISE.bell;
  const isBlind = rulesOf(world, enemy).touch !== undefined;
  if (isBlind && !isAlerted(enemy)) emit(world, 'listen', enemy.body, enemy.body.id);
  if (enemy.mind === 'hunt') enemy.clue = { x, z };
  else if (isAlarm || isBlind || enemy.mind === 'search') sendTo(enemy, { x, z }, 'search');
  else if (enemy.mind === 'investigate' && noise.reach <= NOISE.running) enemy.clue = { x, z };
  else {
    emit(world, 'notice', enemy.body, enemy.body.id);
    sendTo(enemy, { x, z }, 'investigate');
    // With no time to search, it only stares.
    if (rank >= GUARD.mostInvestigating) enemy.waitTicks = 0;
  }
}

/** One who sees the fallen walks as near as it can to look, and only then calls others. */
function lookForFallen(world: World, guards: Enemy[]): void {
  const range = world.tuning.enemyVisionRadius;
  for (const fallen of world.state.enemies) {
    if (fallen.isFound || !isGone(fallen.body)) continue;
    const rangeOf = ({ body }: Enemy) => distanceBetween(body, fallen.body);
    const [finder] = guards
      .filter((guard) => guard.mind !== 'hunt' && rangeOf(guard) <= range)
      .filter((guard) => world.senses.sees(watcherOf(world, guard), targetFor(world, fallen.body)))
      .sort((first, second) => rangeOf(first) - rangeOf(second));
    if (!finder) continue;
    if (rangeOf(finder) <= FINDING_RANGE + shortfallOf(world, finder, fallen.body)) {
      fallen.isFound = true;
      sendTo(finder, fallen.body, 'search');
      callOthers(world, finder);
    } else if (finder.mind === 'patrol' || finder.mind === 'return') {
      sendTo(finder, fallen.body, 'investigate');
      emit(world, 'notice', finder.body, finder.body.id);
    }
  }
}

function tendBraziers(world: World, guards: Enemy[]): void {
  for (const brazier of world.braziers) {
    const { index } = brazier;
    if (!world.state.doused[index]) continue;
    if (guards.some((guard) => guard.mind === 'relight' && guard.brazier === index)) continue;
    const rangeOf = ({ body }: Enemy) => distanceBetween(body, brazier);
    const nearest = guards
      .filter((guard) => guard.mind === 'patrol' && rangeOf(guard) <= TENDING_RANGE)
      .filter(({ body }) => Math.abs(body.y - brazier.y) < 1 && hasLine(world, body, brazier))
      .sort((first, second) => rangeOf(first) - rangeOf(second))
      .find((guard) => shortfallOf(world, guard, brazier) < USE.reach);
    if (!nearest) continue;
    setMind(nearest, 'relight');
    nearest.brazier = index;
  }
}

/** Call last in a tick, when all of its noises have been made. */
export function watchAndListen(world: World): void {
  const guards = world.state.enemies.filter((enemy) => isOnWatch(world, enemy));
  if (world.state.tick % ROUND_TICKS === 0) {
    lookForFallen(world, guards);
    tendBraziers(
      world,
      guards.filter((guard) => !rulesOf(world, guard).touch),
    );
  }
  for (const noise of world.events.filter(({ type }) => type === 'noise')) {
    guards
      .filter(({ body, sight }) => body.id !== noise.actorId && !sight.seesTarget)
      .filter(({ body }) => hears(world, body, noise))
      .sort(
        (first, second) => distanceBetween(first.body, noise) - distanceBetween(second.body, noise),
      )
      .forEach((guard, rank) => hear(world, guard, noise, rank));
  }
}
