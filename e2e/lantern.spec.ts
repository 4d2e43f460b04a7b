// The same floor, measured at two moments of a real game: in sight, and behind a blocker.
import { STAGES } from '../src/content/stages/campaign.js';
import { reachableCells } from '../src/sim/movement/reach.js';
import { isByFire } from '../src/sim/perception/light.js';
import { botMatch } from '../tests/support/matches.js';
import { Bot, playOut } from '../tests/support/players/bot.js';
import { openCampaign } from '../tests/support/recordings.js';
import { expect, test } from './support/game.js';
import { colorAt, greyOf, hasSensesDrawn, median } from './support/pixels.js';
import { SOAK } from './support/tags.js';

test.use({ fogOfWar: true, viewport: { width: 640, height: 480 } });

const LEAST_PLACES = 7;
/** A place counts only if the ground round it is of the same sort, which keeps it off soft edges. */
const AROUND = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1.8],
];

/** Explored floor near the hero and away from fires, by its place: 'clear' or 'shaded'. */
function sortFloor(session, { grid, isReached }) {
  const { hero } = session.view;
  const { explored, team } = session.memory;
  const { sight, ground } = session.world.terrain;
  const eye = { x: hero.x, y: hero.y + 1.18, z: hero.z };
  const sortAt = (x, z) => {
    const isFloor = isReached[grid.cellAt({ x, z })] && ground.heightAt(x, z) === hero.y;
    if (!isFloor || explored.at(x, z) < 255 || isByFire(session.world, { x, z })) return undefined;
    const { distance, lineOfSightClear } = sight.perceive(eye, { ...eye, x, z }, 99);
    if (distance < 2 || distance > 11) return undefined;
    if (lineOfSightClear) return 'clear';
    return team.sees(Math.floor(x), Math.floor(z)) ? undefined : 'shaded';
  };
  const sorts = new Map();
  for (let x = Math.round(hero.x) - 10; x <= hero.x + 10; x++) {
    for (let z = Math.round(hero.z) - 8; z <= hero.z + 8; z++) {
      const around = new Set(AROUND.map(([across, down]) => sortAt(x + across, z + down)));
      if (around.size === 1 && !around.has(undefined))
        sorts.set(`${x},${hero.y},${z}`, [...around][0]);
    }
  }
  return sorts;
}

/** Follows a player until there are two moments between which enough floor has left sight. */
function findTwoMoments(session, player) {
  const floor = reachableCells(session.scenery);
  // A bot may hand out the same object on every tick.
  const copying = { decide: (view) => ({ ...player.decide(view) }) };
  const commands = [];
  const moments = [];
  while (session.view.outcome === 'playing') {
    commands.push(...playOut(session, copying, 0.5));
    const { lanternOpen, health } = session.view.hero;
    if (!lanternOpen || health === 0 || hasSensesDrawn(session.view)) continue;
    const sorts = sortFloor(session, floor);
    for (const earlier of moments) {
      const left = [...sorts.keys()].filter(
        (key) => sorts.get(key) === 'shaded' && earlier.sorts.get(key) === 'clear',
      );
      if (left.length < LEAST_PLACES) continue;
      const places = left.map((key) => key.split(',').map(Number));
      return { places, legs: [commands.slice(0, earlier.ticks), commands.slice(earlier.ticks)] };
    }
    moments.push({ ticks: commands.length, sorts });
  }
  throw new Error('No floor was both in sight and in shade');
}

async function expectSightToShow(game, { places, legs }) {
  const colors = [];
  for (const commands of legs) {
    await game.play(commands);
    const picture = await game.picture();
    colors.push(await Promise.all(places.map((place) => colorAt(game, picture, place))));
  }
  const [clear, shaded] = colors;
  const medianRatio = (measure) =>
    median(places.map((_, index) => measure(clear[index]) / measure(shaded[index])));
  expect(medianRatio(greyOf)).toBeGreaterThanOrEqual(1.5);
  expect(medianRatio(([red, , blue]) => red / blue)).toBeGreaterThan(1.5);
}

for (const look of ['lit', 'ink']) {
  STAGES.forEach(({ scenery }, index) => {
    test(
      `in ${scenery.name} (${look}), floor in sight is warmer, and half as bright again`,
      index === 0 && look === 'lit' ? {} : SOAK,
      async ({ game, page }) => {
        const { session } = openCampaign({ seed: 7, stage: scenery.id });
        const moments = findTwoMoments(session, new Bot(scenery));
        const settings = JSON.stringify({ look });
        await page.addInitScript((json) => (localStorage['duskward.settings'] = json), settings);
        await game.open(`stage=${index + 1}&seed=7`);
        await expectSightToShow(game, moments);
      },
    );
  });
}

test(
  'in a skirmish, floor in sight is warmer, and half as bright again',
  SOAK,
  async ({ game }) => {
    const { session, bot } = botMatch(7);
    const moments = findTwoMoments(session, bot);
    await game.open('seed=7');
    await game.choose('Skirmish');
    await game.choose('To the field');
    await game.expectState('play');
    await expectSightToShow(game, moments);
    expect(await game.hash()).toBe(session.hash());
  },
);
