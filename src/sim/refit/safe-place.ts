// Where to put a hero whose level has changed round them.
import { NOISE } from '../../content/stealth.js';
import { type Point, stopsBodies } from '../../world/level.js';
import type { Body, Enemy } from '../core/state.js';
import { patrolOf, spawnOf, type World } from '../core/world.js';
import { distanceBetween, isAlive } from '../movement/body.js';
import { WalkGrid } from '../../world/walk-grid.js';
import { watcherOf } from '../perception/enemy-senses.js';
import { hasLine } from '../perception/perception.js';
import { solidsIn } from './progress.js';

/** World units between the places on a patrol's round from which its view is tried. */
const ROUND_STEP = 1;
const LONGEST_LEG_STEPS = 200;
/** World units from a guard at which the hero can set off at a run, unheard. */
const EARSHOT = NOISE.running + 1;

/** Places along the way that a guard walks, from its post and back to it. */
function roundOf(world: World, enemy: Enemy): Point[] {
  const [post, ...route] = patrolOf(world, enemy);
  const places = [post];
  const waypoint = { x: post.x, z: post.z };
  let here = post;
  for (const stop of [...route, post]) {
    for (let step = 0; step < LONGEST_LEG_STEPS && distanceBetween(here, stop) > 0.1; step++) {
      if (distanceBetween(here, waypoint) < 0.1)
        world.navigator.nextWaypoint(here, stop, waypoint, enemy.body.radius);
      const distance = distanceBetween(here, waypoint);
      if (distance < 0.1) break;
      const share = Math.min(1, ROUND_STEP / distance);
      here = {
        x: here.x + (waypoint.x - here.x) * share,
        z: here.z + (waypoint.z - here.z) * share,
      };
      places.push(here);
    }
  }
  return places;
}

/** Whether the guard would ever see a lit hero at a place. One who patrols looks every way in time. */
function watchOf(world: World, enemy: Enemy): (place: Point) => boolean {
  const { senses, terrain, tuning } = world;
  const raised = ({ x, z }: Point) => ({ x, y: terrain.ground.heightAt(x, z), z });
  const watcher = watcherOf(world, enemy);
  const round = spawnOf(world, enemy).route ? roundOf(world, enemy).map(raised) : [];
  return (place) =>
    distanceBetween(enemy.body, place) < EARSHOT ||
    senses.sees(watcher, { id: 0, ...raised(place), light: 1 }) ||
    round.some(
      (eye) =>
        distanceBetween(eye, place) <= tuning.enemyVisionRadius && hasLine(world, eye, place),
    );
}

/** The ways that the hero has opened. With `isDug`, also those that a sword can open. */
function waysOpened({ level, state, terrain }: World, body: Body, isDug: boolean): WalkGrid {
  const { scenery } = level;
  // The Warden's door counts as open, since it opens for a hero who is outside.
  const opened = scenery.fixtures.flatMap((fixture, index) =>
    'opens' in fixture && state.used[index] ? solidsIn(scenery, fixture.opens) : [],
  );
  const grid = new WalkGrid(scenery.width, scenery.depth, body.radius);
  grid.closedBy.set(terrain.walkGrid.closedBy);
  scenery.solids.forEach((solid, index) => {
    const isPassable = opened.includes(index) || (isDug && solid.blows !== undefined);
    if (isPassable && state.standing[index] && stopsBodies(solid))
      grid.stamp(terrain.footprints[index], -1);
  });
  return grid;
}

/**
 * The nearest place, on foot, that is free, joined to the level's start, and out of every guard's
 * sight and earshot. It is never farther from the start than the hero was. Guards must be at their posts.
 */
export function safePlaceFor(world: World, body: Body): Point {
  const { level, state, terrain } = world;
  const { walkGrid } = terrain;
  const { start } = level.scenery;
  const watches = state.enemies
    .filter((enemy) => isAlive(enemy.body))
    .map((enemy) => watchOf(world, enemy));
  const isSafe = (place: Point) => !watches.some((isWatched) => isWatched(place));
  const centreOf = (cell: number) => walkGrid.centreOf(cell, { x: 0, z: 0 });

  const fromStart = waysOpened(world, body, true).stepsFrom(start);
  const joined = [...fromStart.keys()].filter((cell) => walkGrid.closedBy[cell] === 0);
  if (joined.length === 0) return start;
  const gapTo = (cell: number) => distanceBetween(centreOf(cell), body);
  const origin = joined.reduce((best, cell) => (gapTo(cell) < gapTo(best) ? cell : best));
  if (terrain.canWalkStraight(body, centreOf(origin)) && isFree(world, body) && isSafe(body))
    return { x: body.x, z: body.z };

  const farthest = fromStart.get(origin) ?? 0;
  for (const cell of waysOpened(world, body, false).stepsFrom(centreOf(origin)).keys()) {
    const isBehind = (fromStart.get(cell) ?? Infinity) <= farthest;
    if (isBehind && walkGrid.closedBy[cell] === 0 && isSafe(centreOf(cell))) return centreOf(cell);
  }
  return start;
}

function isFree({ terrain }: World, { x, z, radius }: Body): boolean {
  const pushed = { x, z, radius };
  terrain.pushOut(pushed);
  return distanceBetween(pushed, { x, z }) < 0.01;
}
