import { ALL_EXPLORED, type StageTally } from '../../session/tally.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { byId, clockTime, fill } from '../../ui/dom.js';
import type { Theme } from '../../world/level.js';
import type { Exit } from '../games/game.js';
import type { ScreenMaker } from '../screen.js';

export interface Summary {
  tally: StageTally;
  theme: Theme;
  exit: Exit;
  /** Shows the next stage, or the ending. */
  goOn: () => void | Promise<void>;
}

const percent = (share: number) => `${Math.floor(share * 100)}%`;

function showTally({ name, ticks, alarms, kills, explored, marks }: StageTally): void {
  fill('summary-name', name);
  fill('summary-time', clockTime(ticks / TICKS_PER_SECOND));
  fill('summary-alarms', alarms ?? 'Not counted');
  fill('summary-kills', kills);
  fill('summary-explored', percent(explored));
  fill('all-explored', percent(ALL_EXPLORED));
  for (const [mark, isEarned] of Object.entries(marks)) {
    byId(`mark-${mark}`).classList.toggle('spent', !isEarned);
    fill(mark, isEarned ? 'Earned' : 'Not earned');
  }
}

/** The card after a stage. */
export const summary: ScreenMaker<'summary'> = (_, { tally, theme, exit, goOn }) => ({
  theme,
  actions: { next: goOn, quit: () => exit.leave() },
  onShow() {
    fill('quit', exit.label);
    showTally(tally);
  },
});
