import { type Client, ClientState, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { Channel, CloseCode, ONLINE, readRequest, type ClientRequest } from '../wire/messages.js';
import { log } from './log.js';

/** Bytes that may wait for a client that is not reading: about half a minute of frames. */
export const MOST_UNREAD_BYTES = 256 * 1024;
/** For a client to answer the handshake, and to answer a close. */
const TIMEOUT_MS = { joining: 10_000, closing: 1000 };

/** One client's socket. It lets through only well-formed requests, at a bounded rate. */
export class Connection {
  private readonly socket: WebSocket;
  private readonly openedAt = performance.now();
  private windowStart = this.openedAt;
  private messages = 0;
  private isEnded = false;

  constructor(
    readonly client: Client,
    private readonly onRequest: (request: ClientRequest) => void,
  ) {
    this.socket = client.ref as WebSocket;
    // Before Colyseus's own listener, whose decoder is not safe on just any bytes.
    this.socket.prependListener('message', (bytes: Buffer) => this.receive(bytes));
    this.socket.on('ping', () => this.countMessage());
    this.socket.on('pong', () => this.countMessage());
  }

  /** Until the handshake is answered, Colyseus would queue whatever is sent, without limit. */
  get isOpen(): boolean {
    const { client } = this;
    return client.state === ClientState.JOINED && !this.isEnded;
  }

  send(channel: number, message: unknown): void {
    if (!this.isOpen) return;
    if (message instanceof Uint8Array) this.client.sendBytes(channel, message);
    else this.client.send(channel, message);
    this.check();
  }

  /** Call regularly. It ends a connection that is stuck. */
  check(): void {
    const { client } = this;
    const isStuck =
      client.state === ClientState.JOINING &&
      performance.now() - this.openedAt > TIMEOUT_MS.joining;
    if (isStuck || this.socket.bufferedAmount > MOST_UNREAD_BYTES)
      this.end('tooFast', 'it does not read');
  }

  end(reason: keyof typeof CloseCode, detail: string = reason): void {
    if (this.isEnded) return;
    this.isEnded = true;
    const { client } = this;
    log.info({ client: client.sessionId, why: detail }, 'connection ended');
    // Colyseus reads nothing more from a client in this state.
    client.state = ClientState.LEAVING;
    this.socket.close(CloseCode[reason], detail);
    setTimeout(() => this.socket.terminate(), TIMEOUT_MS.closing).unref();
  }

  private countMessage(): void {
    const now = performance.now();
    if (now - this.windowStart >= 1000) [this.windowStart, this.messages] = [now, 0];
    if (++this.messages > ONLINE.messagesPerSecond)
      this.end('tooFast', `more than ${ONLINE.messagesPerSecond} messages a second`);
  }

  private receive(bytes: Buffer): void {
    this.countMessage();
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
