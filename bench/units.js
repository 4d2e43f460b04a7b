// The cost of a query in other units of length, and of emptying a pool of blockers.
import { slopedLines } from './level-scenes.js';
import { race, rounded, verdict } from './measure.js';
import { PADDING, RADIUS, scatteredScene, worldOf } from './scenes.js';

const SCALES = [1, 0.01, 0.1, 16, 1000];
const RAYS = 192;

/** Every number but an angle is a length. */
const scaled = (thing, scale) =>
  Object.fromEntries(
    Object.entries(thing).map(([field, value]) => {
      const isLength = typeof value === 'number' && field !== 'angle';
      return [field, isLength ? value * scale : value];
    }),
  );

function jobsAt(scale, blockers, lines) {
  const world = worldOf(
    blockers.map((blocker) => scaled(blocker, scale)),
    { padding: PADDING * scale },
  );
  const ends = lines.map(({ from, to }) =>
    [from, to].map(({ x, y, z }) => ({ x: x * scale, y: y * scale, z: z * scale })),
  );
  const eyes = ends.slice(0, 1024).map(([from]) => from);
  const rays = new Float32Array(RAYS);
  // Each job returns a sum of its answers.
  return {
    line: () => ends.reduce((clear, pair) => clear + Number(world.isClear(pair[0], pair[1])), 0),
    fill: () =>
      eyes.reduce((sum, eye) => sum + world.fillDistances(eye, RADIUS * scale, rays)[0], 0) / scale,
  };
}

function judgeScales() {
  const { side, blockers } = scatteredScene(100_000);
  const lines = slopedLines(side);
  const jobs = SCALES.map((scale) => jobsAt(scale, blockers, lines));
  for (const query of ['line', 'fill']) {
    const times = race(Object.fromEntries(jobs.map((job, index) => [index, job[query]])), 9);
    for (let index = 1; index < SCALES.length; index++) {
      const cost = rounded(times[index] / times[0]);
      const isSame = Math.abs(jobs[index][query]() / jobs[0][query]() - 1) < 1e-6;
      const answers = isSame ? 'the same answers' : 'other answers';
      verdict(
        cost <= 2 && isSame,
        `${query} at scale ${SCALES[index]}: ${cost}× the cost at 1 (at most 2×), ${answers}`,
      );
    }
  }
}

/** Parks blockers on one spot, as an object pool does, and then moves each to a place of its own. */
function emptyPool(count) {
  const world = worldOf([]);
  const parked = { shape: 'circle', x: 0, z: 0, radius: 0.5, minY: 0, maxY: 2 };
  const ids = Array.from({ length: count }, () => world.add(parked));
  ids.forEach((id, index) => world.move(id, 10 + 3 * (index % 200), 3 * Math.floor(index / 200)));
}

function judgePool() {
  const times = race({ small: () => emptyPool(4000), large: () => emptyPool(40_000) }, 5);
  const growth = rounded(times.large / times.small / 10);
  const time = `${rounded(times.large / 1000)} ms`;
  verdict(
    growth <= 3,
    `a pool of 40,000, ${time}: ${growth}× the cost a blocker of one of 4,000 (at most 3×)`,
  );
}

export function benchUnits() {
  console.log('\nUnits of length: 100,000 blockers');
  judgeScales();
  judgePool();
}
