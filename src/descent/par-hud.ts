import { TICKS_PER_SECOND } from '../protocol/command.js';
import { type Deed, type FloorTally, THOROUGH } from '../session/descent/rewards.js';
import { byId, clockTime, fill } from '../ui/dom.js';
import { percent } from './words.js';

function show(deed: Deed, text: string, isMet: boolean): void {
  fill(`par-${deed}`, text);
  byId(`par-${deed}`).classList.toggle('spent', !isMet);
}

/** How the floor stands to its three deeds. It leaves out kills, some of which may be unseen. */
export function showPar({ ticks, parTicks, alarms, explored }: FloorTally): void {
  const secondsLeft = Math.max(0, Math.ceil((parTicks - ticks) / TICKS_PER_SECOND));
  show('swift', clockTime(secondsLeft), ticks <= parTicks);
  show('unseen', 'Unseen', alarms === 0);
  show('thorough', percent(explored), explored >= THOROUGH.explored);
}
