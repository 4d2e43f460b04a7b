import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { DEFAULTS } from './flags.js';
import { GuardedServer } from './guarded-server.js';
import { ONLINE, ROOM_TYPE } from '../wire/messages.js';
import { SkirmishRoom } from './skirmish-room.js';
import { log, StartError } from './log.js';
import { createSiteHandler } from './site.js';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

export interface HostOptions {
  host: string;
  /** 0 takes any that is free. */
  port: number;
  maxRooms?: number;
  /** The built game. Without it, only rooms are hosted. */
  folder?: string;
  redis?: string;
  /** Where players reach this very process, as host[:port][/path]. */
  publicAddress?: string;
}

const hostAndPort = (host: string, port: number) => `${isIPv6(host) ? `[${host}]` : host}:${port}`;

async function listen(server: Server, { host, port }: HostOptions): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new StartError(`Port ${port} is in use. Choose another with --port.`);
    throw new StartError(
      `Cannot listen on ${hostAndPort(host, port)} (${code}). Check --host and --port.`,
    );
  }
}

/** Colyseus keeps its rooms in globals, so there can be one host in a process. Throws a StartError. */
export async function startHost(options: HostOptions) {
  const { host, redis, maxRooms = DEFAULTS.maxRooms } = options;
  const isEverywhere = EVERY_ADDRESS.includes(host);
  if (redis && isEverywhere && !options.publicAddress) {
    throw new StartError(
      `With --redis and --host ${host}, give --public-address: where players reach this process.`,
    );
  }
  // Loaded on demand, since one process needs none of it.
  const shared = redis ? await (await import('./redis.js')).connectRedis(redis) : {};
  const server = createServer(createSiteHandler(options.folder));
  const transport = new WebSocketTransport({ server, maxPayload: ONLINE.messageBytes });
  // The transport would print a busy port's whole stack, which `listen` reports in one line.
  transport['wss']
    .removeAllListeners('error')
    .on('error', (error) => server.listening && log.error({ err: error }, 'socket server failed'));
  const port = await listen(server, options);
  const publicAddress = options.publicAddress ?? (redis && hostAndPort(host, port));
  const colyseus = new GuardedServer({
    ...shared,
    transport,
    publicAddress,
    logger: log,
    greet: false,
    gracefullyShutdown: false,
  });
  colyseus.define(ROOM_TYPE, SkirmishRoom, { maxRooms }).filterBy(['code']);
  // `listen` would do this, but the port has to be known before Colyseus is made.
  await matchMaker.accept();
  log.info({ host, port, maxRooms, isShared: Boolean(redis) }, 'listening');
  return {
    port,
    address: `http://${hostAndPort(isEverywhere ? 'localhost' : host, port)}/`,
    /** Tells every player, and closes every room. */
    async close(): Promise<void> {
      const closed = once(server, 'close');
      await colyseus.gracefullyShutdown(false);
      server.closeAllConnections();
      await closed;
    },
  };
}
