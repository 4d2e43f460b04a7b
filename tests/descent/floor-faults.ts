// What must hold of every floor, judged by the simulation and not by the generator's own survey.
import { planFloor } from '../../src/content/descent/generate.js';
import { ENEMIES } from '../../src/content/enemies.js';
import { HERO, USE } from '../../src/content/hero.js';
import { line } from '../../src/content/stages/masonry.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { LocalSession } from '../../src/session/local-session.js';
import { distanceBetween } from '../../src/sim/movement/body.js';
import { watcherOf } from '../../src/sim/perception/enemy-senses.js';
import { hasLine } from '../../src/sim/perception/perception.js';
import { footprintOf, measureClearance } from '../../src/world/footprint.js';
import { goalThatSticks, whoNotices } from '../saves/playable.js';

const LARGEST = Math.max(
  ...Object.values(ENEMIES).map(({ radius, isBoss }) => (isBoss ? 0 : radius)),
);

const isWide = ({ kind }) => kind === 'stairs' || kind === 'beacon';
const named = (thing) => `${thing.kind ?? 'place'} at ${thing.x}, ${thing.z}`;

function cellsNear(grid, { x, z }, reach) {
  const cells = [];
  for (let down = -reach; down <= reach; down += 0.5) {
    for (let across = -reach; across <= reach; across += 0.5)
      cells.push(grid.cellAt({ x: x + across, z: z + down }));
  }
  return cells;
}

class Inspection {
  constructor(level, map) {
    this.level = level;
    this.scenery = level.scenery;
    this.map = map;
    this.session = new LocalSession(level, 1, defaultTuning());
    this.world = this.session.world;
    this.terrain = this.world.terrain;
    this.grid = this.terrain.walkGrid;
    this.goals = this.scenery.fixtures.filter(({ x, z }) =>
      this.scenery.objectives.some((goal) => goal.x === x && goal.z === z),
    );
  }

  lower(isLowered) {
    this.scenery.solids.forEach((solid, index) =>
      this.terrain.setStanding(index, solid.active !== false && !isLowered(solid)),
    );
  }

  unusable(fixtures, isReached = this.grid.flood(this.scenery.start)) {
    const { grid, terrain, world } = this;
    return fixtures.filter((fixture) => {
      const reach = USE.reach + (isWide(fixture) ? 0.8 : 0);
      const height = terrain.ground.heightAt(fixture.x, fixture.z);
      return !cellsNear(grid, fixture, 3).some((cell) => {
        const place = grid.centreOf(cell, {});
        place.y = terrain.ground.heightAt(place.x, place.z);
        const isNear = distanceBetween(place, fixture) <= reach && Math.abs(place.y - height) < 1;
        return isReached[cell] && isNear && hasLine(world, place, fixture);
      });
    });
  }

  spawnsInSolids() {
    const { scenery, level } = this;
    const bodies = [
      { ...scenery.start, radius: HERO.radius },
      ...level.enemies.flatMap(({ kind, route = [], ...post }) =>
        [post, ...route].map(({ x, z }) => ({ kind, x, z, radius: ENEMIES[kind].radius })),
      ),
    ];
    const footprints = scenery.solids.filter(({ kind }) => kind !== 'fixture').map(footprintOf);
    const isBuried = (place) =>
      footprints.some((each) => measureClearance(each, place).distance < 0.4);
    const isPushed = (body) => {
      const pushed = { ...body };
      this.terrain.pushOut(pushed);
      return distanceBetween(body, pushed) > 1e-6;
    };
    return [...bodies.filter(isPushed), ...scenery.fixtures.filter(isBuried)].map(named);
  }

  /** With everything dug, a shut gate must still keep the hero from the end. */
  locksThatLeak() {
    if (!this.goals.some(({ kind }) => kind === 'lever')) return [];
    this.lower(({ blows }) => blows);
    const shutOut = this.unusable(this.goals);
    return this.goals.filter((goal) => isWide(goal) !== shutOut.includes(goal)).map(named);
  }

  groundOutOfReach() {
    const { map, grid, scenery } = this;
    this.lower(({ blows, group }) => blows || group);
    const isReached = grid.flood(scenery.start);
    const tiles = map.tiles.flatMap(({ x, z }) => {
      const letter = map.letterAt(x, z);
      const middle = { kind: `tile "${letter}"`, x: 2 * x + 1, z: 2 * z + 1 };
      const cells = cellsNear(grid, middle, 0.5);
      const isLost =
        cells.some((cell) => !grid.closedBy[cell]) && !cells.some((cell) => isReached[cell]);
      const isEscape = !scenery.isUnderground && isReached[grid.cellAt(middle)];
      return (letter === ' ' ? isEscape : /[.,\d$]/.test(letter) && isLost) ? [middle] : [];
    });
    return [...tiles, ...this.unusable(scenery.fixtures, isReached)].map(named);
  }

  /** The largest gets through every door, and each gets round its own route. */
  tightPlaces() {
    const { level, map, terrain, world } = this;
    this.lower(({ group }) => group);
    const { walkGrid } = terrain.waysFor(LARGEST);
    const isReached = walkGrid.flood(this.scenery.start);
    const stuck = level.enemies.filter(({ kind, route = [], x, z }) =>
      [{ x, z }, ...route].some(
        (stop, index, stops) =>
          world.navigator.shortfall(stop, stops[(index + 1) % stops.length], ENEMIES[kind].radius) >
          0.6,
      ),
    );
    return [...map.doors.filter((door) => !isReached[walkGrid.cellAt(door)]), ...stuck].map(named);
  }

  /** A door between two rooms of a loop can be walled up, and every goal still reached. */
  doorsWithNoWayRound() {
    const { map, grid } = this;
    this.lower(({ group }) => group);
    const isOnLoop = (room) =>
      ['start', 'hall'].includes(map.site.rooms[room].stencil.pattern.role);
    const doors = map.site.links.filter(
      ({ opening, from, to }) => opening === 'door' && isOnLoop(from) && isOnLoop(to),
    );
    const needed = doors.filter((link) => {
      const { from, to } = map.thresholdOf(link);
      const plug = footprintOf(line('wall', from, to));
      grid.stamp(plug, 1);
      const isNeeded = this.unusable(this.goals).length > 0;
      grid.stamp(plug, -1);
      return isNeeded;
    });
    return needed.map((link) => named(map.thresholdOf(link).from));
  }

  /** With the lantern open, when cones are longest. */
  goalsBehindCones() {
    const { grid, world, level, terrain } = this;
    this.lower(({ group }) => group);
    const watchers = world.state.enemies
      .filter((_, index) => !level.enemies[index].route && !level.enemies[index].pen)
      .filter(({ kind }) => kind !== 'warden')
      .map((enemy) => watcherOf(world, enemy));
    const closedBy = grid.closedBy.slice();
    grid.flood(this.scenery.start).forEach((isOpen, cell) => {
      if (!isOpen) return;
      const { x, z } = grid.centreOf(cell, {});
      const target = { id: 1, x, y: terrain.ground.heightAt(x, z), z, light: 1 };
      grid.closedBy[cell] = Number(watchers.some((watcher) => world.senses.sees(watcher, target)));
    });
    const covered = this.unusable(this.goals);
    grid.closedBy.set(closedBy);
    return covered.map(named);
  }
}

/** `seconds` is how long the hero stands at the start, to see whether a patrol comes in sight. */
export function faultsOf(seed, floor, seconds) {
  const { level, map } = planFloor(seed, floor);
  const inspection = new Inspection(level, map);
  const faults = {
    'in a solid': inspection.spawnsInSolids(),
    'a lock that leaks, or shuts in its own lever': inspection.locksThatLeak(),
    'out of reach, or out of the keep': inspection.groundOutOfReach(),
    'too tight': inspection.tightPlaces(),
    'no way round': inspection.doorsWithNoWayRound(),
    'behind a cone': inspection.goalsBehindCones(),
  };
  inspection.lower(() => false);
  faults['sees the start'] = whoNotices(inspection.session, seconds);
  faults['a goal that sticks'] = [goalThatSticks(inspection.session) ?? []].flat();
  return Object.entries(faults).flatMap(([fault, places]) =>
    places.length > 0 ? [`${seed} floor ${floor}, ${fault}: ${places.slice(0, 3).join('; ')}`] : [],
  );
}
