import { WebSocketTransport } from '@colyseus/ws-transport';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { DEFAULTS, defaultRoomsPerAddress } from './flags.js';
import { GuardedServer } from './server/guarded-server.js';
import { ONLINE } from '../wire/messages.js';
import { LocalRooms, type RoomLimits } from './local-rooms.js';
import { log, StartError } from './log.js';
import { createSiteHandler, type Health } from './server/site.js';
import { Visitors } from './server/visitors.js';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** For clients to answer the close of their sockets. */
const FAREWELL_MS = 1000;

export interface HostOptions extends Partial<RoomLimits> {
  host: string;
  /** 0 takes any that is free. */
  port: number;
  /** The built game. Without it, only rooms are hosted. */
  folder?: string;
  redis?: string;
  /** Where players reach this very process, as host[:port][/path]. */
  publicAddress?: string;
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies?: string[];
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
  const { host, redis, maxRooms = DEFAULTS.maxRooms, idleSeconds = DEFAULTS.idleSeconds } = options;
  const { roomsPerAddress = defaultRoomsPerAddress(maxRooms), trustedProxies = [] } = options;
  const isEverywhere = EVERY_ADDRESS.includes(host);
  if (redis && isEverywhere && !options.publicAddress) {
    throw new StartError(
      `With --redis and --host ${host}, give --public-address: where players reach this process.`,
    );
  }
  const local = new LocalRooms({ maxRooms, roomsPerAddress, idleSeconds });
  // Loaded on demand, since one process needs none of it.
  const shared = redis
    ? new (await import('./server/shared-rooms.js')).SharedRooms(redis, local)
    : undefined;
  const healthNow = (): Health => ({
    status: shared?.isUp === false ? 'degraded' : 'ok',
    rooms: local.list().length,
    players: local.players,
    redis: shared && (shared.isUp ? 'up' : 'down'),
  });
  const server = createServer(createSiteHandler(options.folder, healthNow));
  const transport = new WebSocketTransport({ server, maxPayload: ONLINE.messageBytes });
  // The transport would print a busy port's whole stack, which `listen` reports in one line.
  transport['wss']
    .removeAllListeners('error')
    .on('error', (error) => server.listening && log.error({ err: error }, 'socket server failed'));
  const port = await listen(server, options);
  const publicAddress = options.publicAddress ?? (redis && hostAndPort(host, port));
  const colyseus = new GuardedServer(
    { transport, publicAddress, logger: log, greet: false, gracefullyShutdown: false },
    new Visitors(trustedProxies),
    (join) => (shared ?? local).reserve(join),
  );
  await shared?.start().catch((error: unknown) => {
    transport.shutdown();
    throw error;
  });
  log.info({ host, port, ...local.limits, trustedProxies, isShared: Boolean(redis) }, 'listening');
  return {
    port,
    address: `http://${hostAndPort(isEverywhere ? 'localhost' : host, port)}/`,
    /** Tells every player, and closes every room. Nothing in it waits for Redis. */
    async close(): Promise<void> {
      const closed = once(server, 'close');
      local.close();
      shared?.close();
      colyseus.transport.shutdown();
      const cutOff = setTimeout(() => {
        server.closeAllConnections();
        for (const socket of transport['wss'].clients) socket.terminate();
      }, FAREWELL_MS);
      await closed;
      clearTimeout(cutOff);
    },
  };
}
