// Senses, as built, beside Yuka's Vision and MemorySystem on the same scene.
import { Senses, SightWorld } from 'duskward/fog';
import { allocatedBytes, median, rounded, verdict } from './measure.js';
import { solidsOf } from './peers/solids.js';
import { yuka } from './peers/yuka.js';
import { scatteredScene, seededRange } from './scenes.js';

const TARGET = 10;
const TICK_SECONDS = 1 / 60;
const TICKS_A_ROUND = 20;
const WARM_UP_ROUNDS = 20;
const ROUNDS = 61;
const GUARD = { range: 18, fieldOfView: (2 * Math.PI) / 3, noticeSeconds: 0.5, memorySeconds: 2 };

/** 1,000 watchers that turn on the spot, and 100 targets that walk, among 10,000 blockers. */
function makeScene() {
  const { blockers, side } = scatteredScene(10_000);
  const world = new SightWorld();
  for (const blocker of blockers) world.add(blocker);
  const between = seededRange(2);
  const openPlace = () => {
    const place = { x: between(0, side), y: 1.18, z: between(0, side) };
    return world.perceive(place, place, 0).visible ? place : openPlace();
  };
  const watchers = Array.from({ length: 1000 }, () => {
    const { x, y, z } = openPlace();
    const { range, fieldOfView, noticeSeconds, memorySeconds } = GUARD;
    const facing = between(0, 2 * Math.PI);
    return { x, y, z, facing, range, fieldOfView, noticeSeconds, memorySeconds, contacts: [] };
  });
  const targets = Array.from({ length: 100 }, (_, id) => {
    const { x, y, z } = openPlace();
    return { id, x, y, z, speedX: between(-4, 4), speedZ: between(-4, 4) };
  });
  const advance = () => {
    for (const watcher of watchers) watcher.facing += TICK_SECONDS;
    for (const target of targets) {
      target.x = (target.x + target.speedX * TICK_SECONDS + side) % side;
      target.z = (target.z + target.speedZ * TICK_SECONDS + side) % side;
    }
  };
  return { world, solids: solidsOf(blockers), watchers, targets, advance };
}

function duskward({ world, watchers, targets }) {
  const senses = new Senses({ world });
  return {
    follow() {},
    tick: (seconds) => senses.update(watchers, targets, seconds),
    seenBy: (at) => watchers[at].contacts.filter(({ isSeen }) => isSeen).map(({ id }) => id),
  };
}

/** Plays a round of ticks. Returns who sees whom at its end. */
function playRound({ scene, contender, times }) {
  for (let tick = 0; tick < TICKS_A_ROUND; tick++) {
    scene.advance();
    contender.follow();
    const start = performance.now();
    contender.tick(TICK_SECONDS);
    times.push((performance.now() - start) * 1000);
  }
  return scene.watchers.flatMap((_, at) => contender.seenBy(at).map((id) => `${at} sees ${id}`));
}

/** The contenders take turns, each in its own copy of the scene. */
function play() {
  const entries = Object.entries({ duskward, Yuka: yuka }).map(([name, make]) => {
    const scene = makeScene();
    return { name, scene, contender: make(scene), times: [], sightings: [] };
  });
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const entry of entries) entry.sightings.push(...playRound(entry).sort());
  }
  return entries.map(({ times, ...entry }) => {
    return { ...entry, time: median(times.slice(WARM_UP_ROUNDS * TICKS_A_ROUND)) };
  });
}

function judgeAllocation({ world, watchers, targets }) {
  const senses = new Senses({ world });
  const noises = targets.map(({ x, y, z }) => ({ x, y, z, reach: 30.5 }));
  const everyPair = (ask, others) => () => {
    for (let at = 0; at < 10_000; at++)
      ask(watchers[at % 1000], others[(at * 7 + (at >> 10)) % 100]);
  };
  const queries = {
    sees: everyPair((watcher, target) => senses.sees(watcher, target), targets),
    hears: everyPair((watcher, noise) => senses.hears(watcher, noise), noises),
  };
  for (const [name, run] of Object.entries(queries)) {
    const bytes = rounded(allocatedBytes(run) / 10_000);
    verdict(bytes < 0.05, `${name}: ${bytes} bytes allocated a query (target none)`);
  }
  const bytes = allocatedBytes(() => senses.update(watchers, targets, TICK_SECONDS));
  verdict(bytes <= 64, `update: ${bytes} bytes in a tick with no event (target: its empty list)`);
}

export function benchSenses() {
  const rows = play();
  const [ours, ...peers] = rows;
  console.log('\nSenses: 1,000 watchers, 100 targets, 10,000 blockers');
  console.table(
    rows.map(({ name, time }) => ({
      name,
      'tick µs': rounded(time),
      ratio: rounded(time / ours.time),
    })),
  );
  for (const { name, time, sightings } of peers) {
    const isSame = sightings.length > 0 && String(sightings) === String(ours.sightings);
    verdict(isSame, `${name}: the same ${sightings.length} sightings as ours`);
    const lead = rounded(time / ours.time);
    verdict(lead >= TARGET, `${name}: ${lead}× (target ${TARGET}×)`);
  }
  judgeAllocation(ours.scene);
}
