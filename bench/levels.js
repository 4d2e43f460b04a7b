// Sloped lines among blockers, over hills and through mesh levels, beside the peers.
import { BoxGeometry, DoubleSide, FrontSide } from 'three';
import { hills, meshLevel, slopedLines } from './level-scenes.js';
import { allocatedBytes, race, retainedBytes, rounded, verdict } from './measure.js';
import { geometryOfSolids, meshBvhOf } from './peers/mesh-bvh.js';
import { rapierHeightfield, rapierTrimesh } from './peers/rapier.js';
import { solidsOf } from './peers/solids.js';
import { RADIUS, scatteredScene, worldOf } from './scenes.js';

const RAYS = 192;
const FILL_EYES = 512;
const BVH = 'three-mesh-bvh';

const directions = Array.from({ length: RAYS }, (_, ray) => {
  const angle = (2 * Math.PI * ray) / RAYS;
  return { x: Math.cos(angle), z: Math.sin(angle) };
});

const lineJob = (contender, lines) => () => {
  let clear = 0;
  for (let line = 0; line < lines.length; line++) {
    if (contender.isClear(lines[line].from, lines[line].to)) clear++;
  }
  return clear;
};

/** `peers` gives each one's `[contender, least lead, least share of our answers]`. */
function raceLines(name, world, lines, peers) {
  const entries = Object.entries(peers);
  const ours = lineJob(world, lines);
  const jobs = entries.map(([who, [peer]]) => [who, lineJob(peer, lines)]);
  const times = race({ duskward: ours, ...Object.fromEntries(jobs) }, 9);
  const clear = Math.round((100 * ours()) / lines.length);
  console.log(`\n${name}: ${rounded(times.duskward / lines.length)} µs a line, ${clear}% clear`);
  for (const [who, [peer, target, leastShare]] of entries) {
    const same = lines.filter(({ from, to }) => world.isClear(from, to) === peer.isClear(from, to));
    const share = same.length / lines.length;
    const lead = rounded(times[who] / times.duskward);
    const answers = `${(100 * share).toFixed(2)}% the same answers`;
    verdict(
      lead >= target && share >= leastShare,
      `${lead}× ${who} (target ${target}×), ${answers}`,
    );
  }
  judgeAllocation('line', ours, lines.length);
}

function judgeAllocation(query, job, queries) {
  const bytes = allocatedBytes(job) / queries;
  verdict(bytes < 1, `${rounded(bytes)} bytes allocated a ${query} (target none)`);
}

function raceFills(world, peer, lines) {
  const eyes = lines.slice(0, FILL_EYES).map(({ from }) => from);
  const [ourRays, peerRays] = [new Float32Array(RAYS), new Float32Array(RAYS)];
  const ours = () => eyes.forEach((eye) => world.fillDistances(eye, RADIUS, ourRays));
  const theirs = () => eyes.forEach((eye) => peer.fill(eye, RADIUS, peerRays));
  const times = race({ ours, theirs }, 9);
  let same = 0;
  for (const eye of eyes) {
    world.fillDistances(eye, RADIUS, ourRays);
    peer.fill(eye, RADIUS, peerRays);
    same += ourRays.filter((length, ray) => Math.abs(length - peerRays[ray]) < 1e-4).length;
  }
  const share = same / RAYS / eyes.length;
  const lead = rounded(times.theirs / times.ours);
  const answers = `${(100 * share).toFixed(2)}% the same answers`;
  const time = `${rounded(times.ours / eyes.length)} µs`;
  verdict(lead >= 8 && share > 0.9999, `a fill, ${time}: ${lead}× ${BVH} (target 8×), ${answers}`);
  judgeAllocation('fill', ours, eyes.length);
}

export function benchSloped() {
  const { side, blockers } = scatteredScene(10_000);
  const world = worldOf(blockers);
  // An eye inside a blocker costs us almost nothing, and a mesh cannot tell: leave those out.
  const lines = slopedLines(side).filter(({ from }) => world.isClear(from, from));
  // It has facets for circles.
  const peer = meshBvhOf(geometryOfSolids(solidsOf(blockers)), FrontSide, directions);
  raceLines('10,000 blockers', world, lines, { [BVH]: [peer, 12, 0.98] });
}

export function benchHills() {
  const { blocker, geometry, groundY } = hills(256);
  const world = worldOf([blocker]);
  const peers = {
    [BVH]: [meshBvhOf(geometry, FrontSide, directions), 10, 0.9999],
    "Rapier's heightfield": [rapierHeightfield(blocker), 1, 0.999],
  };
  for (const longest of [RADIUS, 60]) {
    const lines = slopedLines(256, longest, groundY);
    raceLines(`257² heights, lines up to ${longest} cells`, world, lines, peers);
  }
}

/** Each mesh costs some memory whatever its size, which shows most when all are small. */
function judgeCrates() {
  const { array: positions } = new BoxGeometry().toNonIndexed().attributes.position;
  const crates = scatteredScene(5000).blockers.map(({ x = 0.5, z = 0.5 }, angle) => ({
    shape: 'mesh',
    positions,
    x,
    z,
    angle,
  }));
  const each = Math.round(retainedBytes(() => worldOf(crates)).bytes / crates.length / 12);
  console.log('\n5,000 meshes of 12 triangles');
  verdict(each <= 150, `${each} bytes a triangle (at most 150)`);
}

export function benchMeshes() {
  for (const detail of [1, 5]) {
    const { blocker, geometry, side } = meshLevel(detail);
    const triangles = blocker.indices.length / 3;
    const world = worldOf([blocker]);
    const lines = slopedLines(side);
    const bvh = meshBvhOf(geometry, DoubleSide, directions);
    raceLines(`A level of ${triangles} triangles`, world, lines, {
      [BVH]: [bvh, 2, 0.9999],
      "Rapier's trimesh": [rapierTrimesh(blocker), 1, 0.999],
    });
    raceFills(world, bvh, lines);

    // The worst case: no vertex is shared, and each number needs 64 bits.
    const { array } = geometry.toNonIndexed().attributes.position;
    const loose = { shape: 'mesh', positions: Float64Array.from(array, (value) => value + 1e-9) };
    const [usual, worst] = [blocker, loose].map((mesh) =>
      Math.round(retainedBytes(() => worldOf([mesh])).bytes / triangles),
    );
    verdict(worst <= 150, `${usual} bytes a triangle, and ${worst} at worst (at most 150)`);
  }
  judgeCrates();
}
