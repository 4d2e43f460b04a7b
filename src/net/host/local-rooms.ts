import { matchMaker, type Room, ServerError } from '@colyseus/core';
import { EventEmitter } from 'node:events';
import { CloseCode, ROOM_TYPE, type JoinOptions } from '../wire/messages.js';
import { log } from './log.js';
import { SkirmishRoom } from './skirmish-room.js';

/** A room that nobody has entered by then gives way to a new one that needs its place. */
const ARRIVAL_MS = 2000;

export interface RoomLimits {
  maxRooms: number;
  roomsPerAddress: number;
  idleSeconds: number;
}

export interface Join {
  options: JoinOptions;
  /** The visitor's. */
  address: string;
}

/** What other processes are told of a room. */
export interface RoomSummary {
  code: string;
  /** Of the visitor who opened it. */
  address: string;
  /** Whether it was asked for and never entered. Such a room counts toward no limit. */
  isAbandoned: boolean;
}

/** Colyseus's answer to a join: where to open the socket. */
export type Reservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

interface Entry {
  room: Room;
  address: string;
  /** In milliseconds. Infinity once somebody has entered. */
  abandonedAt: number;
}

export const inUse = (rooms: RoomSummary[]) => rooms.filter(({ isAbandoned }) => !isAbandoned);

/** The rooms of this process, by code. It emits `change` when one opens or closes. */
export class LocalRooms extends EventEmitter {
  private readonly entries = new Map<string, Entry>();
  private lastJoin: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(readonly limits: RoomLimits) {
    super();
    matchMaker
      .defineRoomType(ROOM_TYPE, SkirmishRoom, { idleSeconds: limits.idleSeconds })
      .filterBy(['code'])
      .on('join', (room: Room) => {
        for (const entry of this.entries.values())
          if (entry.room === room) entry.abandonedAt = Infinity;
      })
      .on('dispose', () => this.emit('change'));
  }

  get players(): number {
    return [...this.entries.values()].reduce((sum, { room }) => sum + room.clients.length, 0);
  }

  list(): RoomSummary[] {
    this.forgetClosed();
    const now = performance.now();
    return [...this.entries].map(([code, { address, abandonedAt }]) => ({
      code,
      address,
      isAbandoned: now > abandonedAt,
    }));
  }

  has(code: string): boolean {
    this.forgetClosed();
    return this.entries.has(code);
  }

  /** Opens the room if it must. `elsewhere` are the rooms of other processes. Rejects with a ServerError. */
  reserve(join: Join, elsewhere: RoomSummary[] = []): Promise<Reservation> {
    // One at a time, so that two joins can neither open one code twice nor both take the last place.
    const reservation = this.lastJoin.then(async () => {
      if (this.isClosed) throw new ServerError(CloseCode.shutDown, 'This host is shutting down');
      this.forgetClosed();
      const { room } = this.entries.get(join.options.code) ?? (await this.open(join, elsewhere));
      return matchMaker.reserveSeatFor(room.listing, join.options);
    });
    this.lastJoin = reservation.catch(() => {});
    return reservation;
  }

  /** Tells every player at once, and takes no more joins. */
  close(): void {
    this.isClosed = true;
    for (const { room } of this.entries.values()) void room.disconnect(CloseCode.shutDown);
  }

  private async open({ options, address }: Join, elsewhere: RoomSummary[]): Promise<Entry> {
    const { maxRooms, roomsPerAddress } = this.limits;
    const rooms = this.list();
    if (inUse(rooms).length >= maxRooms)
      throw new ServerError(CloseCode.busy, `This host has its limit of ${maxRooms} rooms`);
    const held = inUse([...rooms, ...elsewhere]).filter((room) => room.address === address);
    if (held.length >= roomsPerAddress) {
      log.warn(
        { address },
        'an address has its limit of rooms; if it is a proxy, see --trust-proxy',
      );
      throw new ServerError(CloseCode.tooManyRooms, `This address has ${held.length} rooms open`);
    }
    const own = rooms.filter((room) => room.address === address);
    if (held.length + own.length - inUse(own).length >= roomsPerAddress) this.closeAbandoned(own);
    if (this.entries.size >= maxRooms) this.closeAbandoned(rooms);
    const { roomId } = await matchMaker.handleCreateRoom(ROOM_TYPE, options);
    const room = matchMaker.getLocalRoomById(roomId);
    const entry = { room, address, abandonedAt: performance.now() + ARRIVAL_MS };
    this.entries.set(options.code, entry);
    this.emit('change');
    return entry;
  }

  private closeAbandoned(rooms: RoomSummary[]): void {
    for (const { code } of rooms.filter(({ isAbandoned }) => isAbandoned)) {
      void this.entries.get(code)?.room.disconnect();
      this.entries.delete(code);
    }
  }

  /** Colyseus has no event for the start of closing. With no `maxClients`, only then is this true. */
  private forgetClosed(): void {
    for (const [code, { room }] of this.entries)
      if (room.hasReachedMaxClients()) this.entries.delete(code);
  }
}
