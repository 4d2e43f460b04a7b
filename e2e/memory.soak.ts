import { USE } from '../src/content/hero.js';
import { packSave } from '../src/saves/save-file.js';
import { Bot, playOut } from '../tests/support/players/bot.js';
import { Flailer } from '../tests/support/players/flailer.js';
import { openCampaign, SEED, winningRun } from '../tests/support/recordings.js';
import { measurePlay } from './support/budgets.js';
import { test } from './support/game.js';
import { expectFlat, holdings } from './support/holdings.js';

test.use({ fogOfWar: true });

test('geometries, textures and heap are flat over twenty stage changes', async ({ game, page }) => {
  await game.open();
  await measurePlay(page, winningRun().commands, 60);
  await game.passSummary();
  const changeStage = async (times) => {
    for (let time = 0; time < times; time++) {
      await game.expectState('play');
      await game.press('KeyE', USE.slowTicks + 40);
      // The hero goes up and down by turns, and only the way down has a card.
      if (time % 2 === 1) await game.passSummary();
      await game.expectState('transition');
    }
    await game.expectState('play');
    return holdings(game);
  };
  expectFlat('Twenty stage changes', await changeStage(4), await changeStage(20));
});

test('and over half an hour of play', async ({ game, page }) => {
  // The whole hall but for the last blow, over and over.
  const { session } = openCampaign({ seed: SEED, stage: 'wardens-hall' });
  const commands = playOut(session, new Bot(session.scenery)).slice(0, -1);
  const laps = Math.ceil((30 * 60 * 60) / commands.length);
  const save = await packSave(openCampaign({ seed: SEED, stage: 'wardens-hall' }).save());
  const file = {
    name: 'hall.json.gz',
    mimeType: 'application/gzip',
    buffer: Buffer.from(await save.arrayBuffer()),
  };

  await game.open();
  let hasRun = false;
  const play = async (times) => {
    for (let time = 0; time < times; time++) {
      await page.locator('#save-picker').setInputFiles(file);
      if (hasRun) await game.choose('Replace my run');
      hasRun = true;
      await game.expectState('transition');
      await game.expectState('play');
      await measurePlay(page, commands, 2);
    }
    return holdings(game);
  };
  // The browser goes on compiling the game's code for most of the first half hour.
  expectFlat('Half an hour', await play(laps), await play(laps));
});

test('and over half an hour in one stage, never rebuilt', async ({ game, page }) => {
  await game.open();
  const flailer = new Flailer(SEED);
  const play = async (minutes) => {
    for (let minute = 0; minute < minutes; minute++) {
      // Round and round the safe ground at the start.
      const commands = Array.from({ length: 3600 }, (_, tick) => ({
        ...flailer.decide(),
        moveZ: tick % 90 < 70 ? 1 : -1,
      }));
      await measurePlay(page, commands, 2);
      await game.expectState('play');
    }
    return holdings(game);
  };
  expectFlat('Half an hour in one stage', await play(10), await play(30));
});
