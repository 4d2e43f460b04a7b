import { matchMaker, Server } from '@colyseus/core';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { CloseCode, ONLINE_PATH, ROOM_TYPE } from '../wire/messages.js';

const JOIN_LIMITS = { bytes: 512, perSecond: 30 };
const JOIN_ADDRESS = `/${ONLINE_PATH}/matchmake/joinOrCreate/${ROOM_TYPE}`;

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** Colyseus reads a request to join whole, of any size, at any rate. This bounds both first. */
export class GuardedServer extends Server {
  private readonly joins = new RateLimiterMemory({ points: JOIN_LIMITS.perSecond, duration: 1 });

  protected override async handleMatchMakeRequest(
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const refuse = (status: number, code: number, error: string) => {
      response.setHeader('Connection', 'close');
      sendJson(response, status, { code, error });
    };
    if (request.method !== 'POST' || request.url !== JOIN_ADDRESS)
      return refuse(404, CloseCode.badMessage, 'There is no such address');
    if (!(Number(request.headers['content-length']) <= JOIN_LIMITS.bytes)) {
      return refuse(
        413,
        CloseCode.badMessage,
        `A request to join gives its length, of at most ${JOIN_LIMITS.bytes} bytes`,
      );
    }
    try {
      await this.joins.consume(request.socket.remoteAddress ?? '');
    } catch {
      // Colyseus's client reads the code only from a response with this status.
      return refuse(
        200,
        CloseCode.busy,
        `More than ${JOIN_LIMITS.perSecond} joins a second came from this address`,
      );
    }
    return super.handleMatchMakeRequest(request, response);
  }
}

/** The game joins from its own address, so no other site's page needs to be let in. */
matchMaker.controller.getCorsHeaders = () => ({ 'Access-Control-Allow-Origin': '' });
