import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { log, StartError } from './log.js';

const CONNECT_MS = 3000;

/** Colyseus's own clients would try again for ever, so a plain one tries once first. */
async function checkReachable(url: string): Promise<void> {
  const probe = new Redis(url, {
    lazyConnect: true,
    connectTimeout: CONNECT_MS,
    commandTimeout: CONNECT_MS,
    retryStrategy: null,
  });
  let cause: Error | undefined;
  probe.on('error', (error: Error) => (cause ??= error));
  try {
    await probe.connect();
    await probe.ping();
  } catch (error) {
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
    // The host alone, since the address may hold a password.
    throw new StartError(
      `Redis at ${new URL(url).host} cannot be reached (${code ?? message}). Start it, or leave out --redis.`,
    );
  } finally {
    probe.disconnect();
  }
}

export async function connectRedis(url: string) {
  await checkReachable(url);
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // With no listener, ioredis prints lines that are not JSON.
  for (const client of [presence['pub'], presence['sub'], driver['_client']] as Redis[]) {
    client.on('error', (error) => log.error({ err: error }, 'Redis failed'));
  }
  return { presence, driver };
}
