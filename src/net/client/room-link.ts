import type { Room } from 'colyseus.js';
import * as v from 'valibot';
import {
  Channel,
  CloseCode,
  lobbySchema,
  ONLINE,
  ONLINE_PATH,
  type ClientRequest,
  type JoinOptions,
  type LobbyState,
} from '../wire/messages.js';
import { JoinAttempt } from './join-attempt.js';

const PING_MS = 1000;
/** Pings with no message from the host, after which the connection counts as lost. */
const MOST_MISSED_PINGS = 6;
const JOIN_TIMEOUT_MS = 10_000;

/** What a player presses. The rest is sent afresh on each connection, or is of no use later. */
const PRESSES: ClientRequest['type'][] = [
  'name',
  'team',
  'ready',
  'setup',
  'begin',
  'leaveResult',
  'lock',
  'remove',
  'stay',
];

/** Why there is no connection, and will be none. */
export type DisconnectReason = keyof typeof CloseCode | 'noHost' | 'lost';

export interface LinkListener {
  onLobby(lobby: LobbyState): void;
  onFrame(bytes: Uint8Array): void;
  /** The connection has dropped, and is being made again. A lobby follows if it is. */
  onDrop(): void;
  onEnd(reason: DisconnectReason): void;
  /** Once a second, with fresh figures. */
  onStats?(): void;
}

const reasonOf = (code: unknown) =>
  (Object.keys(CloseCode) as (keyof typeof CloseCode)[]).find((name) => CloseCode[name] === code);
const kindOf = (request: ClientRequest) => (request.type === 'remove' ? request.id : request.type);
const wait = (milliseconds: number) =>
  new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), milliseconds));

/** A press was meant for one room, and Ready for the settings that the player saw. */
function stillHolds({ type }: ClientRequest, before: LobbyState, now: LobbyState): boolean {
  if (before.room !== now.room) return type === 'name';
  const isSameSetup = before.squadSize === now.squadSize && before.difficulty === now.difficulty;
  return isSameSetup || (type !== 'ready' && type !== 'begin');
}

/** A client's connection to one room. It takes its seat back by itself for as long as that is held. */
export class RoomLink {
  roundTripMs = 0;
  /** Of what came from the host in the last second. */
  bytesPerSecond = 0;
  private room: Room | undefined;
  private attempt: JoinAttempt | undefined;
  private readonly endpoint: string;
  private readonly pingTimer = setInterval(() => this.ping(), PING_MS);
  private bytes = 0;
  private pingedAt = performance.now();
  private missedPings = 0;
  private isEnded = false;
  /** The last that came, and whether it came by the present connection. */
  private lobby: LobbyState | undefined;
  private hasLobby = false;
  /**
   * The latest press of each kind that the host may not have. A socket can be dead for seconds
   * before that is noticed, so a press is kept until the answer to a later ping.
   */
  private unconfirmed: { request: ClientRequest; sentAt: number }[] = [];

  /** `page` is the game's address. `options` are read at each join. */
  constructor(
    page: string,
    private readonly options: Omit<JoinOptions, 'version'>,
    private readonly listener: LinkListener,
  ) {
    this.endpoint = new URL(`${ONLINE_PATH}/`, page).href;
    void this.connect(0, 'noHost');
  }

  /** A press that a lost connection swallows is sent again on the next. */
  send(request: ClientRequest): void {
    if (PRESSES.includes(request.type)) {
      const others = this.unconfirmed.filter((press) => kindOf(press.request) !== kindOf(request));
      this.unconfirmed = [...others, { request, sentAt: Math.round(performance.now()) }];
      if (!this.hasLobby) return;
    }
    if (this.room?.connection.isOpen)
      this.room.sendBytes(Channel.request, new TextEncoder().encode(JSON.stringify(request)));
  }

  /** Gives the seat up. */
  leave(): void {
    this.isEnded = true;
    clearInterval(this.pingTimer);
    this.attempt?.cancel();
    this.closeRoom(true);
  }

  /** The player did not choose this, so their seat is held for them to rejoin. */
  private end(reason: DisconnectReason): void {
    if (this.isEnded) return;
    this.closeRoom(false);
    this.leave();
    this.listener.onEnd(reason);
  }

  private closeRoom(givesUpSeat: boolean): void {
    const { room } = this;
    this.room = undefined;
    this.hasLobby = false;
    room?.removeAllListeners();
    room?.onMessage('*', () => {});
    if (room?.connection.isOpen) void room.leave(givesUpSeat);
  }

  /** Tries for `seconds`, and at least once. */
  private async connect(seconds: number, timeoutReason: DisconnectReason): Promise<void> {
    const until = performance.now() + seconds * 1000;
    while (!this.isEnded) {
      const attempt = (this.attempt = new JoinAttempt(this.endpoint));
      const refusal = await Promise.race([this.join(attempt), wait(JOIN_TIMEOUT_MS)]);
      if (this.room) return;
      attempt.abort();
      const isFinal = refusal && refusal !== 'unavailable';
      if (isFinal || performance.now() >= until) return this.end(refusal ?? timeoutReason);
      await wait(PING_MS);
    }
  }

  private async join(attempt: JoinAttempt): Promise<DisconnectReason | undefined> {
    try {
      this.listenTo(await attempt.run(this.options));
      if (this.isEnded) this.closeRoom(true);
      return undefined;
    } catch (error) {
      return reasonOf((error as { code?: unknown }).code);
    }
  }

  private listenTo(room: Room): void {
    this.room = room;
    this.missedPings = 0;
    room.onMessage('*', (channel, message: unknown) => {
      this.missedPings = 0;
      try {
        this.receive(channel, message);
      } catch {
        this.end('fault');
      }
    });
    room.onLeave((code) => {
      const reason = reasonOf(code);
      // A stalled network delivers its messages all at once, which is not the player's fault.
      if (reason && reason !== 'tooFast') this.end(reason);
      else this.reconnect();
    });
  }

  private takeLobby(lobby: LobbyState): void {
    const { lobby: last = lobby, hasLobby } = this;
    this.lobby = lobby;
    this.hasLobby = true;
    if (!hasLobby) {
      const presses = this.unconfirmed.splice(0).map(({ request }) => request);
      for (const press of presses) if (stillHolds(press, last, lobby)) this.send(press);
    }
    this.listener.onLobby(lobby);
  }

  private receive(channel: unknown, message: unknown): void {
    if (channel === Channel.lobby) this.takeLobby(v.parse(lobbySchema, message));
    if (channel === Channel.pong) {
      const pingedAt = v.parse(v.number(), message);
      this.roundTripMs = performance.now() - pingedAt;
      if (this.hasLobby)
        this.unconfirmed = this.unconfirmed.filter(({ sentAt }) => sentAt >= pingedAt);
    }
    if (channel !== Channel.frame) return;
    const bytes = v.parse(v.instance(Uint8Array), message);
    this.bytes += bytes.length;
    this.listener.onFrame(bytes);
  }

  private reconnect(): void {
    this.closeRoom(false);
    this.listener.onDrop();
    void this.connect(ONLINE.seatHeldSeconds, 'lost');
  }

  private ping(): void {
    const now = performance.now();
    this.bytesPerSecond = (1000 * this.bytes) / (now - this.pingedAt);
    this.bytes = 0;
    this.pingedAt = now;
    this.listener.onStats?.();
    if (this.room && ++this.missedPings > MOST_MISSED_PINGS) this.reconnect();
    this.send({ type: 'ping', at: Math.round(now) });
  }
}
