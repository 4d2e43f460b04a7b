// A look against rot-js precise shadowcasting, over the same cells and radius.
import { ExploredMap, SightWorld } from 'duskward/fog';
import { FOV } from 'rot-js';
import { scatteredScene } from './scenes.js';
import { allocatedBytes, race, retainedBytes, rounded, verdict } from './measure.js';

const SIDE = 104;
/** 48 grains. */
const REACH_IN_CELLS = 24;

/** The cells whose centres are inside a blocker at eye height. */
function opaqueCells(world, { columns, rows, cellSize }, y) {
  return Uint8Array.from({ length: columns * rows }, (_, cell) => {
    const point = {
      x: ((cell % columns) + 0.5) * cellSize,
      y,
      z: (Math.floor(cell / columns) + 0.5) * cellSize,
    };
    return Number(!world.perceive(point, point, 0).visible);
  });
}

/** Each contender first forgets the rows in reach, so that every look has all its work to do. */
function forget(data, { columns, cellSize }, eye) {
  const [column, row] = [(eye.x / cellSize) | 0, (eye.z / cellSize) | 0];
  for (let at = Math.max(0, row - REACH_IN_CELLS); at <= row + REACH_IN_CELLS; at++) {
    data.fill(
      0,
      at * columns + Math.max(0, column - REACH_IN_CELLS),
      at * columns + column + REACH_IN_CELLS,
    );
  }
}

function looksOf(map, eyes) {
  return () => {
    for (let index = 0; index < eyes.length; index++) {
      forget(map.data, map, eyes[index]);
      map.look(eyes[index]);
    }
  };
}

function castsOf(map, opaque, eyes) {
  const { columns, rows, cellSize } = map;
  const data = new Uint8Array(columns * rows);
  const isOnMap = (x, y) => x >= 0 && y >= 0 && x < columns && y < rows;
  const fov = new FOV.PreciseShadowcasting((x, y) => isOnMap(x, y) && !opaque[y * columns + x]);
  const mark = (x, y, _, share) => {
    if (isOnMap(x, y)) data[y * columns + x] = Math.max(data[y * columns + x], 255 * share);
  };
  const run = () => {
    for (const eye of eyes) {
      forget(data, map, eye);
      fov.compute((eye.x / cellSize) | 0, (eye.z / cellSize) | 0, REACH_IN_CELLS, mark);
    }
  };
  return { run, data };
}

function runScene(name, count, nearby) {
  const { blockers, lines } = scatteredScene(count, nearby);
  const world = new SightWorld();
  for (const blocker of blockers) world.add(blocker);
  const eyes = lines
    .map(({ from }) => from)
    .filter((eye) => world.perceive(eye, eye, 0).visible)
    .slice(0, 128);
  const [map, wide] = [SIDE, 10 * SIDE].map(
    (width) => new ExploredMap({ world, width, depth: SIDE }),
  );
  const peer = castsOf(map, opaqueCells(world, map, eyes[0].y), eyes);
  const times = race({ ours: looksOf(map, eyes), wide: looksOf(wide, eyes), peer: peer.run });

  // The rules differ (a round, fading reach against a square one), so this is only a sanity check.
  const shared = map.data.filter((byte, cell) => byte > 0 === peer.data[cell] > 0).length;
  if (shared < 0.6 * map.data.length) throw new Error(`The two see different ground in ${name}`);
  const [lead, growth] = [times.peer / times.ours, times.wide / times.ours].map(rounded);
  console.log(`\nExplored, ${name}: a look takes ${rounded(times.ours / eyes.length)} µs`);
  verdict(lead >= 8, `${lead}× rot-js precise shadowcasting (target 8×)`);
  verdict(growth < 1.3, `${growth}× the cost on a map ten times as wide (about the same)`);
  const bytes = allocatedBytes(looksOf(map, eyes)) / eyes.length;
  verdict(bytes < 1, `${rounded(bytes)} bytes allocated a look (target none)`);
}

/** There is no peer for this. Each cell takes a line of its own, which `isClear` checks. */
function runHills() {
  const heightAt = (x, z) => 3 * Math.sin(x / 5) * Math.cos(z / 7);
  const columns = SIDE + 1;
  const heights = Float64Array.from({ length: columns * columns }, (_, vertex) =>
    heightAt(vertex % columns, Math.floor(vertex / columns)),
  );
  const world = new SightWorld();
  world.add({ shape: 'terrain', heights, columns, cellSize: 1 });
  const eyes = scatteredScene(1000)
    .lines.slice(0, 16)
    .map(({ from: { x, z } }) => ({ x, y: heightAt(x, z) + 1.18, z }));
  const map = new ExploredMap({ world, width: SIDE, depth: SIDE, senseOuter: 0 });
  const [eye] = eyes;
  map.look(eye);
  const wrong = map.data.filter((byte, cell) => {
    const x = ((cell % map.columns) + 0.5) * map.cellSize;
    const z = (Math.floor(cell / map.columns) + 0.5) * map.cellSize;
    if (Math.hypot(x - eye.x, z - eye.z) > 15.9) return false;
    return byte > 0 !== world.isClear(eye, { x, y: heightAt(x, z) + 3.5 / 3, z });
  });
  // The smooth function is a little off the terrain's triangles.
  if (wrong.length > 18) throw new Error('A look on hills marks other ground than the eye sees');
  const { ours } = race({ ours: looksOf(map, eyes) });
  console.log(`\nExplored, on hills: a look takes ${rounded(ours / eyes.length)} µs`);
  const bytes = allocatedBytes(looksOf(map, eyes)) / eyes.length;
  verdict(bytes < 1, `${rounded(bytes)} bytes allocated a look (target none)`);
}

export function benchExplored() {
  runScene('60 blockers in range', 1000, 60);
  runScene('12 blockers in range', 200, 12);
  runHills();
  const large = { world: new SightWorld(), width: 2000, depth: 2000 };
  const { bytes, kept } = retainedBytes(() => new ExploredMap(large));
  const each = rounded(bytes / kept.data.length);
  verdict(each < 1.05, `${each} bytes a cell (target 1)`);
}
