// How runs begin: new, continued, imported, or opened by an address. And how they are exported.
import { STAGES } from '../../content/stages/campaign.js';
import type { Difficulty } from '../../content/match.js';
import { Campaign, type CampaignStart } from '../../session/campaign.js';
import { packSave, unpackSave } from '../../saves/save-file.js';
import { SaveError } from '../../saves/save-format.js';
import { download } from '../../ui/dom.js';
import { seedOf } from '../address.js';
import type { App } from '../app.js';
import { playCampaign } from './campaign-game.js';

/** It is never stored. */
export function addressedCampaign({ address, tuning }: App): Campaign {
  const stage = STAGES[address.stage - 1].scenery.id;
  return new Campaign(STAGES, tuning, { seed: seedOf(address), stage });
}

export function beginNewRun(app: App, difficulty: Difficulty): Promise<void> {
  const start = { seed: seedOf(app.address), stage: STAGES[0].scenery.id, difficulty };
  return replaceRun(app, start, 'Start a new game?');
}

export async function continueRun(app: App): Promise<void> {
  const onAgree = async () => {
    try {
      await begin(app, await app.autosave.take(), true);
    } catch (error) {
      refuse(app, 'The stored run cannot be opened.', error);
    }
  };
  if (!app.autosave.hasConflict) return onAgree();
  app.screens.open('confirm', {
    question: 'Go on with the other tab’s run?',
    loss: 'The run that you played in this tab is not saved, and will be lost.',
    agree: 'Drop this tab’s run',
    onAgree,
  });
}

export async function importRun(app: App, file: File): Promise<void> {
  try {
    await replaceRun(app, await unpackSave(file), 'Import this save?');
  } catch (error) {
    refuse(app, 'That file cannot be imported.', error);
  }
}

/** The run in hand if it is given, and else this tab's latest, as it is. */
export async function exportRun({ autosave, menus }: App, inHand?: Campaign): Promise<void> {
  const save = inHand?.save() ?? (await autosave.peek());
  if (save) download('duskward-save.json.gz', await packSave(save));
  else menus.tell('There is no run to export yet.');
}

function refuse({ menus }: App, what: string, error: unknown): void {
  const cause = error instanceof SaveError ? error.message : 'It could not be read.';
  menus.tell(`${what} ${cause} Nothing was changed.`);
}

/** Asks first, if there is a run to lose. */
async function replaceRun(app: App, start: CampaignStart, question: string): Promise<void> {
  const { screens, autosave } = app;
  const asker = screens.current;
  const onAgree = async () => {
    await autosave.clearWay();
    await begin(app, start, false);
  };
  if (!(await autosave.hasRun())) return onAgree();
  // A second click may have come while storage was being read.
  if (screens.current !== asker) return;
  screens.open('confirm', {
    question,
    loss: 'It replaces your saved run. To keep a copy, export it from the settings first.',
    agree: 'Replace my run',
    onAgree,
  });
}

async function begin(app: App, start: CampaignStart, isStored: boolean): Promise<void> {
  // A second click may have come while storage was being read.
  if (app.screens.name === 'transition') return;
  const campaign = new Campaign(STAGES, app.tuning, start);
  app.autosave.keep(campaign, isStored);
  app.hud.forgetLessons();
  await playCampaign(app, campaign);
}
