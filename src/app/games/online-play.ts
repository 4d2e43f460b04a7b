import { sanitizeName, type ClientRequest, type LobbyState } from '../../net/wire/messages.js';
import { ENDINGS, MISSED_END, RECONNECTING, WAITING } from './online-words.js';
import type { App } from '../app.js';
import { loadBehindCard } from '../screens/transition.js';
import { SkirmishGame } from './skirmish-game.js';
import { LobbyScreen, nameOfSeat } from '../../ui/menus/lobby.js';
import { OnlineSession } from '../../net/client/online-session.js';
import { RoomLink } from '../../net/client/room-link.js';
import { defaultTuning } from '../../content/tuning.js';
import { fill } from '../../ui/dom.js';
import { hasCoarsePointer } from '../../input/controls.js';
import { loadIdentity, newRoomCode, storeName } from './online-identity.js';

/** Corrections are summed up over this many frames: five seconds. */
const CORRECTION_FRAMES = 100;

/** A match of the room. It has a `game` once its stage is built. */
interface Match {
  id: string;
  seat: number;
  session: OnlineSession;
  game?: SkirmishGame;
}

/** One room at a time, from its lobby through its matches. It is loaded on demand. */
class OnlinePlay {
  private readonly identity = { ...loadIdentity(), code: '' };
  private readonly screen = new LobbyScreen((request) => this.ask(request));
  private link: RoomLink | undefined;
  private lobby: LobbyState | undefined;
  private match: Match | undefined;
  private readonly exit = {
    label: 'Leave the room',
    leave: () => {
      this.leave();
      this.app.screens.go('title', undefined);
    },
  };
  private hasDropped = false;
  private corrections: number[] = [];

  constructor(private readonly app: App) {}

  /** With no code, it makes a new room. */
  join(code = newRoomCode()): void {
    this.leave();
    this.identity.code = code;
    this.screen.begin(code, new URL(`?room=${code}`, location.href).href);
    setRoomInAddress(code);
    document.body.classList.add('online');
    this.link = new RoomLink(location.href, this.identity, {
      onLobby: (lobby) => this.takeLobby(lobby),
      onFrame: (bytes) => this.takeFrame(bytes),
      onStats: () => this.report(),
      onDrop: () => {
        this.hasDropped = true;
        if (this.match) this.match.session.isLive = false;
        fill('link-status', RECONNECTING);
      },
      onEnd: (ending) => {
        this.leave();
        this.app.screens.go('title', undefined, { notice: ENDINGS[ending], isSudden: true });
      },
    });
  }

  /** From a result, back to the lobby, and ready. */
  private rematch(): void {
    this.showLobby();
    this.ask({ type: 'ready', isReady: true });
  }

  leave(): void {
    if (!this.link) return;
    this.link.leave();
    this.link = this.lobby = this.match = undefined;
    this.hasDropped = false;
    setRoomInAddress(undefined);
    document.body.classList.remove('online');
    fill('link-status', '');
    this.report();
  }

  private ask(request: ClientRequest): void {
    if (request.type === 'name') storeName((this.identity.name = sanitizeName(request.name)));
    this.link?.send(request);
  }

  private showLobby(notice = ''): void {
    this.match = undefined;
    this.app.screens.go('lobby', this.exit, { notice, isSudden: notice !== '' });
  }

  private takeLobby(lobby: LobbyState): void {
    const { match, hasDropped } = this;
    const { screens } = this.app;
    this.lobby = lobby;
    this.hasDropped = false;
    this.screen.show(lobby);
    this.report();
    if (hasDropped) fill('link-status', '');
    if (lobby.match && (lobby.match !== match?.id || lobby.you !== match.seat))
      void this.buildStage(lobby);
    else if (lobby.match && hasDropped && match?.game) match.session.enter(match.id);
    else if (!lobby.match && match && screens.name !== 'result' && !match.session.isLive)
      this.showLobby(MISSED_END);
    else if (screens.name === 'connecting') this.showLobby();
    if (lobby.match) this.nameSeats(lobby);
  }

  private nameSeats(lobby: LobbyState): void {
    this.match?.session.scenery.field?.roster.forEach(
      (seat, index) => (seat.name = nameOfSeat(lobby, index)),
    );
  }

  private async buildStage(lobby: LobbyState): Promise<void> {
    const tuning = defaultTuning(hasCoarsePointer());
    const session = new OnlineSession(lobby.squadSize, lobby.you, tuning, (request) =>
      this.ask(request),
    );
    const match: Match = { id: lobby.match, seat: lobby.you, session };
    this.match = match;
    const stage = await loadBehindCard(this.app, session, 'Online skirmish');
    if (!stage) return;
    match.game = new SkirmishGame(this.app, stage, this.exit, () => this.rematch());
    fill('next-kicker', WAITING);
    if (!this.hasDropped) session.enter(match.id);
  }

  private takeFrame(bytes: Uint8Array): void {
    const { screens, interruptions } = this.app;
    if (!this.match?.game) return;
    const { session, game } = this.match;
    const wasLive = session.isLive;
    session.receive(bytes);
    this.corrections.push(session.prediction.correction);
    if (this.corrections.length > CORRECTION_FRAMES) this.corrections.shift();
    if (!wasLive) game.stage.showAfresh();
    if (screens.name === 'transition') interruptions.beginPlay(game);
  }

  private report(): void {
    const { link, lobby, corrections } = this;
    const mean = corrections.reduce((sum, size) => sum + size, 0) / corrections.length || 0;
    this.app.telemetry.reportRoom(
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

/** The lobby's controls can be wired only once, so one of these serves every room. */
let online: OnlinePlay | undefined;

/** With no code, it makes a new room. Returns a function that leaves the room. */
export function joinRoom(app: App, code?: string): () => void {
  const room = (online ??= new OnlinePlay(app));
  room.join(code);
  return () => room.leave();
}

/** So that a reload comes back to the room, and one after leaving does not. */
function setRoomInAddress(code: string | undefined): void {
  const address = new URL(location.href);
  if (code) address.searchParams.set('room', code);
  else address.searchParams.delete('room');
  history.replaceState(history.state, '', address);
}
