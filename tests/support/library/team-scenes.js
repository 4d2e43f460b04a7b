// The team scene of the benchmarks, and a slow twin of TeamVision.
import { SightWorld, TeamGrid, TeamVision } from 'duskward/fog';
import { randomBlocker, seededRange } from '../../../src/lab/scenes/seeded.js';

/** What each team sees, from nothing: one sight line for every unit and every cell in range. */
export function slowCounts(
  { world, width, depth, cellSize, originX, originZ, groundY, teams },
  units,
) {
  const [columns, rows] = [Math.ceil(width / cellSize), Math.ceil(depth / cellSize)];
  const counts = Array.from({ length: teams }, () => new Int32Array(columns * rows));
  const centre = (column, row) => ({
    x: originX + (column + 0.5) * cellSize,
    z: originZ + (row + 0.5) * cellSize,
  });
  for (const { team, x, z, range } of units) {
    if (x < originX || z < originZ || x >= originX + width || z >= originZ + depth) continue;
    const from = centre(Math.floor((x - originX) / cellSize), Math.floor((z - originZ) / cellSize));
    const y = groundY(from.x, from.z) + 1.18;
    for (let cell = 0; cell < columns * rows; cell++) {
      const to = centre(cell % columns, Math.floor(cell / columns));
      if (Math.hypot(to.x - from.x, to.z - from.z) > range + 1e-9) continue;
      counts[team][cell] += Number(world.perceive({ ...from, y }, { ...to, y }, Infinity).visible);
    }
  }
  return counts;
}

function randomOptions(between) {
  const cellSize = [1, 0.75, 2][Math.floor(between(0, 3))];
  const [originX, originZ] = [between(-40, 40), between(-40, 40)];
  const edge = originX + 8 * cellSize;
  const world = new SightWorld();
  world.add({ shape: 'box', x: edge - 50, z: 0, halfX: 50, halfZ: 200, minY: 0, maxY: 1.6 });
  return {
    world,
    cellSize,
    originX,
    originZ,
    width: between(18, 36) * cellSize,
    depth: between(10, 22) * cellSize,
    teams: 3,
    maxRange: between(2, 17) * cellSize,
    groundY: (x) => (x < edge ? 1.6 : 0),
  };
}

/** One seeded run of moves, deaths, teleports and gates. `compare(actual, expected)` judges it. */
export function runAgainstTwin(seed, steps, compare) {
  const between = seededRange(seed);
  const pick = (items) => items[Math.floor(between(0, items.length))];
  const options = randomOptions(between);
  const { world, originX, originZ, width, depth, cellSize, maxRange } = options;
  const anywhere = () => ({
    x: originX + between(-1, width + 1),
    z: originZ + between(-1, depth + 1),
  });
  const blockers = Array.from({ length: 14 }, (_, index) => {
    const { x, z } = anywhere();
    const seeThroughWithin = index === 0 && seed % 2 === 0 ? 2 : 0;
    return world.add({ ...randomBlocker(between, x, z), seeThroughWithin });
  });
  const vision = new TeamVision(options);
  const units = [];
  const spawn = (team = pick([0, 0, 1, 2])) => {
    const unit = { team, ...anywhere(), range: pick([maxRange, between(0, maxRange)]) };
    units.push({ ...unit, id: vision.add(team, unit.x, unit.z, unit.range) });
  };
  const moveTo = (unit, place) => vision.move(Object.assign(unit, place).id, place.x, place.z);
  const setRange = (unit, range) => vision.setRange(Object.assign(unit, { range }).id, range);
  const stride = () => between(-1.2, 1.2) * cellSize;
  spawn(0);
  const [hero] = units;
  const viewer = vision.viewer(0, hero.id);
  const client = new TeamGrid(options);
  const actions = [
    () => units.length < 9 && spawn(),
    () => units.length < 9 && spawn(),
    () => units.length > 1 && vision.remove(units.pop().id),
    () => moveTo(pick(units), anywhere()),
    () => units.forEach((unit) => moveTo(unit, { x: unit.x + stride(), z: unit.z + stride() })),
    () => world.setActive(pick(blockers), between(0, 1) < 0.5),
    () => world.move(pick(blockers), anywhere().x, anywhere().z),
    () => setRange(pick(units), pick([0, maxRange, between(0, maxRange)])),
    () => vision.precompute(between(1, 40)),
  ];
  const counted = () => vision.counts.counts.join('');
  for (let step = 0; step < steps; step++) {
    for (let action = 0; action < 3; action++) pick(actions)();
    vision.update();
    compare(
      counted(),
      slowCounts(options, units)
        .map((team) => team.join(''))
        .join(''),
    );

    const [others] = slowCounts(
      options,
      units.filter((unit) => unit !== hero),
    );
    const expected = others.map((count) => Math.min(count, 1)).join('');
    viewer.update();
    const { bytes, length } = step % 17 === 16 ? viewer.encodeSnapshot() : viewer.encodeChanges();
    client.decode(bytes, length);
    compare(client.data.join(''), expected);
    const asked = others.map((_, cell) => {
      const x = originX + ((cell % client.columns) + 1e-6) * cellSize;
      const z = originZ + (Math.floor(cell / client.columns) + 1e-6) * cellSize;
      return Number(vision.sees(0, x, z, hero.id));
    });
    compare(asked.join(''), expected);
  }
  world.setActive(blockers[1], false);
  for (const { id } of units) vision.remove(id);
  compare(counted().replaceAll('0', ''), '');
}
