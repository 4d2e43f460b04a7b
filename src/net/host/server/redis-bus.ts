import { Redis } from 'ioredis';
import { EventEmitter, once } from 'node:events';
import { PROTOCOL_VERSION } from '../../../protocol/net-frame.js';
import { log, StartError } from '../log.js';

const BEAT_MS = 500;
/**
 * Heartbeats of its own. A process that has heard `up` of them has had time to hear every other
 * process too. After `down` that did not come back, the connections are made again.
 */
const BEATS = { up: 3, down: 4 };
const START_MS = 10_000;
/** How long a claim on a code lasts: far longer than news of a room takes to get round. */
const CLAIM_MS = 5000;

/** Nothing is queued or sent again. Whoever sent it has long since been told that it failed. */
const FAIL_FAST = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  connectTimeout: 3000,
  commandTimeout: 3000,
  disconnectTimeout: 100,
  retryStrategy: () => 200,
};

/** ARGV: the claimant, the lifetime, and the holders whose claims are void. Returns the holder. */
const CLAIM_SCRIPT = `
  local holder = redis.call('GET', KEYS[1])
  for index = 3, #ARGV do if holder == ARGV[index] then holder = false end end
  if holder then return holder end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return ARGV[1]`;

/**
 * Messages between processes, through Redis. Nothing in Redis has to outlive a restart.
 * It emits `message`, and `beat` each time that its own heartbeat comes back.
 */
export class RedisBus<Message> extends EventEmitter {
  private readonly sender: Redis;
  private readonly listener: Redis;
  private readonly prefix: string;
  private timer: NodeJS.Timeout | undefined;
  private heardBeats = 0;
  private missedBeats = 0;
  private lastError: NodeJS.ErrnoException | undefined;

  constructor(
    private readonly url: string,
    private readonly id: string,
  ) {
    super();
    // Every join that waits out an outage listens.
    this.setMaxListeners(0);
    this.sender = new Redis(url, FAIL_FAST);
    this.listener = new Redis(url, FAIL_FAST);
    // Channels, unlike keys, are common to all of a server's databases.
    this.prefix = `duskward:${PROTOCOL_VERSION}:${this.sender.options.db ?? 0}:`;
    for (const client of [this.sender, this.listener]) {
      client.on('error', this.noteError);
      client.on('close', () => this.goDown());
    }
    this.listener.on('ready', () => {
      const channels = ['all', id, `${id}:beat`].map((name) => this.prefix + name);
      this.listener.subscribe(...channels).catch(this.noteError);
    });
    this.listener.on('message', (channel: string, text: string) => this.receive(channel, text));
  }

  get isUp(): boolean {
    return this.heardBeats >= BEATS.up;
  }

  /** Throws a StartError. */
  async start(): Promise<void> {
    this.timer = setInterval(() => this.beat(), BEAT_MS);
    const connecting = Promise.all([this.sender.connect(), this.listener.connect()]);
    if (await connecting.then(() => this.comesUp(START_MS), this.noteError)) return;
    const cause = this.lastError?.code ?? this.lastError?.message ?? 'no answer';
    this.close();
    // The host alone, since the address may hold a password.
    throw new StartError(
      `Redis at ${new URL(this.url).host} cannot be reached (${cause}). Start it, or leave out --redis.`,
    );
  }

  async comesUp(withinMs: number): Promise<boolean> {
    if (!this.isUp)
      await once(this, 'up', { signal: AbortSignal.timeout(withinMs) }).catch(() => {});
    return this.isUp;
  }

  /** `to` is a process's id, or 'all'. Resolves to whether anyone was listening. */
  async send(to: string, message: Message): Promise<boolean> {
    return (await this.sender.publish(this.prefix + to, JSON.stringify(message))) > 0;
  }

  /** Resolves to whoever has the claim now: `claimant`, unless one who is not `passedOver` was first. */
  async claim(name: string, claimant: string, passedOver: string[]): Promise<string> {
    const key = `${this.prefix}claim:${name}`;
    return String(await this.sender.eval(CLAIM_SCRIPT, 1, key, claimant, CLAIM_MS, ...passedOver));
  }

  close(): void {
    clearInterval(this.timer);
    this.heardBeats = 0;
    this.sender.disconnect();
    this.listener.disconnect();
  }

  /** The first is kept, since those after it only say that there is no connection. */
  private readonly noteError = (error: Error): void => {
    this.lastError ??= error;
  };

  /** It makes a claim first, so a Redis that is full or read-only counts as down. */
  private beat(): void {
    if (++this.missedBeats > BEATS.down) {
      this.missedBeats = 0;
      this.goDown();
      for (const client of [this.sender, this.listener])
        if (client.status === 'ready') client.disconnect(true);
    }
    this.claim(this.id, this.id, [this.id])
      .then(() => this.sender.publish(`${this.prefix}${this.id}:beat`, ''))
      .catch(this.noteError);
  }

  private goDown(): void {
    if (this.isUp) log.error({ err: this.lastError }, 'Redis is down');
    this.heardBeats = 0;
  }

  private receive(channel: string, text: string): void {
    if (channel.endsWith(':beat')) return this.hearBeat();
    try {
      this.emit('message', JSON.parse(text));
    } catch (error) {
      log.warn({ err: error }, 'a message from Redis was not understood');
    }
  }

  private hearBeat(): void {
    this.missedBeats = 0;
    this.lastError = undefined;
    this.emit('beat');
    if (++this.heardBeats !== BEATS.up) return;
    log.info('Redis is up');
    this.emit('up');
  }
}
