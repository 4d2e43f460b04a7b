import { byId } from '../../ui/dom.js';
import { CampaignGame } from '../games/campaign-game.js';
import { exportRun } from '../games/runs.js';
import type { ScreenMaker } from '../screen.js';

export const settings: ScreenMaker<'settings'> = (app) => {
  const { screens, difficultyRow, autosave } = app;
  const campaign = screens.game instanceof CampaignGame ? screens.game.campaign : undefined;
  if (campaign) difficultyRow.edit(campaign.session, () => void autosave.save());
  return {
    actions: {
      keys: () => screens.open('keys', undefined),
      export: () => exportRun(app, campaign?.canBeSaved ? campaign : undefined),
      import: () => byId('save-picker').click(),
    },
  };
};
