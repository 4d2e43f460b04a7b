import { Client, type Room } from 'colyseus.js';
import * as v from 'valibot';
import { PROTOCOL_VERSION } from '../../protocol/net-frame.js';
import {
  Channel,
  Farewell,
  lobbySchema,
  ONLINE,
  ONLINE_PATH,
  ROOM_TYPE,
  type ClientRequest,
  type JoinOptions,
  type LobbyState,
} from '../wire/messages.js';

const BEAT_MS = 1000;
/** Pings with no word from the host, after which the connection counts as lost. */
const MOST_SILENT_BEATS = 6;
const JOIN_TIMEOUT_MS = 10_000;

/** Why there is no connection, and will be none. */
export type Ending = keyof typeof Farewell | 'noHost' | 'lost';

export interface LinkListener {
  onLobby(lobby: LobbyState): void;
  onFrame(bytes: Uint8Array): void;
  /** The connection has dropped, and is being made again. A lobby follows if it is. */
  onDrop(): void;
  onEnd(ending: Ending): void;
  /** Once a second, with fresh figures. */
  onBeat?(): void;
}

const endingOf = (code: unknown) =>
  (Object.keys(Farewell) as (keyof typeof Farewell)[]).find((name) => Farewell[name] === code);
const wait = (milliseconds: number) =>
  new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), milliseconds));

/** A client's connection to one room. It takes its seat back by itself for as long as that is held. */
export class RoomLink {
  roundTripMs = 0;
  /** Of what came from the host in the last second. */
  bytesPerSecond = 0;
  private room: Room | undefined;
  private readonly endpoint: string;
  private readonly beat = setInterval(() => this.ping(), BEAT_MS);
  private bytes = 0;
  private beatAt = performance.now();
  private silentBeats = 0;
  private isEnded = false;

  /** `page` is the game's address. `options.name` is read at each join. */
  constructor(
    page: string,
    private readonly options: Omit<JoinOptions, 'version'>,
    private readonly listener: LinkListener,
  ) {
    this.endpoint = new URL(`${ONLINE_PATH}/`, page).href;
    void this.connect(0, 'noHost');
  }

  send(request: ClientRequest): void {
    if (this.room?.connection.isOpen)
      this.room.sendBytes(Channel.request, new TextEncoder().encode(JSON.stringify(request)));
  }

  /** Gives the seat up. */
  leave(): void {
    this.isEnded = true;
    clearInterval(this.beat);
    this.hangUp(true);
  }

  private end(ending: Ending): void {
    if (this.isEnded) return;
    this.leave();
    this.listener.onEnd(ending);
  }

  private hangUp(givesUpSeat: boolean): void {
    const { room } = this;
    this.room = undefined;
    room?.removeAllListeners();
    room?.onMessage('*', () => {});
    if (room?.connection.isOpen) void room.leave(givesUpSeat);
  }

  /** Tries for `seconds`, and at least once. */
  private async connect(seconds: number, failure: Ending): Promise<void> {
    const until = performance.now() + seconds * 1000;
    while (!this.isEnded) {
      const refusal = await Promise.race([this.join(), wait(JOIN_TIMEOUT_MS)]);
      if (this.room) return;
      if (refusal || performance.now() >= until) return this.end(refusal ?? failure);
      await wait(BEAT_MS);
    }
  }

  private async join(): Promise<Ending | undefined> {
    try {
      const room = await new Client(this.endpoint).joinOrCreate(ROOM_TYPE, {
        ...this.options,
        version: PROTOCOL_VERSION,
      });
      // The host has given the seat to this one, even if an earlier try was quicker to answer.
      this.hangUp(false);
      this.listenTo(room);
      if (this.isEnded) this.hangUp(true);
      return undefined;
    } catch (error) {
      return endingOf((error as { code?: unknown }).code);
    }
  }

  private listenTo(room: Room): void {
    this.room = room;
    this.silentBeats = 0;
    room.onMessage('*', (channel, message: unknown) => {
      this.silentBeats = 0;
      try {
        this.take(channel, message);
      } catch {
        this.end('fault');
      }
    });
    room.onLeave((code) => {
      const ending = endingOf(code);
      // A stalled line lets its messages go all at once, which is no fault of the player's.
      if (ending && ending !== 'tooFast') this.end(ending);
      else this.reconnect();
    });
  }

  private take(channel: unknown, message: unknown): void {
    if (channel === Channel.lobby) this.listener.onLobby(v.parse(lobbySchema, message));
    if (channel === Channel.pong)
      this.roundTripMs = performance.now() - v.parse(v.number(), message);
    if (channel !== Channel.frame) return;
    const bytes = v.parse(v.instance(Uint8Array), message);
    this.bytes += bytes.length;
    this.listener.onFrame(bytes);
  }

  private reconnect(): void {
    this.hangUp(false);
    this.listener.onDrop();
    void this.connect(ONLINE.seatHeldSeconds, 'lost');
  }

  private ping(): void {
    const now = performance.now();
    this.bytesPerSecond = (1000 * this.bytes) / (now - this.beatAt);
    this.bytes = 0;
    this.beatAt = now;
    this.listener.onBeat?.();
    if (this.room && ++this.silentBeats > MOST_SILENT_BEATS) this.reconnect();
    this.send({ type: 'ping', at: Math.round(now) });
  }
}
