import { tidyName, type ClientRequest, type LobbyState } from '../protocol/online/messages.js';
import { ENDINGS, MISSED_END, RECONNECTING, WAITING } from './online-words.js';
import { Game } from './game.js';
import { LobbyScreen, nameOfSeat } from '../ui/lobby.js';
import { OnlineSession } from '../session/online/online-session.js';
import { RoomLink } from '../session/online/room-link.js';
import { defaultTuning } from '../protocol/tuning.js';
import { fill } from '../ui/dom.js';
import { hasCoarsePointer } from '../input/controls.js';
import { loadIdentity, newRoomCode, storeName } from './online-identity.js';
import { raiseCurtain } from './curtain.js';

/** Corrections are summed up over this many frames: five seconds. */
const CORRECTION_FRAMES = 100;

export interface OnlineListener {
  /** The stage is built and frames are coming. */
  onReady(): void;
  /** The room is left, for this reason. */
  onEnd(notice: string): void;
}

/** One room at a time, from its lobby through its matches. It is loaded on demand. */
export class OnlinePlay {
  private readonly identity = { ...loadIdentity(), code: '' };
  private readonly screen = new LobbyScreen((request) => this.ask(request));
  private link: RoomLink | undefined;
  private lobby: LobbyState | undefined;
  /** The match whose stage is built, or is being built. */
  private match: { id: string; seat: number; session: OnlineSession; isBuilt: boolean } | undefined;
  private hasDropped = false;
  private corrections: number[] = [];

  constructor(
    private readonly game: Game,
    private readonly listener: OnlineListener,
  ) {}

  /** With no code, it makes a new room. */
  join(code = newRoomCode()): void {
    this.leave();
    this.identity.code = code;
    this.screen.begin(code, new URL(`?room=${code}`, location.href).href);
    setRoomInAddress(code);
    document.body.classList.add('online');
    fill('quit', 'Leave the room');
    this.game.unload();
    this.game.enter('connecting');
    this.link = new RoomLink(location.href, this.identity, {
      onLobby: (lobby) => this.takeLobby(lobby),
      onFrame: (bytes) => this.takeFrame(bytes),
      onBeat: () => this.report(),
      onDrop: () => {
        this.hasDropped = true;
        if (this.match) this.match.session.isLive = false;
        fill('link-status', RECONNECTING);
      },
      onEnd: (ending) => {
        this.leave();
        this.listener.onEnd(ENDINGS[ending]);
      },
    });
  }

  get isInRoom(): boolean {
    return this.link !== undefined;
  }

  /** From a result, back to the lobby, and ready. */
  rematch(): void {
    this.showLobby();
    this.ask({ type: 'ready', isReady: true });
  }

  leave(): void {
    if (!this.link) return;
    this.link.leave();
    this.link = this.lobby = this.match = undefined;
    this.hasDropped = false;
    this.game.unload();
    setRoomInAddress(undefined);
    document.body.classList.remove('online');
    fill('quit', 'Quit to title');
    fill('link-status', '');
    this.report();
  }

  private ask(request: ClientRequest): void {
    if (request.type === 'name') storeName((this.identity.name = tidyName(request.name)));
    this.link?.send(request);
  }

  private showLobby(notice = ''): void {
    this.match = undefined;
    this.game.unload();
    if (notice) this.game.breakIn('lobby', notice);
    else this.game.enter('lobby');
  }

  private takeLobby(lobby: LobbyState): void {
    const { game, match, hasDropped } = this;
    this.lobby = lobby;
    this.hasDropped = false;
    this.screen.show(lobby);
    this.report();
    if (hasDropped) fill('link-status', '');
    if (lobby.match && (lobby.match !== match?.id || lobby.you !== match.seat))
      void this.buildStage(lobby);
    else if (lobby.match && hasDropped && match?.isBuilt) match.session.enter(match.id);
    else if (!lobby.match && match && game.state !== 'result' && !match.session.isLive)
      this.showLobby(MISSED_END);
    else if (game.state === 'connecting') this.showLobby();
    if (lobby.match) this.nameSeats(lobby);
  }

  private nameSeats(lobby: LobbyState): void {
    this.match?.session.scenery.field?.roster.forEach(
      (seat, index) => (seat.name = nameOfSeat(lobby, index)),
    );
  }

  private async buildStage(lobby: LobbyState): Promise<void> {
    const { game } = this;
    const tuning = defaultTuning(hasCoarsePointer());
    const session = new OnlineSession(lobby.squadSize, lobby.you, tuning, (request) =>
      this.ask(request),
    );
    const match = { id: lobby.match, seat: lobby.you, session, isBuilt: false };
    this.match = match;
    game.unload();
    await raiseCurtain(game, session, 'Online skirmish', () => this.match === match);
    if (this.match !== match) return;
    match.isBuilt = true;
    fill('next-kicker', WAITING);
    if (!this.hasDropped) session.enter(match.id);
  }

  private takeFrame(bytes: Uint8Array): void {
    const { game } = this;
    const session = this.match?.session;
    if (!session) return;
    const wasLive = session.isLive;
    session.receive(bytes);
    this.corrections.push(session.prediction.correction);
    if (this.corrections.length > CORRECTION_FRAMES) this.corrections.shift();
    if (!wasLive) game.stage?.showAfresh();
    if (game.state === 'transition') this.listener.onReady();
  }

  private report(): void {
    const { link, lobby, corrections } = this;
    const mean = corrections.reduce((sum, size) => sum + size, 0) / corrections.length || 0;
    this.game.parts.telemetry.reportRoom(
      link &&
        lobby && {
          players: lobby.seats.filter((seat) => seat?.isConnected).length,
          roundTripMs: Math.round(link.roundTripMs),
          bytesPerSecond: Math.round(link.bytesPerSecond),
          meanCorrection: mean.toFixed(3),
          worstCorrection: Math.max(0, ...corrections).toFixed(3),
        },
    );
  }
}

/** So that a reload comes back to the room, and one after leaving does not. */
function setRoomInAddress(code: string | undefined): void {
  const address = new URL(location.href);
  if (code) address.searchParams.set('room', code);
  else address.searchParams.delete('room');
  history.replaceState(history.state, '', address);
}
