import { SightWorld, TeamVision } from 'duskward/fog';
import { describe, expect, test } from 'vitest';
import { DepthCaster } from '../../src/fog/sight/depth-caster.js';
import { randomBlocker, seededRange } from '../../src/lab/scenes/seeded.js';
import { outlineFaults } from '../support/library/outline-faults.js';
import { firstHit, rayLength } from '../support/library/sight-oracle.js';
import { crossingsOf } from '../support/library/surface-oracle.js';
import { sized } from '../support/sweeps.js';

const RADIUS = 9;
const PADDING = 0.08;
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));

function randomMesh(between, origin) {
  // Each triangle shares an edge with the one before it.
  const vertices = listOf(Math.floor(between(3, 24)), (vertex) => [
    vertex * 0.5 - 5 + between(-1, 1),
    between(-1, 4),
    between(-2, 2),
  ]);
  const indices = listOf(vertices.length - 2, (first) => [first, first + 1, first + 2]).flat();
  const place = { x: origin + between(-6, 6), y: between(-1, 1), z: between(-6, 6) - origin };
  const triangles =
    between(0, 1) < 0.5
      ? { positions: Float32Array.from(vertices.flat()), indices: Uint16Array.from(indices) }
      : { positions: indices.flatMap((vertex) => vertices[vertex]) };
  return { shape: 'mesh', ...triangles, ...place, angle: between(-7, 7) };
}

function randomTerrain(between, origin) {
  const [columns, rows] = [Math.floor(between(2, 12)), Math.floor(between(2, 12))];
  // A line is searched in another way over ground that is smooth.
  const roughness = between(0, 1) < 0.6 ? 2.1 : 0.3;
  const waveAt = (at) => (2.1 - roughness) * Math.sin(at % columns);
  return {
    shape: 'terrain',
    heights: listOf(columns * rows, (at) => waveAt(at) + between(-roughness, roughness)),
    columns,
    cellSize: between(0.7, 2.5),
    originX: origin + between(-9, 0),
    originZ: between(-9, 0) - origin,
  };
}

/** Surfaces and a few other blockers, after each surface has been moved, changed or switched off. */
function randomScene(between, origin) {
  const world = new SightWorld();
  const twins = new Map();
  for (const make of [randomTerrain, randomMesh, randomMesh]) {
    const blocker = { ...make(between, origin), seeThroughWithin: between(0, 1) < 0.15 ? 2 : 0 };
    const id = world.add(blocker);
    const [x, z] = [origin + between(-7, 2), between(-7, 2) - origin];
    world.move(id, x, z);
    const isMesh = blocker.shape === 'mesh';
    const list = isMesh ? 'positions' : 'heights';
    const changes = [
      isMesh ? { angle: between(0, 7) } : { cellSize: between(1, 2) },
      { [list]: blocker[list].map((value) => value + between(-0.3, 0.3)) },
      { active: between(0, 1) < 0.6 },
    ][Math.floor(between(0, 3))];
    world.change(id, changes);
    twins.set(id, { ...blocker, ...(isMesh ? { x, z } : { originX: x, originZ: z }), ...changes });
  }
  for (let count = 0; count < 3; count++) {
    const blocker = randomBlocker(between, origin + between(-8, 8), between(-8, 8) - origin);
    twins.set(world.add(blocker), blocker);
  }
  const pointOf = () => ({
    x: origin + between(-9, 9),
    y: between(-0.5, 3),
    z: between(-9, 9) - origin,
  });
  return { world, twins, blockers: [...twins.values()], pointOf };
}

describe.each(sized([1], [1, 2, 3, 4, 5, 6]))('meshes and terrains, seed %d', (seed) => {
  const scenesOf = (count, origins = [0, -1000.3, 200_000]) => {
    const between = seededRange(seed);
    return listOf(count, (scene) => randomScene(between, origins[scene % origins.length]));
  };

  test('lines match the oracle: sloped, level and upright', () => {
    const blockedBy = { mesh: 0, terrain: 0, nothing: 0 };
    for (const { world, twins, blockers, pointOf } of scenesOf(30)) {
      for (let line = 0; line < 60; line++) {
        const from = pointOf();
        const to = { ...pointOf(), ...[{}, {}, { y: from.y }, { x: from.x, z: from.z }][line % 4] };
        const distance = firstHit(blockers, from, to, PADDING);
        expect(world.isClear(from, to)).toBe(distance === Infinity);
        expect(world.perceive(from, to, 99).visible).toBe(distance === Infinity);
        const hit = world.raycast(from, to);
        expect(hit?.distance ?? Infinity).toBeCloseTo(distance, 5);
        const named = hit ? [twins.get(hit.id)] : [];
        expect(firstHit(named, from, to, PADDING)).toBeCloseTo(distance, 5);
        blockedBy[named[0]?.shape ?? 'nothing']++;
      }
    }
    expect(Math.min(blockedBy.mesh, blockedBy.terrain, blockedBy.nothing)).toBeGreaterThan(50);
  });

  test('fills and outlines match the oracle', () => {
    for (const { world, blockers, pointOf } of scenesOf(30)) {
      const eye = pointOf();
      world.fillDistances(eye, RADIUS, new Float32Array(64)).forEach((length, ray) => {
        const angle = (2 * Math.PI * ray) / 64;
        expect(length).toBeCloseTo(rayLength(blockers, eye, angle, RADIUS, PADDING), 4);
      });
      expect(outlineFaults(world, blockers, eye, RADIUS, 12)).toEqual([]);
    }
  });

  // The tests above hold these rays against the oracle.
  test('a blocker is seen if one of a dense fan of rays ends on it', () => {
    const answers = { true: 0, false: 0 };
    for (const { world, twins, pointOf } of scenesOf(30)) {
      const eye = pointOf();
      const reachedBy = (rays) => {
        const ends = listOf(rays, (ray) => ({
          x: eye.x + RADIUS * Math.cos((2 * Math.PI * ray) / rays),
          y: eye.y,
          z: eye.z + RADIUS * Math.sin((2 * Math.PI * ray) / rays),
        }));
        return new Set(ends.map((end) => world.raycast(eye, end)?.id));
      };
      const reached = reachedBy(2000);
      for (const [id, { active, seeThroughWithin }] of twins) {
        if (active === false || seeThroughWithin > 0 || !world.isClear(eye, eye)) continue;
        const isSeen = world.seesBlocker(eye, id, RADIUS);
        // What is seen may be a sliver between two rays.
        expect((isSeen && !reached.has(id) ? reachedBy(100_000) : reached).has(id)).toBe(isSeen);
        answers[isSeen]++;
      }
    }
    expect(Math.min(answers.true, answers.false)).toBeGreaterThan(15);
  });

  test('an exploring ray goes on through a hill, and stops at a mesh', () => {
    const between = seededRange(seed);
    let deepened = 0;
    for (let scene = 0; scene < 16; scene++) {
      const blocker = [randomTerrain, randomMesh][scene % 2](between, 0);
      const world = new SightWorld();
      world.add(blocker);
      const eye = { x: between(-3, 3), y: between(1, 2), z: between(-3, 3) };
      if (!world.isClear(eye, eye)) continue;
      const caster = new DepthCaster(world.store, world.grid, 48, RADIUS, 1);
      caster.cast(eye);
      for (let ray = 0; ray < 48; ray++) {
        const angle = (2 * Math.PI * ray) / 48;
        const end = { x: eye.x + 40 * Math.cos(angle), y: eye.y, z: eye.z + 40 * Math.sin(angle) };
        const [entry = Infinity, exit] = crossingsOf(blocker, eye, end).map((share) => 40 * share);
        expect(caster.depths.entries[ray]).toBeCloseTo(Math.min(entry, RADIUS), 4);
        if (entry > RADIUS) continue;
        const depth = blocker.shape === 'mesh' ? 0 : Math.min(1, exit - entry);
        expect(caster.depths.exits[ray]).toBeCloseTo(entry + depth, 3);
        deepened += Number(depth > 0);
      }
    }
    expect(deepened).toBeGreaterThan(30);
  });

  test('team vision matches the oracle', () => {
    for (const { world, blockers } of scenesOf(6, [0])) {
      const layout = { width: 16, depth: 16, originX: -8, originZ: -8, eyeHeight: 1.7 };
      const vision = new TeamVision({ world, ...layout, maxRange: 7 });
      const eye = { x: 0.5, y: 1.7, z: 0.5 };
      vision.add(0, eye.x, eye.z, 7);
      for (let cell = 0; cell < 256; cell++) {
        const to = { x: (cell % 16) - 7.5, y: eye.y, z: (cell >> 4) - 7.5 };
        const isInRange = Math.hypot(to.x - eye.x, to.z - eye.z) <= 7;
        const isSeen = isInRange && firstHit(blockers, eye, to, PADDING) === Infinity;
        expect(vision.sees(0, to.x, to.z)).toBe(isSeen);
      }
    }
  });
});

// On flat ground, the one bend decides how closely the search must look between edges.
test.each([
  ['a row', (u, v) => v === 2],
  ['a column', (u) => u === 2],
  ['a diagonal', (u, v) => u + v === 4],
  ['the other diagonal', (u, v) => u === v],
  ['one vertex', (u, v) => u === 2 && v === 2],
])('a line that skims a ridge along %s matches the oracle', (_, isRaised) => {
  const heights = listOf(25, (at) => Number(isRaised(at % 5, Math.floor(at / 5))));
  const terrain = { shape: 'terrain', heights, columns: 5, cellSize: 1 };
  const world = new SightWorld();
  world.add(terrain);
  const between = seededRange(1);
  const pointOf = () => ({ x: between(0, 4), y: between(0.85, 1.05), z: between(0, 4) });
  const lines = listOf(500, () => [pointOf(), pointOf()]).filter(([from]) =>
    world.isClear(from, from),
  );
  const expected = lines.map(([from, to]) => !crossingsOf(terrain, from, to).some((at) => at < 1));
  expect(lines.map(([from, to]) => world.isClear(from, to))).toEqual(expected);
  expect(new Set(expected).size).toBe(2);
});
