import { STAGES } from '../src/content/stages/campaign.js';
import { reachableCells } from '../src/sim/movement/reach.js';
import { isByFire } from '../src/sim/perception/light.js';
import { Bot, playOut } from '../tests/support/players/bot.js';
import { openCampaign } from '../tests/support/recordings.js';
import { expect, test } from './support/game.js';
import { colorAt, greyOf, hasSensesDrawn, median } from './support/pixels.js';
import { SOAK } from './support/tags.js';

test.use({ fogOfWar: true, viewport: { width: 900, height: 400 } });

const greyAt = async (game, picture, place) => greyOf(await colorAt(game, picture, place));

// Each place is judged against itself with the fog off, and scaled to the usual clear ground.
STAGES.forEach(({ scenery }, index) => {
  test(
    `in ${scenery.name}, clear, shaded, remembered and unseen ground differ in greyscale`,
    index === 0 ? {} : SOAK,
    async ({ game }) => {
      const { commands, places, clear } = findEachSortOfGround(scenery);
      await game.open(`stage=${index + 1}&seed=7`);
      await game.play(commands);
      await game.step(1);
      const fogged = await game.picture();
      for (const name of ['Pause', 'Settings', 'Fog of war: on', 'Back', 'Resume'])
        await game.choose(name);
      const bare = await game.picture();
      const greys = {};
      for (const [sort, place] of Object.entries(places))
        greys[sort] = [await greyAt(game, fogged, place), await greyAt(game, bare, place)];
      const lit = median(await Promise.all(clear.map((place) => greyAt(game, fogged, place))));
      const [shaded, remembered, unseen] = [greys.shaded, greys.remembered, greys.unseen].map(
        ([dim, full]) => (lit * dim) / full,
      );

      expect(Math.min(lit - shaded, shaded - remembered, remembered - unseen)).toBeGreaterThan(12);
    },
  );
});

/** Follows the bot until all four sorts of open floor are on the screen at once. */
function findEachSortOfGround(scenery) {
  const { session } = openCampaign({ seed: 7, stage: scenery.id });
  const bot = new Bot(scenery);
  const { grid, isReached } = reachableCells(scenery);
  const commands = [];
  while (session.view.outcome === 'playing') {
    commands.push(...playOut(session, bot, 1));
    const { hero } = session.view;
    const { sight, ground } = session.world.terrain;
    const eye = { x: hero.x, y: hero.y + 1.18, z: hero.z };
    const sortAt = (x, z) => {
      const isFloor = isReached[grid.cellAt({ x, z })] && ground.heightAt(x, z) === hero.y;
      const { distance, lineOfSightClear } = sight.perceive(eye, { ...eye, x, z }, 99);
      const explored = session.memory.explored.at(x, z);
      if (!isFloor || distance < 4 || isByFire(session.world, { x, z })) return undefined;
      if (!lineOfSightClear && session.memory.team.sees(Math.floor(x), Math.floor(z)))
        return undefined;
      if (explored < 255) return explored === 0 && distance > 14 ? 'unseen' : undefined;
      if (distance > 14) return 'remembered';
      if (distance < 11) return lineOfSightClear ? 'clear' : 'shaded';
    };
    const places = {};
    const clear = [];
    for (let x = hero.x - 17; x < hero.x + 17; x++) {
      for (let z = hero.z - 7; z < hero.z + 7; z++) {
        const sorts = [
          [0, 0],
          [1, 0],
          [-1, 0],
          [0, -1],
          [0, 1.8],
        ].map(([across, down]) => sortAt(x + across, z + down));
        if (sorts[0] && new Set(sorts).size === 1) places[sorts[0]] = [x, hero.y, z];
        if (sorts[0] === 'clear') clear.push([x, hero.y, z]);
      }
    }
    if (Object.keys(places).length === 4 && hero.lanternOpen && !hasSensesDrawn(session.view))
      return { commands, places, clear };
  }
  throw new Error('The four sorts of ground were never on the screen together');
}
