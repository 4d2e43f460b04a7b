import { type Client, ClientState, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { Channel, Farewell, ONLINE, readRequest, type ClientRequest } from '../wire/messages.js';
import { log } from './log.js';

/** Bytes that may wait for a client that is not reading: about half a minute of frames. */
export const MOST_UNREAD_BYTES = 256 * 1024;
/** For a client to answer the handshake, and to answer a close. */
const PATIENCE_MS = { joining: 10_000, closing: 1000 };

/** One client's socket. It lets through only well-formed requests, at a bounded rate. */
export class Connection {
  private readonly socket: WebSocket;
  private readonly openedAt = performance.now();
  private secondBeganAt = this.openedAt;
  private messages = 0;
  private isEnded = false;

  constructor(
    readonly client: Client,
    private readonly onRequest: (request: ClientRequest) => void,
  ) {
    this.socket = client.ref as WebSocket;
    // Before Colyseus's own listener, whose decoder is not safe on just any bytes.
    this.socket.prependListener('message', (bytes: Buffer) => this.take(bytes));
    this.socket.on('ping', () => this.count());
    this.socket.on('pong', () => this.count());
  }

  /** Until the handshake is answered, Colyseus would queue whatever is sent, without limit. */
  get isOpen(): boolean {
    return this.client.state === ClientState.JOINED && !this.isEnded;
  }

  send(channel: number, message: unknown): void {
    if (!this.isOpen) return;
    if (message instanceof Uint8Array) this.client.sendBytes(channel, message);
    else this.client.send(channel, message);
    this.check();
  }

  /** Call now and then. */
  check(): void {
    const isStuck =
      this.client.state === ClientState.JOINING &&
      performance.now() - this.openedAt > PATIENCE_MS.joining;
    if (isStuck || this.socket.bufferedAmount > MOST_UNREAD_BYTES)
      this.end('tooFast', 'it does not read');
  }

  end(farewell: keyof typeof Farewell, why: string = farewell): void {
    if (this.isEnded) return;
    this.isEnded = true;
    log.info({ client: this.client.sessionId, why }, 'connection ended');
    // Colyseus reads nothing more from a client in this state.
    this.client.state = ClientState.LEAVING;
    this.socket.close(Farewell[farewell], why);
    setTimeout(() => this.socket.terminate(), PATIENCE_MS.closing).unref();
  }

  private count(): void {
    const now = performance.now();
    if (now - this.secondBeganAt >= 1000) [this.secondBeganAt, this.messages] = [now, 0];
    if (++this.messages > ONLINE.messagesPerSecond)
      this.end('tooFast', `more than ${ONLINE.messagesPerSecond} messages a second`);
  }

  private take(bytes: Buffer): void {
    this.count();
    const [code, channel] = bytes;
    const isColyseusOwn =
      bytes.length === 1 && (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM);
    if (this.isEnded || isColyseusOwn) return;
    const isRequest = code === Protocol.ROOM_DATA_BYTES && channel === Channel.request;
    const request = isRequest ? readRequest(bytes.toString('utf8', 2)) : undefined;
    if (request) this.onRequest(request);
    else this.end('badMessage', 'a message that fits no schema');
  }
}
