import { fill } from '../../ui/dom.js';
import type { ScreenMaker } from '../screen.js';

/** What the player is asked before a run is lost. */
export interface Question {
  question: string;
  loss: string;
  /** The words on the button that agrees. */
  agree: string;
  onAgree(): Promise<void>;
}

export const confirm: ScreenMaker<'confirm'> = (_, asked) => ({
  actions: { agree: () => asked.onAgree() },
  onShow() {
    for (const field of ['question', 'loss', 'agree'] as const) fill(field, asked[field]);
  },
});
