import { clockTime } from '../src/ui/dom.js';
import { newCampaign, playCampaign } from '../tests/support/recordings.js';
import { BUDGETS, measurePlay, weighLoads } from './support/budgets.js';
import { expect, test } from './support/game.js';

test.use({ fogOfWar: true });

test('the bot’s commands finish the campaign within the budgets, with the hash that they give in Node', async ({
  game,
  page,
}) => {
  test.slow();
  const campaign = newCampaign();
  const loaded = weighLoads(page);

  await game.open();
  await page.waitForLoadState('networkidle');
  expect(await loaded()).toBeLessThanOrEqual(BUDGETS.loadedBytes);
  for (const commands of playCampaign(campaign)) {
    await game.expectState('play');
    const worst = await measurePlay(page, commands.slice(0, -1));
    expect(worst.drawCalls).toBeLessThanOrEqual(BUDGETS.drawCalls);
    expect(worst.triangles).toBeLessThanOrEqual(BUDGETS.triangles);
    expect(worst.compiled).toBe(0);
    await game.play(commands.slice(-1));
  }
  await game.step(150);
  await game.expectState('victory');
  expect(await game.hash()).toBe(campaign.session.hash());
  const { ticks, kills, explored } = campaign.tally();
  await expect(page.locator('[data-menu=victory] dd')).toHaveText([
    clockTime(ticks / 60),
    `${kills}`,
    '0 of 4',
    `${Math.floor(explored * 100)}%`,
  ]);
});
