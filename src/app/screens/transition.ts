import type { Session } from '../../session/session.js';
import { byId, fill } from '../../ui/dom.js';
import { themeOf } from '../../view/themes.js';
import type { App } from '../app.js';
import type { Screen, ScreenMaker } from '../screen.js';
import type { Stage } from '../stage.js';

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

/** A card with the next stage's name. Offline it cannot be left, so an attempt only pauses that stage. */
export const transition: ScreenMaker<'transition'> = (app, { session, kicker, actions }) => ({
  theme: themeOf(session.scenery),
  actions: actions ?? { quit: () => app.interruptions.interrupt() },
  onShow() {
    fill('next-kicker', kicker);
    fill('next-name', session.scenery.name);
  },
});

/** Builds a stage behind its card. Returns undefined if another screen has come meanwhile. */
export async function loadBehindCard(
  { screens, presenter }: App,
  session: Session,
  kicker: string,
  actions?: Screen['actions'],
): Promise<Stage | undefined> {
  screens.go('transition', { session, kicker, actions });
  const card = screens.current;
  const shown = wait(TRANSITION_MS);
  await precompute(session);
  await wait(PAINT_MS);
  if (screens.current !== card) return undefined;
  const stage = presenter.load(session);
  await shown;
  return screens.current === card ? stage : undefined;
}
