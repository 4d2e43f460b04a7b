import { clockTime } from '../../src/ui/dom.js';
import { newCampaign, playCampaign } from '../../tests/support/recordings.js';
import { BUDGETS, measurePlay, weighLoads } from './budgets.js';
import { expect } from './game.js';

/** The bot plays the campaign in Node, and the page repeats it with a frame every `stride` ticks. */
export async function expectCampaignWithinBudgets(game, stride) {
  const { page } = game;
  const campaign = newCampaign();
  const loaded = weighLoads(page);

  await game.open();
  await page.waitForLoadState('networkidle');
  expect(await loaded()).toBeLessThanOrEqual(BUDGETS.loadedBytes);
  const stages = playCampaign(campaign);
  expect(campaign.session.view.outcome).toBe('won');
  for (const commands of stages) {
    await game.expectState('play');
    const worst = await measurePlay(page, commands.slice(0, -1), stride);
    expect(worst.drawCalls).toBeLessThanOrEqual(BUDGETS.drawCalls);
    expect(worst.triangles).toBeLessThanOrEqual(BUDGETS.triangles);
    expect(worst.compiled).toBe(0);
    await game.play(commands.slice(-1));
    if (commands === stages.at(-1)) await game.step(150);
    await expect(page.locator('[data-field=summary-time]')).toHaveText(
      clockTime(commands.length / 60),
    );
    await game.passSummary();
  }
  await game.expectState('victory');
  expect(await game.hash()).toBe(campaign.session.hash());
  const { ticks, kills, explored } = campaign.tally();
  expect(ticks).toBe(stages.flat().length);
  expect(kills).toBeGreaterThan(100);
  expect(explored).toBeGreaterThan(0.8);
  await expect(page.locator('[data-menu=victory] dd')).toHaveText([
    clockTime(ticks / 60),
    `${kills}`,
    '0 of 4',
    `${Math.floor(explored * 100)}%`,
  ]);
}
