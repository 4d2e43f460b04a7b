import { expectCampaignWithinBudgets } from './support/campaign-replay.js';
import { test } from './support/game.js';

test.use({ fogOfWar: true });

test('the campaign is within the budgets in ten frames of every second', ({ game }) =>
  expectCampaignWithinBudgets(game, 6));
