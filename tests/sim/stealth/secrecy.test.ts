// Hearing is perception too. Two worlds that differ only in what is neither seen nor heard give the
// same view, and so the same events, from which all sounds are made, and the same bytes.
import { expect, test } from 'vitest';
import { at, block, brazier } from '../../../src/content/stages/masonry.js';
import { BRAZIER, FOOTSTEPS, LANTERN, LENS_SIGHT } from '../../../src/content/stealth.js';
import { defaultTuning } from '../../../src/content/tuning.js';
import { seededRange } from '../../../src/lab/scenes/seeded.js';
import { SeatFeed } from '../../../src/net/host/seat-feed.js';
import { Button, neutralCommand } from '../../../src/protocol/command.js';
import { step } from '../../../src/sim/core/simulation.js';
import { createWorld, startingSnapshot } from '../../../src/sim/core/snapshots.js';
import { viewFor } from '../../../src/sim/core/view-for.js';
import { distanceBetween } from '../../../src/sim/movement/body.js';
import { hasLine } from '../../../src/sim/perception/perception.js';
import { refreshPerception } from '../../../src/sim/perception/refresh.js';
import { arenaLevel } from '../../support/arena.js';
import { Flailer } from '../../support/players/flailer.js';
import { seedsUpTo, sized } from '../../support/sweeps.js';
import { duelLevel, fell } from './setups.js';

const { playerVisionRadius } = defaultTuning();
const KINDS = ['husk', 'archer', 'brute', 'stalker', 'listener', 'bellman'];
/** World units. In smoke, a body this near can be bumped into or struck. */
const TOUCH = 3;
/** A rival's bolts and smoke would be in sight when the rival is not. */
const RIVAL_BUTTONS = Button.dodge | Button.attack | Button.lantern;

/** The rules of perception once more, with none of the game's code but the test of a line. */
function couldPerceive(world, foe) {
  const { heroes, enemies, doused } = world.state;
  const [{ body, isLanternShut, isLensRaised }] = heroes;
  const range = distanceBetween(body, foe);
  const rival = heroes.find((hero) => hero.body === foe);
  const enemy = enemies.find((each) => each.body === foe);
  const isByFire = world.braziers.some(
    (fire) =>
      !doused[fire.index] &&
      distanceBetween(fire, foe) <= BRAZIER.lightRadius &&
      hasLine(world, fire, foe),
  );
  const isByLamp = enemies.some(
    ({ kind, body: bearer }) =>
      kind === 'bellman' &&
      distanceBetween(bearer, foe) <= BRAZIER.lightRadius &&
      hasLine(world, body, bearer),
  );
  const isLit = isByFire || isByLamp || !(rival ? rival.isLanternShut : isLanternShut);
  const darkSight = isLensRaised && !rival ? LENS_SIGHT : LANTERN.shutSight;
  const isSeen = range <= (isLit ? playerVisionRadius : darkSight) && hasLine(world, body, foe);
  const isStepping = (foe.velocityX !== 0 || foe.velocityZ !== 0) && !rival?.isLanternShut;
  const isLoud = world.events.some(
    (noise) =>
      noise.actorId === foe.id &&
      distanceBetween(body, noise) <= noise.reach / (hasLine(world, body, noise) ? 1 : 2),
  );
  const isNoticing = enemy?.contacts.some((contact) => contact.isSeen) ?? false;
  return (
    isSeen || isLoud || isNoticing || range < TOUCH || (isStepping && range <= FOOTSTEPS.range)
  );
}

/** A fire that a guard has lit again shows from afar, and so may its light. */
const showsRelitFire = ({ state, braziers, events }) =>
  events.some(({ type }) => type === 'relight') &&
  braziers.some((fire) => distanceBetween(fire, state.heroes[0].body) <= playerVisionRadius);

const foesIn = ({ state }) => [...state.heroes.slice(1), ...state.enemies].map(({ body }) => body);
const isExposed = (world) =>
  showsRelitFire(world) || foesIn(world).some((foe) => couldPerceive(world, foe));

function placeNear(between, least, most) {
  const [angle, range] = [between(0, 2 * Math.PI), between(least, most)];
  return at(30 + range * Math.cos(angle), 30 + range * Math.sin(angle));
}

function solidsFor(seed) {
  const between = seededRange(seed);
  return Array.from({ length: 14 }, (_, index) => {
    const { x, z } = placeNear(between, 3, 12);
    if (index < 2) return brazier(x, z);
    const [halfX, halfZ] = index % 2 ? [0.3, between(1, 4)] : [between(1, 4), 0.3];
    return block('wall', x - halfX, z - halfZ, x + halfX, z + halfZ);
  });
}

function guardsFor(between) {
  return Array.from({ length: Math.floor(between(1, 5)) }, () => {
    const { x, z } = placeNear(between, 1, 1);
    return {
      kind: KINDS[Math.floor(between(0, KINDS.length))],
      ...placeNear(between, 4, 18),
      facing: at(x - 30, z - 30),
      route: between(0, 2) < 1 ? [placeNear(between, 8, 18)] : undefined,
    };
  });
}

/** The walls go by `seed`. The foes, who all start unperceived, go by `hiddenSeed`. */
function hiddenWorld(mode, seed, hiddenSeed) {
  const between = seededRange(hiddenSeed);
  const solids = solidsFor(seed);
  for (;;) {
    const level =
      mode === 'campaign'
        ? arenaLevel({ solids, enemies: guardsFor(between) })
        : duelLevel(placeNear(between, 4, 14), { solids });
    const snapshot = startingSnapshot(level, hiddenSeed);
    const { heroes, enemies } = snapshot.state;
    Object.assign(heroes[0], { isLanternShut: seed % 3 > 0 });
    Object.assign(heroes[0].supplies, { lens: Number(mode === 'campaign'), wards: 0 });
    if (heroes[1]) heroes[1].isLanternShut = true;
    if (enemies.length > 2) fell(enemies[0]);
    const world = createWorld(level, defaultTuning(), snapshot);
    for (const foe of foesIn(world)) world.terrain.pushOut(foe);
    refreshPerception(world);
    if (!isExposed(world)) return world;
  }
}

/** Plays one world. Returns what the player is told on each tick, until a foe could be perceived. */
function watch(mode, seed, hiddenSeed) {
  const world = hiddenWorld(mode, seed, hiddenSeed);
  const [player, rival] = [new Flailer(seed), new Flailer(hiddenSeed)];
  const told = [];
  let bytes;
  const feed = new SeatFeed(world, 0, (sent) => (bytes = Buffer.from(sent).toString('hex')));
  while (told.length < 300) {
    const command = player.decide();
    const { moveX, moveZ, pressed } = rival.decide();
    const unarmed = { ...neutralCommand(), moveX, moveZ, pressed: pressed & RIVAL_BUTTONS };
    step(world, [command, unarmed]);
    if (isExposed(world)) break;
    bytes = undefined;
    feed.follow();
    const { body } = world.state.heroes[0];
    const nearest = Math.min(...foesIn(world).map((foe) => distanceBetween(body, foe)));
    told.push({ view: viewFor(world, 0), bytes, nearest });
  }
  return told;
}

test.each(['campaign', 'skirmish'])(
  'in a %s, foes who are neither seen nor heard change no view, event or byte, seeds from 1',
  (mode) => {
    const counts = { ticks: 0, withFoeInEarshot: 0, noises: 0, frames: 0 };
    for (const seed of seedsUpTo(sized(60, 1000))) {
      const [first, second] = [1, 2].map((world) =>
        watch(mode, seed, seed * 7919 + world * 104_729),
      );
      first.slice(0, second.length).forEach(({ view, bytes, nearest }, tick) => {
        const other = second[tick];
        expect({ seed, view, bytes }).toEqual({ seed, view: other.view, bytes: other.bytes });
        counts.ticks++;
        counts.withFoeInEarshot += Number(Math.min(nearest, other.nearest) < FOOTSTEPS.range);
        counts.noises += view.events.filter(({ type }) => type === 'noise').length;
        counts.frames += Number(bytes !== undefined);
      });
    }
    // Else the worlds were too short-lived or too far apart for the comparison to mean anything.
    expect(counts.ticks).toBeGreaterThan(2000);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(30);
  },
);
