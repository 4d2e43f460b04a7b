import { SightWorld } from 'duskward/fog';
import fc from 'fast-check';
import { expect } from 'vitest';
import { firstHit, rayLength } from './sight-oracle.js';

/** World units. Where this much more or less padding changes the oracle's answer, either passes. */
const DOUBT = 1e-5;

// Quarter units make exact touches and cell edges common; fine steps make general positions.
const numberIn = (low, high) =>
  fc.oneof(
    fc.integer({ min: low * 4, max: high * 4 }).map((quarters) => quarters / 4),
    fc.noBias(fc.integer({ min: low * 9973, max: high * 9973 })).map((steps) => steps / 9973),
  );
const place = numberIn(-20, 20);
const point = fc.record({ x: place, y: numberIn(0, 3), z: place });
const size = fc.oneof(
  { weight: 9, arbitrary: numberIn(0, 2) },
  { weight: 1, arbitrary: numberIn(0, 9) },
);
const blockerOf = (shape, fields) =>
  fc
    .record({
      shape: fc.constant(shape),
      ...fields,
      minY: numberIn(-1, 2),
      height: numberIn(0, 3),
      active: fc.constantFrom(true, true, true, false),
      seeThroughWithin: fc.constantFrom(0, 0, 0, 0, 2.0137),
    })
    .map((blocker) => ({ ...blocker, maxY: blocker.minY + blocker.height }));
const wallEnd = fc.oneof(place, numberIn(-4000, 4000));
const anyBlocker = fc.oneof(
  blockerOf('circle', { x: place, z: place, radius: size }),
  blockerOf('box', { x: place, z: place, halfX: size, halfZ: size, angle: numberIn(-7, 7) }),
  blockerOf('wall', { x1: place, z1: place, x2: wallEnd, z2: wallEnd, thickness: numberIn(0, 1) }),
);
const step = fc.record({
  change: fc.constantFrom('add', 'add', 'add', 'toggle', 'move', 'remove', 'pad', 'change'),
  blocker: anyBlocker,
  pick: fc.nat(),
  from: point,
  to: point,
  rayCount: fc.constantFrom(1, 7, 32, 192),
  radius: fc.constantFrom(3, 14, 14, 500),
});

function shifted(thing, byX, byZ) {
  if (thing.shape !== 'wall') return { ...thing, x: thing.x + byX, z: thing.z + byZ };
  const { x1, z1, x2, z2 } = thing;
  return { ...thing, x1: x1 + byX, z1: z1 + byZ, x2: x2 + byX, z2: z2 + byZ };
}

function applyChange(world, twins, { change, blocker, pick, to }) {
  if (change === 'add' || twins.size === 0) {
    twins.set(world.add(blocker), blocker);
    return;
  }
  const id = [...twins.keys()][pick % twins.size];
  const twin = twins.get(id);
  if (change === 'toggle') {
    twin.active = !twin.active;
    world.setActive(id, twin.active);
  } else if (change === 'move') {
    const { x = (twin.x1 + twin.x2) / 2, z = (twin.z1 + twin.z2) / 2 } = twin;
    twins.set(id, shifted(twin, to.x - x, to.z - z));
    world.move(id, to.x, to.z);
  } else if (change === 'change') {
    // Every other field that the two have in common. The span's ends go together.
    const fields = Object.keys(blocker).filter(
      (field, index) =>
        field in twin &&
        !['shape', 'height'].includes(field) &&
        (/Y$/.test(field) ? pick : pick >> index) & 1,
    );
    const changes = Object.fromEntries(fields.map((field) => [field, blocker[field]]));
    Object.assign(twin, changes);
    world.change(id, changes);
  } else if (change === 'remove') {
    twins.delete(id);
    world.remove(id);
  } else {
    world.padding = [0, 0.08, 0.5][pick % 3];
  }
}

function compare(world, blockers, { from, to, rayCount, radius }, twins) {
  const [more, less] = [world.padding + DOUBT, world.padding - DOUBT];
  const isClear = world.perceive(from, to, 14).lineOfSightClear;
  if (firstHit(blockers, from, to, more) === Infinity) expect(isClear).toBe(true);
  if (firstHit(blockers, from, to, less) !== Infinity) expect(isClear).toBe(false);
  if (blockers.every((blocker) => blocker.seeThroughWithin === 0)) {
    expect(world.perceive(to, from, 14).lineOfSightClear).toBe(isClear);
  }

  expect(world.isClear(from, to)).toBe(isClear);
  const hit = world.raycast(from, to);
  expect(hit === null).toBe(isClear);
  if (hit) {
    const named = [twins.get(hit.id)];
    expect(hit.distance).toBeGreaterThanOrEqual(firstHit(named, from, to, more) - 1e-5);
    expect(hit.distance).toBeLessThanOrEqual(firstHit(blockers, from, to, less) + 1e-5);
    const others = blockers.filter((blocker) => blocker !== named[0]);
    const isClearWithout = world.isClear(from, to, hit.id);
    if (firstHit(others, from, to, more) === Infinity) expect(isClearWithout).toBe(true);
    if (firstHit(others, from, to, less) !== Infinity) expect(isClearWithout).toBe(false);
  }

  const lengths = world.fillDistances(from, radius, new Float32Array(rayCount));
  const wrong = [...lengths.entries()].filter(([ray, length]) => {
    const angle = (2 * Math.PI * ray) / rayCount;
    const shortest = rayLength(blockers, from, angle, radius, more) - 1e-4;
    const longest = rayLength(blockers, from, angle, radius, less) + 1e-4;
    return !(length >= shortest && length <= longest);
  });
  expect(wrong).toEqual([]);
}

/** Calls `check(world, blockers, step, blockersById)` after each of a run of random changes. */
export const afterEachChange = (check) =>
  fc.property(
    fc.constantFrom(0, -1000.3, 2_000_000),
    fc.array(step, { minLength: 10, maxLength: 60, size: 'max' }),
    (origin, steps) => {
      const world = new SightWorld();
      const twins = new Map();
      for (const { blocker, from, to, ...rest } of steps) {
        const moved = {
          ...rest,
          blocker: shifted(blocker, origin, -origin),
          from: shifted(from, origin, -origin),
          to: shifted(to, origin, -origin),
        };
        applyChange(world, twins, moved);
        check(world, [...twins.values()], moved, twins);
      }
    },
  );

/** Lines and rays agree with the oracle. */
export const sightMatchesOracle = afterEachChange(compare);
