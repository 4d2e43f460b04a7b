import { expectCampaignWithinBudgets } from './support/campaign-replay.js';
import { test } from './support/game.js';

test.use({ fogOfWar: true });

test('the bot’s commands finish the campaign within the budgets, with the hash that they give in Node', async ({
  game,
}) => {
  test.slow();
  await expectCampaignWithinBudgets(game, 60);
});
