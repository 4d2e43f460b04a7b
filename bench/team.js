// A tick of team vision against rot-js recursive shadowcasting, on the same cells and walks, and
// `precompute` against the first release.
import { SightWorld, TeamVision } from 'duskward/fog';
import { FOV } from 'rot-js';
import { rubbleField, seededRange } from './scenes.js';
import { allocatedBytes, median, race, retainedBytes, rounded, verdict } from './measure.js';
import { importRelease } from './peers/release.js';

const SIDE = 256;
const CELLS = SIDE * SIDE;
const RANGE = 10;
const STEP = 0.15;
/** Ticks of walking that are recorded, then played forward and back, so that no walking is timed. */
const TICKS = 64;
/** Cells. */
const SLICE = 2048;

function buildMap(World = SightWorld) {
  const { blocked, blockers } = rubbleField(SIDE);
  const world = new World({ padding: 0 });
  return { world, blocked, ids: blockers.map((blocker) => world.add(blocker)) };
}

/** For each tick, every unit's x and z. A unit goes straight until it meets something. */
function recordWalks(blocked, count) {
  const between = seededRange(count);
  const isOpen = (x, z) =>
    x >= 0 && z >= 0 && x < SIDE && z < SIDE && !blocked[(z | 0) * SIDE + (x | 0)];
  const frames = Array.from({ length: TICKS }, () => new Float64Array(2 * count));
  for (let unit = 0; unit < count; unit++) {
    let [x, z, angle] = [-1, -1, between(0, 2 * Math.PI)];
    while (!isOpen(x, z)) [x, z] = [between(0, SIDE), between(0, SIDE)];
    for (const frame of frames) {
      while (!isOpen(x + STEP * Math.cos(angle), z + STEP * Math.sin(angle)))
        angle = between(0, 2 * Math.PI);
      frame[2 * unit] = x += STEP * Math.cos(angle);
      frame[2 * unit + 1] = z += STEP * Math.sin(angle);
    }
  }
  return [...frames, ...frames.slice(1, -1).reverse()];
}

function ours(vision, frames) {
  const units = Array.from({ length: frames[0].length / 2 }, (_, unit) =>
    vision.add(unit % 2, frames[0][2 * unit], frames[0][2 * unit + 1], RANGE),
  );
  const viewers = [vision.viewer(0), vision.viewer(1)];
  let tick = 0;
  const moveAll = (frame) => {
    for (let unit = 0; unit < units.length; unit++)
      vision.move(units[unit], frame[2 * unit], frame[2 * unit + 1]);
    vision.update();
  };
  const run = () => moveAll(frames[++tick % frames.length]);
  const send = () => {
    run();
    let bytes = 0;
    for (let team = 0; team < viewers.length; team++) {
      viewers[team].update();
      bytes += viewers[team].encodeChanges().length;
    }
    return bytes;
  };
  return { run, send, moveAll };
}

/** Each unit keeps the list of cells that it added, and casts again only when it changes cell. */
function peer(blocked, frames) {
  const count = frames[0].length / 2;
  const counts = new Int32Array(2 * CELLS);
  const room = 4 * (RANGE + 2) ** 2;
  const lists = new Int32Array(count * room);
  const [ends, cells] = [
    Int32Array.from({ length: count }, (_, unit) => unit * room),
    new Int32Array(count).fill(-1),
  ];
  const isOnMap = (x, y) => x >= 0 && y >= 0 && x < SIDE && y < SIDE;
  const fov = new FOV.RecursiveShadowcasting(
    (x, y) => isOnMap(x, y) && blocked[y * SIDE + x] === 0,
  );
  let [base, end, tick] = [0, 0, 0];
  const mark = (x, y) => {
    if (isOnMap(x, y)) counts[(lists[end++] = base + y * SIDE + x)]++;
  };
  const moveAll = (frame) => {
    for (let unit = 0; unit < count; unit++) {
      const [x, y] = [frame[2 * unit] | 0, frame[2 * unit + 1] | 0];
      if (cells[unit] === y * SIDE + x) continue;
      cells[unit] = y * SIDE + x;
      for (let at = unit * room; at < ends[unit]; at++) counts[lists[at]]--;
      base = (unit % 2) * CELLS;
      end = unit * room;
      fov.compute(x, y, RANGE, mark);
      ends[unit] = end;
    }
  };
  return { run: () => moveAll(frames[++tick % frames.length]), moveAll, counts };
}

/** rot-js sees a cell if any part of it shows, so it should see nearly all that we do, and more. */
function checkAnswers(vision, own, other, frame) {
  own.moveAll(frame);
  other.moveAll(frame);
  const seen = Array.from({ length: CELLS }, (_, cell) => cell).filter((cell) =>
    vision.sees(0, cell % SIDE, Math.floor(cell / SIDE)),
  );
  const shared = seen.filter((cell) => other.counts[cell] > 0).length;
  if (seen.length < CELLS / 8 || shared < 0.97 * seen.length)
    throw new Error('The two see different cells');
}

function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** The two take turns, a slice at a time, so that a slow spell hits both. */
async function benchPrecompute() {
  const release = await importRelease();
  if (!release)
    return console.log('skipped precompute against the release, which git does not have');
  const ratios = Array.from({ length: 3 }, () => {
    const [own, old] = [{ SightWorld, TeamVision }, release].map((library) => {
      const { world } = buildMap(library.SightWorld);
      return new library.TeamVision({ world, width: SIDE, depth: SIDE, maxRange: RANGE });
    });
    let [ownMs, oldMs] = [0, 0];
    for (let done = 0; done < CELLS; done += SLICE) {
      ownMs += timed(() => own.precompute(SLICE));
      oldMs += timed(() => old.precompute(SLICE));
    }
    if (own.cache.bits.some((word, at) => word !== old.cache.bits[at])) {
      throw new Error('The release sees different cells');
    }
    return oldMs / ownMs;
  });
  const lead = rounded(median(ratios));
  verdict(lead >= 3, `${lead}× the release at precompute, with the same answers (target 3×)`);
}

/** Blockers that move off the map, so that any cost beyond reading their changes is waste. */
function benchFarMoves(world, vision, tick) {
  const far = { shape: 'circle', x: -100, z: 0, radius: 1, minY: 0, maxY: 3 };
  const ids = Array.from({ length: 1000 }, (_, index) => world.add({ ...far, z: 3 * index }));
  let step = 0;
  const tickWith = (count) => () => {
    step = 1 - step;
    for (let index = 0; index < count; index++) world.move(ids[index], far.x - step, 3 * index);
    tick();
  };
  vision.precompute();
  const times = race({ none: tick, few: tickWith(33), many: tickWith(1000) });
  const [few, many] = [times.few, times.many].map((time) => rounded(time / times.none));
  verdict(few < 1.5, `${few}× a plain tick when 33 far blockers move (about the same)`);
  console.log(`With 1,000 far blockers moving: ${many}× a plain tick`);
}

export async function benchTeam() {
  const { world, blocked, ids } = buildMap();
  const make = () => new TeamVision({ world, width: SIDE, depth: SIDE, teams: 2, maxRange: RANGE });
  const megabytes = rounded(retainedBytes(make).bytes / 1e6);
  const scenes = [1000, 2000, 10_000].map((count) => {
    const vision = make();
    const loadMs = timed(() => vision.precompute());
    const frames = recordWalks(blocked, count);
    const [own, other] = [ours(vision, frames), peer(blocked, frames)];
    checkAnswers(vision, own, other, frames[0]);
    return { count, vision, loadMs, own, other };
  });
  const times = race(
    Object.fromEntries(
      scenes.flatMap(({ count, own, other }) => [
        [`ours ${count}`, own.run],
        [`sent ${count}`, own.send],
        [`peer ${count}`, other.run],
      ]),
    ),
    21,
  );
  const rows = scenes.map(({ count, own }) => ({
    units: count,
    'tick, µs': rounded(times[`ours ${count}`]),
    'rot-js': rounded(times[`peer ${count}`] / times[`ours ${count}`]),
    'with both teams encoded': rounded(times[`peer ${count}`] / times[`sent ${count}`]),
    'bytes a team': (own.send(), own.send() / 2),
  }));
  console.log(
    '\nTeam vision, 256² cells, range 10. rot-js has a looser rule, and finds no changes.',
  );
  console.table(rows);

  const { vision, own } = scenes.at(-1);
  const lead = rows.at(-1)['rot-js'];
  const growth = rounded(times['ours 10000'] / times['ours 1000']);
  const bytes = allocatedBytes(own.send);
  verdict(lead >= 7, `${lead}× rot-js at 10,000 units (target 7×)`);
  verdict(growth <= 11, `${growth}× the time for ten times the units (target about 10×)`);
  verdict(megabytes <= 10, `${megabytes} MB for the cache and counts (target 10)`);
  verdict(
    bytes < 1,
    `${bytes} bytes allocated a tick, changes and encoding included (target none)`,
  );
  const toggles = Array.from({ length: 41 }, (_, index) =>
    timed(() => {
      world.setActive(ids[(index * 2377) % ids.length], false);
      vision.update();
    }),
  );
  console.log(`Precompute: ${rounded(median(scenes.map(({ loadMs }) => loadMs)))} ms`);
  console.log(`Toggling a gate among 10,000 units: ${rounded(median(toggles))} ms`);
  benchFarMoves(world, vision, own.run);
  await benchPrecompute();
}
