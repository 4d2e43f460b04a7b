import { byId, fill } from '../../ui/dom.js';
import type { App } from '../app.js';
import type { Screen } from '../screen.js';
import { type Trouble, TROUBLES, type WayOn } from './troubles.js';

/** What the screen's buttons do. `back` gives the room up. */
type Ways = Record<Exclude<WayOn, 'retry' | 'reload'> | 'back', () => void>;

/** `hasRoom` is false if the player asked for a new room, and got none. */
export function troubleScreen(app: App, trouble: Trouble, hasRoom: boolean, ways: Ways): Screen {
  const offered: string[] = trouble.ways.map((way) =>
    way === 'rejoin' && !hasRoom ? 'retry' : way,
  );
  return {
    actions: { ...ways, retry: ways.rejoin, reload: () => location.reload() },
    // Else the service worker would answer each reload with the same old version.
    takesUpdates: trouble === TROUBLES.version,
    onShow() {
      fill('trouble', trouble.heading);
      fill('trouble-cause', trouble.cause);
      fill('trouble-step', trouble.step);
      byId('how-to-host').hidden = trouble !== TROUBLES.noHost;
      byId('trouble-room').hidden = !hasRoom;
      byId('trouble-join').hidden = !trouble.takesCode;
      const buttons = [...byId('ways-on').querySelectorAll('button')];
      for (const button of buttons)
        button.hidden = ![...offered, 'back'].includes(button.dataset.action ?? '');
      buttons.find(({ hidden }) => !hidden)?.focus({ preventScroll: true });
      app.updates.takeIfIdle();
    },
  };
}
