// The phone's budgets on the worst of 200 floors. A bot plays each in Node, and the page repeats
// those on which it saw the most enemies at once, or passed the most masonry.
import { footprintOf } from '../../src/world/footprint.js';
import { newDescent, playFloor } from '../../tests/descent/runs.js';
import { distance } from '../../tests/support/players/reflexes.js';
import { BUDGETS, measurePlay } from '../support/budgets.js';
import { expect, test } from '../support/game.js';

test.use({ fogOfWar: true });

const FLOORS = 200;
const WORST_OF_EACH = 4;
/** World units from the hero to about the corner of a phone's screen. */
const VIEW = 20;

function survey(index) {
  const [seed, floor] = [`budget-${index >> 3}`, 1 + (index % 8)];
  const run = newDescent({ seed, firstFloor: floor });
  const footprints = run.session.scenery.solids.map(footprintOf);
  const load = { crowd: 0, masonry: 0 };
  const commands = playFloor(run, undefined, () => {
    const { tick, hero, enemies } = run.session.view;
    load.crowd = Math.max(load.crowd, enemies.length);
    if (tick % 30 !== 0) return;
    const near = footprints.filter((footprint) => distance(footprint, hero) < VIEW);
    const masonry = near.reduce((sum, { halfLength, radius }) => sum + halfLength + 3 * radius, 0);
    load.masonry = Math.max(load.masonry, masonry);
  });
  return { address: `descent=${seed}&floor=${floor}`, commands, ...load };
}

test('the most crowded and the most built-up of 200 floors are within the budgets', async ({
  game,
  page,
}) => {
  const floors = Array.from({ length: FLOORS }, (_, index) => survey(index));
  const worstBy = (load) =>
    floors.toSorted((first, second) => second[load] - first[load]).slice(0, WORST_OF_EACH);
  for (const { address, commands, crowd } of new Set([
    ...worstBy('crowd'),
    ...worstBy('masonry'),
  ])) {
    await game.open(address);
    await game.expectState('play');
    const worst = await measurePlay(page, commands.slice(0, -1), 10);
    console.log(address, JSON.stringify({ crowd, ...worst }));
    expect.soft(worst.drawCalls).toBeLessThanOrEqual(BUDGETS.drawCalls);
    expect.soft(worst.triangles).toBeLessThanOrEqual(BUDGETS.triangles);
    expect.soft(worst.compiled).toBe(0);
  }
});
