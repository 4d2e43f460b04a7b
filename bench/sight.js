// SightWorld, as built, beside three peers on the same scenes.
import { RADIUS, scatteredScene, worldOf } from './scenes.js';
import { allocatedBytes, race, retainedBytes, rounded, verdict } from './measure.js';
import { flatbush } from './peers/flatbush.js';
import { meshBvh } from './peers/mesh-bvh.js';
import { rapier } from './peers/rapier.js';
import { solidsOf } from './peers/solids.js';

const RAYS = 192;
const SCENES = {
  '1,000': [1000, 60],
  '10,000': [10_000, 60],
  '100,000': [100_000, 60],
  'dense 10,000': [10_000, 500],
};
/** [world units, share of answers]. A mesh has facets for circles; Rapier has 32-bit floats. */
const AGREEMENT = { 'three-mesh-bvh': [0.1, 0.96], Rapier: [0.02, 0.995], Flatbush: [1e-4, 1] };

const directions = Array.from({ length: RAYS }, (_, ray) => {
  const angle = (2 * Math.PI * ray) / RAYS;
  return { x: Math.cos(angle), z: Math.sin(angle) };
});

function duskward(world) {
  const answer = world.perceive({ x: 0, y: 0, z: 0 }, { x: 0.5, y: 0, z: 0 }, RADIUS);
  return {
    fill: (eye, radius, out) => world.fillDistances(eye, radius, out),
    isClear: (from, to) => world.perceive(from, to, RADIUS, answer).lineOfSightClear,
  };
}

/** The lesser of the shares of rays and of lines on which a peer gives our answer. */
function agreement(ours, peer, lines, tolerance) {
  const [ourRays, peerRays] = [new Float32Array(RAYS), new Float32Array(RAYS)];
  let [sameRays, sameLines] = [0, 0];
  for (const { from, to } of lines) {
    ours.fill(from, RADIUS, ourRays);
    peer.fill(from, RADIUS, peerRays);
    sameRays += ourRays.filter(
      (length, ray) => Math.abs(length - peerRays[ray]) <= tolerance,
    ).length;
    sameLines += Number(ours.isClear(from, to) === peer.isClear(from, to));
  }
  return Math.min(sameRays / RAYS, sameLines) / lines.length;
}

function jobsOf(contender, lines) {
  const out = new Float32Array(RAYS);
  return {
    fill() {
      for (let line = 0; line < lines.length; line++) contender.fill(lines[line].from, RADIUS, out);
    },
    line() {
      let clear = 0;
      for (let line = 0; line < lines.length; line++) {
        if (contender.isClear(lines[line].from, lines[line].to)) clear++;
      }
      return clear;
    },
  };
}

function runScene(name, [count, nearby]) {
  const scene = scatteredScene(count, nearby);
  const ours = duskward(worldOf(scene.blockers));
  // An eye inside a blocker costs us almost nothing, and a mesh cannot tell: leave those out.
  const lines = scene.lines.filter(({ from }) => ours.isClear(from, from));
  const solids = solidsOf(scene.blockers);
  const peers = {
    'three-mesh-bvh': meshBvh(solids, directions),
    Rapier: rapier(solids, directions),
    Flatbush: flatbush(solids, directions),
  };
  const contenders = Object.entries({ duskward: ours, ...peers });
  const jobs = contenders.map(([who, contender]) => [who, jobsOf(contender, lines)]);
  const timesOf = (job) => race(Object.fromEntries(jobs.map(([who, run]) => [who, run[job]])), 7);
  const times = { fill: timesOf('fill'), line: timesOf('line') };

  const table = {};
  for (const [who, contender] of contenders) {
    const [tolerance, leastShare] = AGREEMENT[who] ?? [0, 1];
    const share = agreement(ours, contender, lines, tolerance);
    if (share < leastShare) verdict(false, `${who} gives our answers (${share})`);
    table[who] = {
      'fill µs': rounded(times.fill[who] / lines.length),
      'fill ratio': rounded(times.fill[who] / times.fill.duskward),
      'line µs': rounded(times.line[who] / lines.length),
      'line ratio': rounded(times.line[who] / times.line.duskward),
      'same answers %': Number((share * 100).toFixed(2)),
    };
  }
  console.log(`\nSight: ${name} blockers, ${lines.length} eyes`);
  console.table(table);
  return { table, jobs: jobs[0][1], queries: lines.length };
}

function judgeLead(table) {
  for (const [job, target] of Object.entries({ fill: 30, line: 8 })) {
    const lead = table['three-mesh-bvh'][`${job} ratio`];
    verdict(lead >= target, `${job}: ${lead}× three-mesh-bvh at 10,000 (target ${target}×)`);
    const nearest = Math.min(table.Rapier[`${job} ratio`], table.Flatbush[`${job} ratio`]);
    verdict(nearest > 1, `${job}: ${nearest}× the nearer of the other peers (target above 1×)`);
  }
}

function judgeScaling(small, large) {
  for (const job of ['fill', 'line']) {
    const times = race({ small: small.jobs[job], large: large.jobs[job] });
    const growth = rounded(times.large / large.queries / (times.small / small.queries));
    verdict(growth <= 3, `${job}: ${growth}× the cost at 100,000 as at 1,000 (at most 3×)`);
    const bytes = allocatedBytes(large.jobs[job]) / large.queries;
    verdict(bytes < 1, `${job}: ${rounded(bytes)} bytes allocated a query (target none)`);
  }
}

function judgeMemory() {
  for (const count of [10_000, 100_000]) {
    const { blockers } = scatteredScene(count);
    const each = Math.round(retainedBytes(() => worldOf(blockers)).bytes / blockers.length);
    verdict(each > 0 && each < 256, `${each} bytes a blocker at ${count} (under 256)`);
  }
}

export function benchSight() {
  judgeMemory();
  const results = Object.fromEntries(
    Object.entries(SCENES).map(([name, scene]) => [name, runScene(name, scene)]),
  );
  judgeLead(results['10,000'].table);
  judgeScaling(results['1,000'], results['100,000']);
}
