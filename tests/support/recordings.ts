// Runs of stage 1, played in Node, whose commands a test or a browser can play again.
import { readFileSync } from 'node:fs';
import { GATEHOUSE } from '../../src/content/stages/gatehouse.js';
import { STAGES } from '../../src/content/stages/campaign.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { Campaign } from '../../src/session/campaign.js';
import { LocalSession } from '../../src/session/local-session.js';
import { unpackSave } from '../../src/saves/save-file.js';
import { Bot, playOut } from './players/bot.js';

export const SEED = 7;
export const seeds = (count) => Array.from({ length: count }, (_, index) => 100 + index);

export const newSession = (seed = SEED) => new LocalSession(GATEHOUSE, seed, defaultTuning());

function record(player) {
  const session = newSession();
  return { commands: playOut(session, player), session };
}

export const winningRun = () => record(new Bot(GATEHOUSE.scenery));

/** Runs north into the courtyard, and stands there. */
export const losingRun = () =>
  record({ decide: ({ tick }) => ({ ...neutralCommand(), moveZ: tick < 270 ? -1 : 0 }) });

/** The start of the winning run, up to the first tick of which `isThere(view)` holds. */
export function runUntil(isThere) {
  const session = newSession();
  const bot = new Bot(GATEHOUSE.scenery);
  const commands = [];
  while (!isThere(session.view)) {
    if (session.view.outcome !== 'playing') throw new Error('The run ended before it got there');
    commands.push(bot.decide(session.view));
    session.tick(commands.at(-1));
  }
  return { commands, session };
}

export const openCampaign = (start, levels = STAGES) =>
  new Campaign(levels, defaultTuning(), start);
export const newCampaign = (seed = SEED) => openCampaign({ seed, stage: 'gatehouse' });

/** A save that the game made while this format was its own. */
export function realSave(format) {
  const file = readFileSync(new URL(`../fixtures/save-v${format}.json.gz`, import.meta.url));
  return unpackSave(new Blob([file]));
}

/** The save in the midst of the Warden's fight, a few blows from its end. */
export async function lastStand() {
  const save = await realSave(3);
  save.stages[0].snapshot.state.enemies.find(({ kind }) => kind === 'warden').body.health = 20;
  return { ...save, difficulty: 'easy' };
}

/** The bot plays each stage in turn. Returns the commands for each. */
export function playCampaign(campaign) {
  const stages = [];
  do {
    campaign.takeStairs();
    stages.push(playOut(campaign.session, new Bot(campaign.session.scenery)));
  } while (campaign.session.view.outcome === 'left');
  return stages;
}

/** As `playCampaign`, but it tries again after a fall. Returns each stage's seconds and falls. */
export function persevere(campaign, Player = Bot, mostFalls = 12) {
  const stages = [];
  do {
    campaign.takeStairs();
    const { session } = campaign;
    const stage = { seconds: 0, falls: -1 };
    do {
      if (++stage.falls > 0) session.retry();
      // Else each try would be the last one over again.
      for (let tick = 0; tick < stage.falls * 17; tick++) session.tick(neutralCommand());
      stage.seconds += playOut(session, new Player(session.scenery), 900).length / 60;
    } while (session.view.outcome === 'dead' && stage.falls < mostFalls);
    stages.push(stage);
  } while (campaign.session.view.outcome === 'left');
  return stages;
}

/** The bot's run through each stage opened on its own, up to the tick before it ends. */
export const stageRuns = () =>
  STAGES.map(({ scenery }) => {
    const open = () => openCampaign({ seed: SEED, stage: scenery.id }).session;
    const commands = playOut(open(), new Bot(scenery)).slice(0, -1);
    const replay = open();
    for (const command of commands) replay.tick(command);
    return { name: scenery.name, commands, hash: replay.hash() };
  });
