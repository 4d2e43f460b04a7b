// How runs begin: new, continued, imported, or opened by an address. And how they are exported.
import { STAGES } from '../../content/stages/campaign.js';
import type { Difficulty } from '../../content/match.js';
import { Campaign, type CampaignStart } from '../../session/campaign.js';
import { packParts, unpackParts } from '../../saves/save-file.js';
import { SaveError } from '../../saves/save-format.js';
import { download } from '../../ui/dom.js';
import { seedOf } from '../address.js';
import type { App } from '../app.js';
import { DESCENT_NOT_LOADED } from '../descent-loader.js';
import { playCampaign } from './campaign-game.js';

const REPLACES_RUN =
  'It replaces your saved run. To keep a copy, export it from the settings first.';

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

/** A file may hold the campaign, the Descent or both. What it does not hold is left as it is. */
export async function importRun(app: App, file: File): Promise<void> {
  try {
    const { save, descent } = await unpackParts(file);
    const mode = descent === undefined ? undefined : await app.descent.load();
    if (descent !== undefined && !mode) throw new SaveError(DESCENT_NOT_LOADED);
    const { warnings = [], apply } = mode?.planImport(descent) ?? {};
    if (!save && !apply) throw new SaveError(warnings.join(' ') || 'It holds no run.');
    await replaceRun(app, save, 'Import this save?', warnings, apply);
  } catch (error) {
    refuse(app, 'That file cannot be imported.', error);
  }
}

/** The campaign in hand if it is given, and else this tab's latest, as it is. The Descent goes too. */
export async function exportRun(app: App, inHand?: Campaign): Promise<void> {
  const { autosave, menus, descent } = app;
  const save = inHand?.save() ?? (await autosave.peek());
  const { part, notes } = descent.mayHaveData
    ? ((await descent.load())?.exportPart() ?? { notes: [DESCENT_NOT_LOADED] })
    : { notes: [] };
  if (save || part) download('duskward-save.json.gz', await packParts(save, part));
  else notes.push('There is no run to export yet.');
  menus.tell(notes.join(' '));
}

function refuse({ menus }: App, what: string, error: unknown): void {
  const cause = error instanceof SaveError ? error.message : 'It could not be read.';
  menus.tell(`${what} ${cause} Nothing was changed.`);
}

/** Asks first, if there is a run to lose or any other warning. `alsoDo` is the rest of an import. */
async function replaceRun(
  app: App,
  start: CampaignStart | undefined,
  question: string,
  warnings: string[] = [],
  alsoDo = () => {},
): Promise<void> {
  const { screens, autosave } = app;
  const asker = screens.current;
  const onAgree = async () => {
    alsoDo();
    if (!start) return screens.go('title', undefined, { notice: 'The file is imported.' });
    await autosave.clearWay();
    await begin(app, start, false);
  };
  const losesRun = start !== undefined && (await autosave.hasRun());
  if (!losesRun && warnings.length === 0) return onAgree();
  // A second click may have come while storage was being read.
  if (screens.current !== asker) return;
  screens.open('confirm', {
    question,
    loss: (losesRun ? [REPLACES_RUN, ...warnings] : warnings).join(' '),
    agree: losesRun ? 'Replace my run' : 'Import',
    onAgree,
  });
}

async function begin(app: App, start: CampaignStart, isStored: boolean): Promise<void> {
  // A second click may have come while storage was being read.
  if (app.screens.name === 'transition') return;
  const campaign = new Campaign(STAGES, app.tuning, start);
  app.descent.mode?.autosave.putAway();
  app.autosave.keep(campaign, isStored);
  app.hud.forgetLessons();
  await playCampaign(app, campaign);
}
