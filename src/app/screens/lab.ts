import type { Level } from '../../world/level.js';
import { Campaign } from '../../session/campaign.js';
import { seedOf } from '../address.js';
import type { App } from '../app.js';
import { playCampaign } from '../games/campaign-game.js';
import type { ScreenMaker } from '../screen.js';

const NOT_LOADED = 'The fog lab could not be loaded. Check the connection.';

/** The lab has its own controls, and asks for a frame when it needs one. */
export const lab: ScreenMaker<'lab'> = ({ display }, fogLab) => ({
  isFirst: true,
  actions: {},
  hooks: fogLab.hooks,
  isFogged: () => fogLab.isFogged,
  onShow: () => fogLab.show(),
  draw: (frame) => fogLab.draw(display.lend(), frame),
});

/** Fetches the lab, which players never download, and shows it. */
export async function openLab(app: App): Promise<void> {
  const { screens, loop, tuning, address, panels, hud } = app;
  try {
    const { FogLab } = await import('../../lab/editor/fog-lab.js');
    const exit = { label: 'Back to the lab', leave: () => screens.go('lab', fogLab) };
    const play = async (level: Level, note: string) => {
      const start = { seed: seedOf(address), stage: level.scenery.id };
      await playCampaign(app, new Campaign([level], tuning, start), 'From the lab', exit);
      if (note) hud.say(note);
    };
    const fogLab = await FogLab.open({
      tuning,
      hasClock: !address.isTest,
      drawFrame: (seconds) => screens.name === 'lab' && loop.redraw(seconds),
      play: (level, note) => void play(level, note),
    });
    panels.onTuningSettled = () => fogLab.keepTuning();
    exit.leave();
  } catch {
    screens.go('title', undefined, { notice: NOT_LOADED });
  }
}
