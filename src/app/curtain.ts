import { byId, fill } from '../ui/dom.js';
import type { Game } from './game.js';
import type { Session } from '../session/session.js';

/** The stage's name is shown for at least this long. */
const TRANSITION_MS = 1400;
/** Long enough for the card to be painted before the stage is built. */
const PAINT_MS = 60;
/** Work stops this often, so that input and painting go on. */
const SLICE_MS = 8;
const CELLS_AT_ONCE = 4;

const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function precompute(session: Session): Promise<void> {
  const bar = byId('progress') as HTMLProgressElement;
  bar.hidden = !session.scenery.hasAllies;
  bar.value = 0;
  for (let share = 0; share < 1; bar.value = share) {
    await wait(0);
    const end = performance.now() + SLICE_MS;
    while (share < 1 && performance.now() < end) share = session.precompute(CELLS_AT_ONCE);
  }
}

/** Shows a card with the stage's name, and readies the stage behind it. */
export async function raiseCurtain(
  game: Game,
  session: Session,
  kicker: string,
  isWanted = () => true,
): Promise<void> {
  fill('next-kicker', kicker);
  fill('next-name', session.scenery.name);
  game.enter('transition');
  const shown = wait(TRANSITION_MS);
  await precompute(session);
  await wait(PAINT_MS);
  if (isWanted()) game.load(session);
  await shown;
}
