// The team scene of the benchmarks, and a slow twin of TeamVision.
import { SightWorld, TeamGrid, TeamVision } from 'duskward/fog';
import { randomBlocker, seededRange } from '../../../src/lab/scenes/seeded.js';

const EYE_HEIGHT = 1.18;
const NEIGHBOURS = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** What teams see, from nothing: one sight line for every unit and every cell in range. */
export function slowVision(
  options,
  isClear = (from, to) => options.world.perceive(from, to, Infinity).visible,
) {
  const { width, depth, cellSize, originX, originZ, groundY, teams, targetHeight } = options;
  const [columns, rows] = [Math.ceil(width / cellSize), Math.ceil(depth / cellSize)];
  const isLevel = targetHeight === undefined;
  const onGround = (x, z) => ({ x, y: groundY(x, z), z });
  const centres = Array.from({ length: columns * rows }, (_, cell) =>
    onGround(
      originX + ((cell % columns) + 0.5) * cellSize,
      originZ + (Math.floor(cell / columns) + 0.5) * cellSize,
    ),
  );
  const hasLine = (from, to, height) =>
    isClear(
      { ...from, y: from.y + EYE_HEIGHT },
      { ...to, y: isLevel ? from.y + EYE_HEIGHT : to.y + height },
    );

  function homeOf({ x, z }) {
    if (x < originX || z < originZ || x >= originX + width || z >= originZ + depth)
      return undefined;
    return Math.floor((z - originZ) / cellSize) * columns + Math.floor((x - originX) / cellSize);
  }

  function cellOf(place) {
    const home = homeOf(place);
    if (home === undefined || !options.offGridWalls || place.flying) return home;
    const feet = onGround(place.x, place.z);
    const step = Math.max(0.7 * cellSize, 0.5 * EYE_HEIGHT);
    const sameLevel = NEIGHBOURS.filter(
      ([across]) => (home % columns) + across >= 0 && (home % columns) + across < columns,
    )
      .map(([across, down]) => home + down * columns + across)
      .filter((cell) => centres[cell] && (!isLevel || Math.abs(centres[cell].y - feet.y) <= step));
    return [...sameLevel, home].find((cell) => hasLine(feet, centres[cell], EYE_HEIGHT));
  }

  function cellsSeenBy(unit) {
    const from = centres[cellOf(unit)];
    if (!from) return [];
    return [...centres.keys()].filter((cell) => {
      const to = centres[cell];
      if (Math.hypot(to.x - from.x, to.z - from.z) > unit.range + 1e-9) return false;
      return unit.flying || hasLine(from, to, targetHeight);
    });
  }

  function countsOf(units) {
    const counts = Array.from({ length: teams }, () => new Int32Array(centres.length));
    for (const unit of units) for (const cell of unit.cells) counts[unit.team][cell]++;
    return counts;
  }

  /** Each unit has its `cells`. */
  function isSeen(units, place) {
    const cell = cellOf(place);
    if (cell !== undefined) return units.some(({ cells }) => cells.includes(cell));
    return units.some(({ cells, flying }) => flying && cells.includes(homeOf(place)));
  }

  return { centres, cellsSeenBy, countsOf, isSeen };
}

function randomOptions(between, seed) {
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
    targetHeight: [undefined, 0.4, EYE_HEIGHT, undefined, 2.5][seed % 5],
    offGridWalls: seed % 4 >= 2,
  };
}

/** One seeded run of moves, deaths, teleports, gates and alliances. `compare(actual, expected)` judges it. */
export function runAgainstTwin(seed, steps, compare) {
  const between = seededRange(seed);
  const pick = (items) => items[Math.floor(between(0, items.length))];
  const options = randomOptions(between, seed);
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
    const flying = between(0, 1) < 0.2;
    units.push({ ...unit, flying, id: vision.add(team, unit.x, unit.z, unit.range, { flying }) });
  };
  const moveTo = (unit, place) => vision.move(Object.assign(unit, place).id, place.x, place.z);
  const setRange = (unit, range) => vision.setRange(Object.assign(unit, { range }).id, range);
  const stride = () => between(-1.2, 1.2) * cellSize;
  spawn(pick([0, 0, 1]));
  const sharesWithFirst = [true, false, false];
  const ally = (team, other, allied) => {
    vision.ally(team, other, allied);
    if (team !== other && team * other === 0) sharesWithFirst[team + other] = allied;
  };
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
    () => ally(pick([0, 1, 2]), pick([0, 1, 2]), pick([true, false])),
    () => vision.precompute(between(1, 40)),
  ];
  const counted = () => vision.counts.counts.join('');
  const slow = slowVision(options);
  for (let step = 0; step < steps; step++) {
    for (let action = 0; action < 3; action++) pick(actions)();
    vision.update();
    for (const unit of units) unit.cells = slow.cellsSeenBy(unit);
    compare(
      counted(),
      slow
        .countsOf(units)
        .map((team) => team.join(''))
        .join(''),
    );

    const others = units.filter((unit) => unit !== hero && sharesWithFirst[unit.team]);
    const seen = new Set(others.flatMap(({ cells }) => cells));
    viewer.update();
    const { bytes, length } = step % 17 === 16 ? viewer.encodeSnapshot() : viewer.encodeChanges();
    client.decode(bytes, length);
    compare(client.data.join(''), slow.centres.map((_, cell) => Number(seen.has(cell))).join(''));
    const places = Array.from({ length: 200 }, anywhere);
    compare(
      places.map(({ x, z }) => Number(vision.sees(0, x, z, hero.id))).join(''),
      places.map((place) => Number(slow.isSeen(others, place))).join(''),
    );
  }
  world.setActive(blockers[1], false);
  for (const { id } of units) vision.remove(id);
  compare(counted().replaceAll('0', ''), '');
}
