// Colyseus's own Redis driver is not used. It keeps the only list of rooms in Redis, so a restart
// loses it, and it caches a failed query for good. Here each process is the authority on its own
// rooms, and keeps telling the others about them.
import { ServerError } from '@colyseus/core';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import * as v from 'valibot';
import { CloseCode, joinSchema } from '../../wire/messages.js';
import { inUse, type Join, type LocalRooms, type Reservation } from '../local-rooms.js';
import { RedisBus } from './redis-bus.js';

/** For Redis to come back before a join is refused, and for another process to answer. */
const WAIT_MS = { redis: 3000, answer: 3000 };
/** Heartbeats after which a silent process counts as dead. They stop in an outage, so none does then. */
const SILENT_BEATS = 10;

const reportSchema = v.object({
  type: v.literal('report'),
  from: v.string(),
  maxRooms: v.number(),
  rooms: v.array(v.object({ code: v.string(), address: v.string(), isAbandoned: v.boolean() })),
});
const messageSchema = v.variant('type', [
  reportSchema,
  v.object({
    type: v.literal('join'),
    from: v.string(),
    ticket: v.string(),
    join: v.object({ options: joinSchema, address: v.string() }),
  }),
  v.object({
    type: v.literal('answer'),
    ticket: v.pipe(v.string(), v.uuid()),
    reservation: v.optional(v.unknown()),
    refusal: v.optional(v.object({ code: v.number(), message: v.string() })),
  }),
]);
type Report = v.InferOutput<typeof reportSchema>;
type Message = v.InferOutput<typeof messageSchema>;
type Answer = Extract<Message, { type: 'answer' }>;

const loadOf = ({ rooms, maxRooms }: Report) => inUse(rooms).length / maxRooms;
const unavailable = (why: string) => new ServerError(CloseCode.unavailable, why);
/** Refusals that are one process's alone, so another may still open the room. */
const TRY_ANOTHER: number[] = [CloseCode.busy, CloseCode.shutDown];

/** The rooms of all the processes that share one Redis. */
export class SharedRooms {
  private readonly id = randomUUID();
  private readonly bus: RedisBus<Message>;
  private readonly peers = new Map<string, Report & { silentBeats: number }>();
  /** Emits each answer under its ticket. */
  private readonly answers = new EventEmitter();
  private isClosed = false;

  constructor(
    url: string,
    private readonly local: LocalRooms,
  ) {
    this.bus = new RedisBus(url, this.id);
    this.bus.on('message', (message) => this.receive(v.parse(messageSchema, message)));
    this.bus.on('beat', () => {
      for (const [id, peer] of this.peers)
        if (++peer.silentBeats > SILENT_BEATS) this.peers.delete(id);
      this.post('all', this.report());
    });
    local.on('change', () => this.post('all', this.report()));
  }

  get isUp(): boolean {
    return this.bus.isUp;
  }

  /** Throws a StartError. */
  start(): Promise<void> {
    return this.bus.start();
  }

  /** Rejects with a ServerError. A room of this process is joined without Redis. */
  async reserve(join: Join): Promise<Reservation> {
    if (this.isClosed || this.local.has(join.options.code)) return this.reserveHere(join);
    if (!(await this.bus.comesUp(WAIT_MS.redis))) throw unavailable('This host cannot reach Redis');
    try {
      return await this.place(join);
    } catch (error) {
      throw error instanceof ServerError ? error : unavailable('No answer came through Redis');
    }
  }

  /** Call once the local rooms are closed. It does not wait for Redis. */
  close(): void {
    this.isClosed = true;
    this.post('all', this.report());
    this.bus.close();
  }

  private report(): Report {
    const maxRooms = this.isClosed ? 0 : this.local.limits.maxRooms;
    return { type: 'report', from: this.id, maxRooms, rooms: this.local.list() };
  }

  private reserveHere(join: Join): Promise<Reservation> {
    const elsewhere = [...this.peers.values()].flatMap(({ rooms }) => rooms);
    return this.local.reserve(join, elsewhere);
  }

  /** In the process that has the room, or else in the least full one that will open it. */
  private async place(join: Join): Promise<Reservation> {
    const { code } = join.options;
    const passedOver: string[] = [];
    for (;;) {
      const processes = [this.report(), ...this.peers.values()];
      const holder = processes.find(({ rooms }) => rooms.some((room) => room.code === code));
      if (holder) {
        const reservation = await this.reserveIn(holder.from, join);
        if (!reservation) throw unavailable('The process that has this room does not answer');
        return reservation;
      }
      const [emptiest] = processes
        .filter((each) => loadOf(each) < 1 && !passedOver.includes(each.from))
        .sort((a, b) => loadOf(a) - loadOf(b));
      if (!emptiest) throw new ServerError(CloseCode.busy, 'Every process has its limit of rooms');
      // Two processes may be asked for one new code at once. The claim sends both to one place.
      const chosen = await this.bus.claim(code, emptiest.from, passedOver);
      const reservation = await this.reserveIn(chosen, join).catch((error: ServerError) => {
        if (!TRY_ANOTHER.includes(error.code)) throw error;
      });
      if (reservation) return reservation;
      passedOver.push(chosen);
    }
  }

  /** Undefined if that process is not listening. */
  private async reserveIn(id: string, join: Join): Promise<Reservation | undefined> {
    if (id === this.id) return this.reserveHere(join);
    const ticket = randomUUID();
    const answered = once(this.answers, ticket, { signal: AbortSignal.timeout(WAIT_MS.answer) });
    answered.catch(() => {});
    if (!(await this.bus.send(id, { type: 'join', from: this.id, ticket, join }))) return undefined;
    const [{ reservation, refusal }] = (await answered) as [Answer];
    if (refusal) throw new ServerError(refusal.code, refusal.message);
    return reservation as Reservation;
  }

  private receive(message: Message): void {
    if (message.type === 'answer') this.answers.emit(message.ticket, message);
    else if (message.type === 'join') {
      const answer = { type: 'answer', ticket: message.ticket } as const;
      this.reserveHere(message.join).then(
        (reservation) => this.post(message.from, { ...answer, reservation }),
        ({ code, message: words }: ServerError) =>
          this.post(message.from, { ...answer, refusal: { code, message: words } }),
      );
    } else if (message.from !== this.id)
      this.peers.set(message.from, { ...message, silentBeats: 0 });
  }

  /** A report that is lost is sent again at the next heartbeat, and a lost answer times out. */
  private post(to: string, message: Message): void {
    this.bus.send(to, message).catch(() => {});
  }
}
