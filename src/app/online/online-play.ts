// Online play. This file and all that it imports are loaded on demand.
import { RoomLink, type DisconnectReason } from '../../net/client/room-link.js';
import type {
  ClientRequest,
  JoinOptions,
  LobbyState,
  MatchResult,
  SeatState,
} from '../../net/wire/messages.js';
import { sanitizeName } from '../../net/wire/names.js';
import { fill, onChange } from '../../ui/dom.js';
import { listenToCodeFields } from '../../ui/online/code-field.js';
import { showInvite } from '../../ui/online/invite.js';
import { LobbyMenu } from '../../ui/online/lobby.js';
import { AIM, mountOnline } from '../../ui/online/markup.js';
import { Notices } from '../../ui/online/notices.js';
import { newsBetween, playersIn, saying } from '../../ui/online/room-news.js';
import { changeAddress } from '../address.js';
import type { App } from '../app.js';
import type { Exit } from '../games/game.js';
import type { Screen } from '../screen.js';
import { loadIdentity, newRoomCode, newTabKey, storeName } from './identity.js';
import { fateOf, loadVisit, storeVisit, type Visit } from './last-visit.js';
import { type MatchRoom, OnlineMatch } from './online-match.js';
import { resultScreen } from './result-screen.js';
import { troubleScreen } from './trouble-screen.js';
import { reconnecting, troubleOf } from './troubles.js';

/** The explored map is also stored as the page is hidden or closed. This is for a crash, or denied storage. */
const SAVE_MS = 5000;

/** One room at a time, from its lobby through its matches. */
class OnlinePlay implements MatchRoom {
  readonly exit: Exit = { label: 'Leave the room', leave: () => this.quit() };
  private readonly options: Omit<JoinOptions, 'version'> = { ...loadIdentity(), code: '' };
  private readonly notices = new Notices(() => this.send({ type: 'stay' }));
  private readonly menu = new LobbyMenu(
    (request) => this.send(request),
    (player) => this.askToRemove(player),
  );
  private readonly showLinkStatus = onChange((status: string) => fill('link-status', status));
  private link: RoomLink | undefined;
  private lobby: LobbyState | undefined;
  private match: OnlineMatch | undefined;
  private visit = loadVisit();
  /** The page made the code up, so a new room is no surprise. */
  private isNewCode = false;
  /** The player was told that their code led to no room. */
  private doubtsCode = false;
  private hasDropped = false;
  private hasSeenAim = false;
  /** What a player who comes into a match is told, once its card has gone. */
  private briefing: string[] = [];
  /** The match whose result has been shown since the room was joined. */
  private shownResult = '';

  constructor(private readonly app: App) {
    listenToCodeFields((code) => {
      if (code === this.options.code && this.link) app.menus.tell(`You are in room ${code}.`);
      else this.connect(code);
    });
    const saveExplored = () => this.match?.explored.save();
    setInterval(saveExplored, SAVE_MS);
    window.addEventListener('pagehide', saveExplored);
    document.addEventListener('visibilitychange', saveExplored);
  }

  /** With no code, it makes a new room. */
  join(code: string | undefined): void {
    const { options } = this;
    this.disconnect();
    this.isNewCode = code === undefined;
    options.code = code ?? newRoomCode();
    this.remember(this.visit?.code === options.code ? this.visit : undefined);
    // One who was in this room before a reload has read it.
    this.hasSeenAim ||= this.visit !== undefined;
    showInvite(options.code);
    changeAddress({ room: code });
    document.body.classList.add('online');
    this.link = new RoomLink(location.href, options, {
      onLobby: (lobby) => this.takeLobby(lobby),
      onFrame: (bytes) => this.match?.takeFrame(bytes),
      onStats: () => this.report(),
      onDrop: () => {
        this.hasDropped = true;
        this.match?.freeze();
        this.notices.warnOfClosing(null);
        this.report();
      },
      onEnd: (reason) => this.showTrouble(reason),
    });
  }

  /** Gives up the seat and the code. */
  leave(): void {
    this.disconnect();
    this.remember(undefined);
    this.options.secondTab = undefined;
    changeAddress({ room: undefined });
  }

  send(request: ClientRequest): void {
    if (request.type === 'name') storeName((this.options.name = sanitizeName(request.name)));
    this.link?.send(request);
  }

  showPlayers(): void {
    this.app.screens.open('lobby', this.lobbyScreen({}));
  }

  onPlay(): void {
    for (const words of this.briefing.splice(0)) this.notices.tell(saying(words));
    // The pause menu states it already.
    if (!this.hasSeenAim) this.notices.tellInHud(saying(AIM));
    this.hasSeenAim = true;
  }

  private connect(code: string | undefined, secondTab?: JoinOptions['secondTab']): void {
    this.disconnect();
    if (secondTab === 'newSeat') this.options.key = newTabKey();
    this.options.secondTab = secondTab;
    this.app.screens.go('connecting', { code });
  }

  private disconnect(): void {
    this.endMatch();
    this.link?.leave();
    this.link = this.lobby = undefined;
    this.hasDropped = false;
    this.shownResult = '';
    this.notices.clear();
    document.body.classList.remove('online');
    this.report();
  }

  /** One press can do it, so the title gives the code to come back with. */
  private quit(): void {
    const notice = this.visit && `You left room ${this.options.code}.`;
    this.leave();
    this.app.screens.go('title', undefined, { notice });
  }

  private endMatch(): void {
    this.match?.explored.save();
    this.match = undefined;
  }

  private remember(visit: Visit | undefined): void {
    this.visit = visit;
    this.options.lastRoom = visit?.room;
    storeVisit(visit);
  }

  /** The address keeps the code, so that a reload tries again too. */
  private showTrouble(reason: DisconnectReason): void {
    const wasInRoom = this.visit !== undefined;
    const code = wasInRoom || !this.isNewCode ? this.options.code : undefined;
    this.disconnect();
    const trouble = troubleOf(reason, wasInRoom, navigator.onLine);
    const screen = troubleScreen(this.app, trouble, code !== undefined, {
      rejoin: () => this.connect(code),
      takeOver: () => this.connect(code, 'takeOver'),
      newSeat: () => this.connect(code, 'newSeat'),
      newRoom: () => this.connect(undefined),
      back: () => this.quit(),
    });
    this.app.screens.go('trouble', screen, { isSudden: true });
  }

  private lobbyScreen(actions: Screen['actions']): Screen {
    const invite = () => this.app.screens.open('invite', { actions: {} });
    return { actions: { invite, quit: () => this.quit(), ...actions } };
  }

  private showLobby(notice = ''): void {
    const isSudden = this.match !== undefined;
    this.endMatch();
    this.hasSeenAim = true;
    this.app.screens.go('lobby', this.lobbyScreen({ back: () => this.quit() }), {
      notice,
      isSudden,
    });
  }

  private leaveResult(isReady: boolean): void {
    this.send({ type: 'leaveResult' });
    if (isReady) this.menu.request({ type: 'ready', isReady });
    this.showLobby();
  }

  private askToRemove({ id, name }: SeatState): void {
    const { screens } = this.app;
    screens.open('confirm', {
      question: `Remove ${name}?`,
      loss: 'They cannot come back to this room from the same browser. Lock it to keep everyone new out.',
      agree: 'Remove',
      onAgree: async () => {
        this.send({ type: 'remove', id });
        screens.act('back');
      },
    });
  }

  private takeLobby(lobby: LobbyState): void {
    const { lobby: before, hasDropped, options } = this;
    const isSameRoom = before?.room === lobby.room;
    const notice = isSameRoom ? '' : this.noticeOnArrival(lobby);
    this.lobby = lobby;
    this.hasDropped = false;
    // Else a later reconnection would take the seat from another tab without asking.
    if (options.secondTab === 'takeOver') options.secondTab = undefined;
    this.remember({ code: options.code, room: lobby.room, match: lobby.match, seenAt: Date.now() });
    if (!before) changeAddress({ room: options.code });
    this.menu.show(lobby);
    this.notices.warnOfClosing(lobby.closesInSeconds);
    if (isSameRoom) this.tellChanges(before, lobby);
    this.report();
    if (lobby.match) this.followMatch(lobby, hasDropped, notice);
    else if (lobby.result) this.showResult(lobby.result);
    else if (this.match || !isSameRoom) this.showLobby(notice);
  }

  private tellChanges(before: LobbyState, now: LobbyState): void {
    const { screens, menus } = this.app;
    for (const news of newsBetween(before, now)) this.notices.tell(news);
    // Somebody else has come, so the code was the right one.
    const hasGrown = playersIn(now).length > playersIn(before).length;
    if (hasGrown && this.doubtsCode && screens.name === 'lobby') menus.tell('');
  }

  private noticeOnArrival(lobby: LobbyState): string {
    this.doubtsCode = !this.visit && !this.isNewCode && lobby.isFounder;
    if (this.visit) return fateOf(this.visit, lobby, Date.now());
    if (!this.doubtsCode) return '';
    return `No room had the code ${this.options.code}, so this is a new one. If you expected friends, check the code.`;
  }

  private followMatch(lobby: LobbyState, hadDropped: boolean, notice: string): void {
    if (this.match?.id !== lobby.match || this.match.seat !== lobby.you) {
      this.endMatch();
      this.match = new OnlineMatch(this.app, this, lobby);
      void this.match.load();
      this.briefing = [notice, this.takeMissedResult(lobby)].filter(Boolean);
    } else if (hadDropped) this.match.enter();
    this.match.takeNames(lobby);
  }

  /** The others began the next match without waiting, so the last one's result gets only a line. */
  private takeMissedResult({ result }: LobbyState): string {
    if (!result || result.match === this.shownResult) return '';
    this.send({ type: 'leaveResult' });
    const { scores, team } = result;
    return `The last match ended: your side had ${scores[team]} points, and the other ${scores[1 - team]}.`;
  }

  private showResult(result: MatchResult): void {
    if (result.match === this.shownResult) return;
    this.shownResult = result.match;
    this.endMatch();
    this.notices.clearNews();
    const screen = resultScreen(result, this.exit, (isReady) => this.leaveResult(isReady));
    this.app.screens.go('result', screen, { isSudden: true });
  }

  private report(): void {
    const { link, lobby } = this;
    const corrections = this.match?.corrections ?? [];
    const mean = corrections.reduce((sum, size) => sum + size, 0) / corrections.length || 0;
    this.showLinkStatus(this.hasDropped ? reconnecting(navigator.onLine) : '');
    this.app.telemetry.reportRoom(
      link &&
        lobby && {
          players: playersIn(lobby).filter(({ isConnected }) => isConnected).length,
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
  if (!online) mountOnline();
  const room = (online ??= new OnlinePlay(app));
  room.join(code);
  return () => room.leave();
}
