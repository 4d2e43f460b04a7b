import { parseArgs } from 'node:util';
import { StartError } from './log.js';
import { isAddressRange } from './server/visitors.js';

export const DEFAULTS = { host: '127.0.0.1', port: 2567, maxRooms: 20, idleSeconds: 600 };
export const defaultRoomsPerAddress = (maxRooms: number) => Math.max(4, Math.ceil(maxRooms / 4));

export const HELP = `Usage: duskward [options]

Serves the game, and hosts online skirmishes.

  --host ADDRESS              Where to listen. Default ${DEFAULTS.host}; 0.0.0.0 lets other machines in
  --port NUMBER               Default ${DEFAULTS.port}; 0 takes any that is free
  --max-rooms NUMBER          Rooms in this process. Default ${DEFAULTS.maxRooms}
  --rooms-per-address NUMBER  Rooms that one visitor may open. Default a quarter of that, at least 4
  --idle-seconds NUMBER       Closes a room in which nobody acts for this long. Default ${DEFAULTS.idleSeconds}
  --trust-proxy LIST          Proxies whose X-Forwarded-For is believed, as in 127.0.0.1,10.0.0.0/8
  --redis URL                 Shares rooms with other processes, as in redis://127.0.0.1:6379
  --public-address HOST       With --redis: where players reach this process, as host[:port][/path]
  -h, --help                  Prints this
  -v, --version               Prints the version`;

const OPTIONS = {
  host: { type: 'string', default: DEFAULTS.host },
  port: { type: 'string', default: String(DEFAULTS.port) },
  'max-rooms': { type: 'string', default: String(DEFAULTS.maxRooms) },
  'rooms-per-address': { type: 'string' },
  'idle-seconds': { type: 'string', default: String(DEFAULTS.idleSeconds) },
  'trust-proxy': { type: 'string', multiple: true },
  redis: { type: 'string' },
  'public-address': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new StartError(
    `--${flag} must be a whole number from ${least} to ${most}, not ${JSON.stringify(text)}.`,
  );
}

function addressRanges(lists: string[] = []): string[] {
  const ranges = lists.flatMap((list) => list.split(',')).map((range) => range.trim());
  const bad = ranges.find((range) => !isAddressRange(range));
  if (bad === undefined) return ranges;
  throw new StartError(
    `--trust-proxy must list IP addresses or ranges, as in 127.0.0.1,10.0.0.0/8, not ${JSON.stringify(bad)}.`,
  );
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s|\n/);
    throw new StartError(`${cause}. See duskward --help.`);
  }
}

/** Throws a StartError. */
export function readFlags(args: string[]) {
  const { host, port, redis, help, version, ...rest } = parse(args);
  const publicAddress = rest['public-address'];
  // Node would take an empty one as every address.
  if (host === '') throw new StartError('--host must be an address, such as 127.0.0.1.');
  if (redis !== undefined && !(/^rediss?:\/\/./.test(redis) && URL.canParse(redis))) {
    throw new StartError('--redis must be an address such as redis://127.0.0.1:6379.');
  }
  if (
    publicAddress !== undefined &&
    (publicAddress.includes('//') || !URL.canParse(`ws://${publicAddress}`))
  ) {
    throw new StartError('--public-address must be host[:port][/path], with no scheme.');
  }
  const maxRooms = wholeNumber('max-rooms', rest['max-rooms'], 1, 10_000);
  const roomsPerAddress = rest['rooms-per-address'] ?? String(defaultRoomsPerAddress(maxRooms));
  return {
    help,
    version,
    host,
    redis,
    publicAddress: publicAddress?.replace(/\/$/, ''),
    port: wholeNumber('port', port, 0, 65_535),
    maxRooms,
    roomsPerAddress: wholeNumber('rooms-per-address', roomsPerAddress, 1, 10_000),
    idleSeconds: wholeNumber('idle-seconds', rest['idle-seconds'], 2, 86_400),
    trustedProxies: addressRanges(rest['trust-proxy']),
  };
}
