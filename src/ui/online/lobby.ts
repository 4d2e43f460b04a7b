import { DIFFICULTIES, type Difficulty } from '../../content/match.js';
import {
  ONLINE,
  ONLINE_SQUAD_SIZES,
  teamOfSeat,
  type ClientRequest,
  type LobbyState,
  type SeatState,
} from '../../net/wire/messages.js';
import { NAME_LENGTH, sanitizeName } from '../../net/wire/names.js';
import { byId } from '../dom.js';
import { offerChoices, showRow } from '../menus/choices.js';
import { copyInvite } from './invite.js';
import { sentenceOf } from './notices.js';
import { awaitedIn, rematchersIn, saying, statusOf } from './room-news.js';
import { SeatRow } from './seat-row.js';

const CHOICES = 'lobby-choices';

/** The lobby's controls. They ask the host for each change, and the host's next lobby has the last word. */
export class LobbyMenu {
  private lobby: LobbyState | undefined;
  private readonly setup = { squadSize: ONLINE_SQUAD_SIZES[0], difficulty: 'normal' as Difficulty };
  private readonly nameField = byId('player-name') as HTMLInputElement;
  private readonly rows: SeatRow[];
  private readonly showSetup: () => void;

  constructor(
    private readonly ask: (request: ClientRequest) => void,
    onRemove: (player: SeatState) => void,
  ) {
    const { nameField, setup } = this;
    this.rows = Array.from({ length: ONLINE.seats }, (_, seat) => new SeatRow(seat, onRemove));
    this.showSetup = offerChoices(
      CHOICES,
      {
        squadSize: {
          label: 'Squads',
          options: ONLINE_SQUAD_SIZES.map((size) => [size, `${size} each`]),
        },
        difficulty: { label: 'Bots', options: DIFFICULTIES.map((name) => [name, name]) },
      },
      setup,
      () => this.request({ type: 'setup', ...setup }),
    );
    nameField.maxLength = NAME_LENGTH;
    nameField.addEventListener('input', () => ask({ type: 'name', name: nameField.value }));
    nameField.addEventListener('blur', () => this.draw());
    for (const field of document.querySelectorAll<HTMLElement>('[data-takes-escape]'))
      field.addEventListener('keydown', (event) => this.leaveField(event));
    const onClick = (id: string, act: (lobby: LobbyState) => void) =>
      byId(id).addEventListener('click', () => this.lobby && act(this.lobby));
    onClick('ready', () => this.request({ type: 'ready', isReady: !this.me?.isReady }));
    onClick('lock-room', ({ isLocked }) => this.request({ type: 'lock', isLocked: !isLocked }));
    onClick('change-side', ({ you }) => ask({ type: 'team', team: teamOfSeat(you) === 0 ? 1 : 0 }));
    onClick('begin-now', () => ask({ type: 'begin' }));
    onClick('copy-invite', () => void copyInvite());
  }

  private get me() {
    return this.lobby?.seats[this.lobby.you];
  }

  show(lobby: LobbyState): void {
    this.lobby = structuredClone(lobby);
    this.draw();
  }

  /** Shows the change at once, since during a reconnection the host's answer is seconds away. */
  request(request: Extract<ClientRequest, { type: 'ready' | 'lock' | 'setup' }>): void {
    const { lobby, me } = this;
    this.ask(request);
    if (!lobby || !me) return;
    if (request.type === 'lock') lobby.isLocked = request.isLocked;
    else me.isReady = request.type === 'ready' && request.isReady;
    Object.assign(lobby, this.setup);
    this.draw();
  }

  /** Escape in a field, or Enter after a name, ends the typing. It neither leaves nor presses Ready. */
  private leaveField(event: KeyboardEvent): void {
    const { key, target, isComposing } = event;
    const isDone = key === 'Escape' || (key === 'Enter' && target === this.nameField);
    if (!isDone || isComposing) return;
    event.preventDefault();
    byId(this.lobby?.match ? 'close-lobby' : 'ready').focus();
  }

  private draw(): void {
    const { lobby, me, nameField } = this;
    if (!lobby || !me) return;
    const focused = document.activeElement;
    for (const row of this.rows) row.show(lobby);
    if (focused !== nameField) nameField.value = me.name;
    Object.assign(this.setup, { squadSize: lobby.squadSize, difficulty: lobby.difficulty });
    this.showSetup();
    this.drawButtons(lobby, me);
    const status = this.isNameTaken(me)
      ? saying(`That name is taken, so you are ${me.name}.`)
      : statusOf(lobby);
    byId('lobby-status').replaceChildren(sentenceOf(status));
    byId('rematchers').replaceChildren(sentenceOf(rematchersIn(lobby)));
    // Keys and a pad would otherwise have to start again from the top.
    if (focused?.matches('[data-menu=lobby] button:is([hidden], :disabled)')) byId('ready').focus();
  }

  /** The host has put a number after what is being typed. */
  private isNameTaken({ name }: SeatState): boolean {
    const typed = sanitizeName(this.nameField.value);
    return (
      typed !== '' && typed !== name && / \d$/.test(name) && typed.startsWith(name.slice(0, -2))
    );
  }

  private drawButtons(lobby: LobbyState, me: SeatState): void {
    const rivals = lobby.seats.filter((_, seat) => teamOfSeat(seat) !== teamOfSeat(lobby.you));
    byId(CHOICES).parentElement?.classList.toggle('in-match', lobby.match !== '');
    byId('ready').textContent = me.isReady ? 'Not ready' : 'Ready';
    byId('change-side').toggleAttribute('disabled', rivals.every(Boolean));
    // One takes the other's place, so that no button moves.
    const isWaiting = awaitedIn(lobby).length > 0;
    byId('begin-now').hidden = !isWaiting;
    byId('change-side').hidden = isWaiting;
    byId('lock-room').toggleAttribute('disabled', !me.isOwner);
    showRow(byId('lock-room'), 'Room', lobby.isLocked ? 'locked' : 'open');
  }
}
