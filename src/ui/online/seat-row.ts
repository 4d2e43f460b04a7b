import { teamOfSeat, type LobbyState, type SeatState } from '../../net/wire/messages.js';
import { byId } from '../dom.js';

function statusOf(player: SeatState, isInMatch: boolean): string {
  if (!player.isConnected || player.hasStandIn) return 'away';
  if (isInMatch) return 'playing';
  if (player.isReady) return '✓ ready';
  return player.isOnResult ? 'on the result' : 'not ready';
}

/** A seat's row in the lobby. It is changed in place, so that its button keeps the focus. */
export class SeatRow {
  private readonly row = document.createElement('li');
  private readonly name = document.createElement('bdi');
  private readonly status = document.createElement('small');
  private readonly remove = document.createElement('button');
  private player: SeatState | null = null;

  constructor(
    private readonly seat: number,
    onRemove: (player: SeatState) => void,
  ) {
    this.remove.addEventListener('click', () => this.player && onRemove(this.player));
    this.row.append(this.name, this.status, this.remove);
    byId(`side-${teamOfSeat(seat)}`).append(this.row);
  }

  show({ seats, you, match }: LobbyState): void {
    const { row, remove, seat } = this;
    const player = (this.player = seats[seat]);
    this.name.textContent = player?.name ?? 'Bot';
    this.status.textContent = player && statusOf(player, match !== '');
    row.classList.toggle('you', seat === you);
    row.classList.toggle('bot', !player);
    row.classList.toggle('owner', player?.isOwner ?? false);
    row.classList.toggle('ready', player?.isConnected === true && player.isReady);
    remove.hidden = !player || seat === you || !seats[you]?.isOwner;
    remove.ariaLabel = remove.title = `Remove ${player?.name}`;
  }
}
