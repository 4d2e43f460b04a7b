import {
  ONLINE,
  ONLINE_SQUAD_SIZES,
  teamOfSeat,
  sanitizeName,
  type ClientRequest,
  type LobbyState,
} from '../../net/wire/messages.js';
import { DIFFICULTIES, type Difficulty } from '../../content/match.js';
import { byId, fill } from '../dom.js';
import { offerChoices } from './choices.js';

/** Bots are named for their seats. */
const BOT_NAMES = ['Wick', 'Tansy', 'Corvin', 'Mordaunt', 'Sloe', 'Harrow'];

export const nameOfSeat = ({ seats }: LobbyState, seat: number) =>
  seats[seat]?.name ?? `${BOT_NAMES[seat]} (bot)`;

function seatRow(lobby: LobbyState, seat: number): HTMLElement {
  const member = lobby.seats[seat];
  const row = document.createElement('li');
  const name = Object.assign(document.createElement('bdi'), { textContent: member?.name ?? 'Bot' });
  const status = document.createElement('small');
  if (member)
    status.textContent = member.isConnected ? (member.isReady ? '✓ ready' : 'not ready') : 'away';
  row.classList.toggle('you', seat === lobby.you);
  row.classList.toggle('bot', !member);
  row.classList.toggle('ready', member?.isReady ?? false);
  row.append(name, status);
  return row;
}

/** The lobby's screen. It asks the host for each change, and shows only what the host says. */
export class LobbyScreen {
  private lobby: LobbyState | undefined;
  private readonly setup = { squadSize: ONLINE_SQUAD_SIZES[0], difficulty: 'normal' as Difficulty };
  private readonly nameField = byId('player-name') as HTMLInputElement;
  private readonly invite = byId('invite') as HTMLInputElement;
  private readonly showSetup: () => void;

  constructor(ask: (request: ClientRequest) => void) {
    const { nameField, setup } = this;
    this.showSetup = offerChoices(
      'lobby-choices',
      {
        squadSize: {
          label: 'Squads',
          options: ONLINE_SQUAD_SIZES.map((size) => [size, `${size} each`]),
        },
        difficulty: { label: 'Bots', options: DIFFICULTIES.map((name) => [name, name]) },
      },
      setup,
      () => ask({ type: 'setup', ...setup }),
    );
    nameField.maxLength = ONLINE.nameLength;
    nameField.addEventListener('input', () => ask({ type: 'name', name: nameField.value }));
    nameField.addEventListener(
      'blur',
      () => (nameField.value = sanitizeName(nameField.value) || (this.me?.name ?? '')),
    );
    byId('ready').addEventListener('click', () =>
      ask({ type: 'ready', isReady: !this.me?.isReady }),
    );
    byId('change-side').addEventListener('click', () =>
      ask({ type: 'team', team: teamOfSeat(this.lobby?.you ?? 0) === 0 ? 1 : 0 }),
    );
    byId('copy-invite').addEventListener('click', () => void this.copyInvite());
  }

  private get me() {
    return this.lobby?.seats[this.lobby.you];
  }

  begin(code: string, invite: string): void {
    fill('room-code', code);
    this.invite.value = invite;
    byId('copy-invite').textContent = 'Copy';
  }

  show(lobby: LobbyState): void {
    this.lobby = lobby;
    const seats = [...lobby.seats.keys()];
    const seatsOf = (team: number) => seats.filter((seat) => teamOfSeat(seat) === team);
    for (const team of [0, 1])
      byId(`side-${team}`).replaceChildren(...seatsOf(team).map((seat) => seatRow(lobby, seat)));
    if (document.activeElement !== this.nameField) this.nameField.value = this.me?.name ?? '';
    byId('ready').textContent = this.me?.isReady ? 'Not ready' : 'Ready';
    byId('change-side').toggleAttribute(
      'disabled',
      seatsOf(1 - teamOfSeat(lobby.you)).every((seat) => lobby.seats[seat]),
    );
    Object.assign(this.setup, { squadSize: lobby.squadSize, difficulty: lobby.difficulty });
    this.showSetup();
  }

  /** A page with no HTTPS has no clipboard, so the link is selected as well. */
  private async copyInvite(): Promise<void> {
    this.invite.select();
    try {
      await navigator.clipboard.writeText(this.invite.value);
      byId('copy-invite').textContent = 'Copied';
    } catch {
      byId('copy-invite').textContent = 'Selected';
    }
  }
}
