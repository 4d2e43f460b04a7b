import type { Screen, ScreenTable } from './screen.js';
import { confirm } from './screens/confirm.js';
import { connecting } from './screens/connecting.js';
import { death } from './screens/death.js';
import { difficulty } from './screens/difficulty.js';
import { inventory } from './screens/inventory.js';
import { keys } from './screens/keys.js';
import { lab } from './screens/lab.js';
import { map } from './screens/map.js';
import { muster } from './screens/muster.js';
import { pause } from './screens/pause.js';
import { play } from './screens/play.js';
import { review } from './screens/review.js';
import { settings } from './screens/settings.js';
import { summary } from './screens/summary.js';
import { title } from './screens/title.js';
import { transition } from './screens/transition.js';
import { victory } from './screens/victory.js';

const readyMade = (_: unknown, screen: Screen) => screen;

export const SCREENS: ScreenTable = {
  confirm,
  connecting,
  death,
  descent: readyMade,
  difficulty,
  inventory,
  invite: readyMade,
  keys,
  lab,
  lobby: readyMade,
  map,
  muster,
  pause,
  play,
  recap: readyMade,
  relics: readyMade,
  result: readyMade,
  review,
  settings,
  summary,
  title,
  transition,
  trouble: readyMade,
  victory,
};
