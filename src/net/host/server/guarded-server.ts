import { Server, ServerError, type ServerOptions } from '@colyseus/core';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { PROTOCOL_VERSION } from '../../../protocol/net-frame.js';
import { CloseCode, joinSchema, ONLINE_PATH, ROOM_TYPE } from '../../wire/messages.js';
import type { Join, Reservation } from '../local-rooms.js';
import { log } from '../log.js';
import type { Visitors } from './visitors.js';

const JOIN_LIMITS = { bytes: 512, perSecond: 30 };
const JOIN_ADDRESS = `/${ONLINE_PATH}/matchmake/joinOrCreate/${ROOM_TYPE}`;
const versionSchema = v.object({ version: v.literal(PROTOCOL_VERSION) });

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** Answers requests to join in Colyseus's place, which would read any size of them at any rate. */
export class GuardedServer extends Server {
  private readonly joins = new RateLimiterMemory({ points: JOIN_LIMITS.perSecond, duration: 1 });

  constructor(
    options: ServerOptions,
    private readonly visitors: Visitors,
    private readonly reserve: (join: Join) => Promise<Reservation>,
  ) {
    super(options);
  }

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
      sendJson(response, 200, await this.reserve(await this.readJoin(request)));
    } catch (error) {
      // Colyseus's client reads the code only from a response with this status.
      if (error instanceof ServerError) return refuse(200, error.code, error.message);
      log.error({ err: error }, 'join failed');
      refuse(200, CloseCode.fault, 'The host failed');
    }
  }

  /** Rejects with a ServerError. */
  private async readJoin(request: IncomingMessage): Promise<Join> {
    const address = this.visitors.addressOf(request);
    await this.joins.consume(address).catch(() => {
      throw new ServerError(
        CloseCode.busy,
        `More than ${JOIN_LIMITS.perSecond} joins a second came from this address`,
      );
    });
    const body = await json(request).catch(() => undefined);
    if (!v.is(versionSchema, body))
      throw new ServerError(CloseCode.version, `This host speaks version ${PROTOCOL_VERSION}`);
    const { success, output } = v.safeParse(joinSchema, body);
    if (!success) throw new ServerError(CloseCode.badMessage, 'The request to join fits no schema');
    return { options: output, address };
  }
}
