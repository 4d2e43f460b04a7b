import { Client, type Room } from 'colyseus.js';
import { PROTOCOL_VERSION } from '../../protocol/net-frame.js';
import { ROOM_TYPE, type JoinOptions } from '../wire/messages.js';

/**
 * One try at joining: a request for a seat, and then a socket. The host gives the seat to the
 * newest socket, so a try that was answered late would take it from the try that followed.
 */
export class JoinAttempt extends Client {
  private isCancelled = false;
  private opening: Room | undefined;

  /** Rejects with an error whose `code` may be a CloseCode. */
  async run(options: Omit<JoinOptions, 'version'>): Promise<Room> {
    try {
      return await this.joinOrCreate(ROOM_TYPE, { ...options, version: PROTOCOL_VERSION });
    } finally {
      this.opening = undefined;
    }
  }

  /** No socket is opened after this. One that is opening goes on, so that its seat can be given up. */
  cancel(): void {
    this.isCancelled = true;
  }

  /** Also closes a socket that is still opening. */
  abort(): void {
    this.cancel();
    this.opening?.connection.close();
  }

  /** Colyseus calls this between the answer to the request and the opening of the socket. */
  protected override createRoom(name: string): Room {
    if (this.isCancelled) throw new Error('The join was cancelled');
    return (this.opening = super.createRoom(name));
  }
}
