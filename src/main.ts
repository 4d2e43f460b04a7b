import { createApp } from './app/create-app.js';
import { CampaignGame } from './app/games/campaign-game.js';
import { addressedCampaign } from './app/games/runs.js';
import { openLab } from './app/screens/lab.js';
import { prepareTestHooks } from './app/test-hooks.js';
import { byId } from './ui/dom.js';
import { mountMarkup } from './ui/markup.js';
import { showUnsupported } from './ui/menus/menus.js';
import { Display } from './view/display.js';

/** Opens what the address names. */
async function start(display: Display): Promise<void> {
  const app = createApp(display);
  const { screens, presenter, loop } = app;
  const { opens, room, problem, isTest } = app.address;
  const publishHooks = isTest ? prepareTestHooks(app) : undefined;
  if (opens === 'title') screens.go('title', undefined, { notice: problem });
  else if (opens === 'room') screens.go('connecting', { code: room });
  else if (opens === 'lab') await openLab(app);
  else if (opens === 'descent') await app.descent.open('openAddress');
  else {
    const campaign = addressedCampaign(app);
    screens.go(opens, new CampaignGame(app, campaign, presenter.load(campaign.session)));
  }
  // A room has its hooks once its stage is built.
  if (opens !== 'room') publishHooks?.();
  loop.start();
}

mountMarkup();
const display = Display.open(byId('game') as HTMLCanvasElement);
if (display) void start(display);
else showUnsupported();
