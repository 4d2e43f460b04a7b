import { MATCH } from '../../content/match.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { byId, fill } from '../dom.js';
import './lobby.css';
import './online.css';
import screens from './online.html?raw';

const MINUTES = MATCH.ticks / TICKS_PER_SECOND / 60;
export const AIM =
  'Stand by watchtowers to take them: each scores a point a second. ' +
  `The first side to ${MATCH.winningScore.toLocaleString('en')} points wins, or the leader after ${MINUTES} minutes.`;

const NEWS = '<p class="room-news for-online" role="status"></p>';
const AIM_LINE = '<p class="aim for-online" data-field="aim"></p>';

/** What online play adds to the HUD, and to the menus that it shares with a match against bots. */
const ADDITIONS: [selector: string, where: InsertPosition, markup: string][] = [
  ['#hud', 'afterbegin', '<div id="name-tags" class="for-online" aria-hidden="true"></div>'],
  ['#link-status', 'afterend', '<p class="room-news"></p>'],
  ['#link-status', 'afterend', '<p aria-live="off" data-field="idle-warning"></p>'],
  [
    '[data-menu=result] nav',
    'beforebegin',
    '<p id="rematchers" class="for-online" role="status"></p>',
  ],
  ['[data-menu=result] nav', 'afterend', NEWS],
  [
    '[data-menu=result] [data-action=quit]',
    'beforebegin',
    '<button class="for-online" data-action="back">To the lobby</button>',
  ],
  [
    '[data-menu=pause] h2',
    'afterend',
    '<p class="for-online">The match goes on. A bot looks after your hero.</p>',
  ],
  [
    '[data-menu=pause] [data-action=quit]',
    'beforebegin',
    '<button class="for-online" data-action="room">Players and invite</button>',
  ],
  ['[data-menu=pause]', 'beforeend', AIM_LINE + NEWS],
  [
    '[data-menu=transition]',
    'beforeend',
    AIM_LINE + '<p id="card-keys" class="for-online for-keys"></p>',
  ],
  [
    '[data-menu=transition]',
    'beforeend',
    '<nav id="card-exit" class="for-online" hidden><button data-action="quit">Leave the room</button></nav>',
  ],
];

/** Call once, before anything looks for these elements. */
export function mountOnline(): void {
  byId('menus').insertAdjacentHTML('beforeend', screens);
  byId('menu-link-status').after(byId('idle-warning'));
  for (const [selector, where, markup] of ADDITIONS)
    document.querySelector(selector)?.insertAdjacentHTML(where, markup);
  byId('card-keys').append(...byId('key-strip').cloneNode(true).childNodes);
  fill('aim', AIM);
}
