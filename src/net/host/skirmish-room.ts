import { type Client, matchMaker, Room, ServerError } from '@colyseus/core';
import { randomInt, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import {
  Channel,
  CloseCode,
  joinSchema,
  ONLINE,
  ONLINE_SQUAD_SIZES,
  sanitizeName,
  type ClientRequest,
  type JoinOptions,
  type LobbyState,
} from '../wire/messages.js';
import { PROTOCOL_VERSION } from '../../protocol/net-frame.js';
import { Connection } from './connection.js';
import type { Difficulty } from '../../content/match.js';
import { onlineField } from '../../content/stages/watchfield.js';
import { HostedMatch } from './hosted-match.js';
import { Roster, type Member } from './roster.js';
import { TickClock } from '../../session/tick-clock.js';
import { log } from './log.js';

/** A frame is late by at most this much. */
const UPDATE_MS = 8;
/** For the one who made the room to arrive, and for everyone to build the stage. */
const TIMEOUT_MS = { arrival: 15_000, loading: 20_000 };
/** Lobby changes are gathered for this long, so that one member cannot flood the rest. */
const LOBBY_MS = 50;

/** One room: its lobby, and the match while there is one. */
export class SkirmishRoom extends Room {
  /** The roster knows when it is empty: a held seat keeps it open. */
  override autoDispose = false;
  override patchRate = 0;

  private readonly roster = new Roster<Connection>();
  /** Connections that have not been sent the latest lobby. */
  private readonly staleLobbies = new Set<Connection>();
  private readonly tickClock = new TickClock();
  private setup = { squadSize: ONLINE_SQUAD_SIZES[0], difficulty: 'normal' as Difficulty };
  private match: { id: string; game: HostedMatch; beginsBy: number } | undefined;
  private keepOpenUntil = performance.now() + TIMEOUT_MS.arrival;
  private updatedAt = performance.now();
  private lobbySentAt = 0;
  private pendingTicks = 0;

  /** Runs before a room is looked for, so a bad request makes none. */
  static override onAuth(_token: string, options: unknown): Promise<boolean> {
    if (!v.is(v.object({ version: v.literal(PROTOCOL_VERSION) }), options)) {
      throw new ServerError(CloseCode.version, `This host speaks version ${PROTOCOL_VERSION}`);
    }
    if (!v.is(joinSchema, options))
      throw new ServerError(CloseCode.badMessage, 'The request to join fits no schema');
    return Promise.resolve(true);
  }

  override onCreate({ maxRooms }: { maxRooms: number }): void {
    if (matchMaker.stats.local.roomCount >= maxRooms) {
      throw new ServerError(CloseCode.busy, `This host has its limit of ${maxRooms} rooms`);
    }

    // Each Connection reads its own requests.
    this.onMessage('*', () => {});
    this.setSimulationInterval(() => this.catchErrors(() => this.update()), UPDATE_MS);
    log.info({ room: this.roomId }, 'room opened');
  }

  override onJoin(client: Client, { key, name }: JoinOptions): void {
    const member = this.roster.admit(key, sanitizeName(name));
    if (!member) throw new ServerError(CloseCode.full, `This room has its ${ONLINE.seats} people`);
    member.connection?.end('replaced');
    this.match?.game.unseat(this.roster.seats.indexOf(member));
    member.connection = new Connection(client, (request) =>
      this.catchErrors(() => this.handleRequest(member, request)),
    );
    this.keepOpenUntil = 0;
    this.markLobbyChanged();
    log.info({ room: this.roomId, client: client.sessionId }, 'player joined');
  }

  override onLeave(client: Client, isByChoice: boolean): void {
    const member = this.roster.members.find(({ connection }) => connection?.client === client);
    if (!member) return;
    this.match?.game.unseat(this.roster.seats.indexOf(member));
    if (isByChoice) this.roster.remove(member);
    else this.roster.hold(member, performance.now());
    this.markLobbyChanged();
    log.info({ room: this.roomId, client: client.sessionId, isByChoice }, 'player left');
  }

  override onBeforeShutdown(): void {
    void this.disconnect(CloseCode.shutDown);
  }

  override onDispose(): void {
    log.info({ room: this.roomId }, 'room closed');
  }

  /** A fault in one room ends that room alone. */
  private catchErrors(action: () => void): void {
    try {
      action();
    } catch (error) {
      log.error({ room: this.roomId, err: error }, 'room failed');
      void this.disconnect(CloseCode.fault);
    }
  }

  private handleRequest(member: Member<Connection>, request: ClientRequest): void {
    const { match, roster } = this;
    const { connection } = member;
    const seat = roster.seats.indexOf(member);
    if (seat < 0 || !connection) return;
    switch (request.type) {
      case 'input':
        return match?.game.feeds[seat]?.commands.add(request.last, request.commands);
      case 'ping':
        return connection.send(Channel.pong, request.at);
      case 'enter':
        if (match?.id === request.match && !match.game.feeds[seat])
          match.game.seat(seat, (bytes) => connection.send(Channel.frame, bytes));
        return;
      case 'name':
        member.name = request.name || member.name;
        break;
      case 'ready':
        member.isReady = request.isReady && !match;
        break;
      case 'team':
        if (!match) roster.moveTo(member, request.team);
        break;
      case 'setup':
        if (!match) this.setup = { squadSize: request.squadSize, difficulty: request.difficulty };
        break;
    }
    this.markLobbyChanged();
  }

  private update(): void {
    const { roster } = this;
    const now = performance.now();
    const ticks = this.tickClock.advance({ seconds: (now - this.updatedAt) / 1000 });
    this.updatedAt = now;
    this.runTicks(ticks, now);
    if (now - this.lobbySentAt < LOBBY_MS) return;
    this.lobbySentAt = now;
    if (roster.expire(now)) this.markLobbyChanged();
    if (!this.match && roster.isReady) this.beginMatch(now);
    for (const { connection } of roster.members) connection?.check();
    this.sendLobbies();
    if (roster.members.length === 0 && now > this.keepOpenUntil) void this.disconnect();
  }

  private beginMatch(now: number): void {
    const { squadSize, difficulty } = this.setup;
    const game = new HostedMatch(onlineField(squadSize), difficulty, randomInt(2 ** 32));
    this.match = { id: randomUUID(), game, beginsBy: now + TIMEOUT_MS.loading };
    for (const member of this.roster.members) member.isReady = false;
    this.markLobbyChanged();
    log.info({ room: this.roomId, ...this.setup }, 'match began');
  }

  private runTicks(ticks: number, now: number): void {
    const { match } = this;
    if (!match) return;
    const { game } = match;
    if (now < match.beginsBy) {
      if (this.roster.seats.some((member, seat) => member?.connection && !game.feeds[seat])) return;
      match.beginsBy = 0;
    }
    // A frame's ticks run together. No frame is sent any later, and the CPU cache is filled only once.
    const due = this.pendingTicks + ticks;
    this.pendingTicks = due % ONLINE.ticksPerFrame;
    for (let tick = this.pendingTicks; tick < due && !game.finalScores; tick++) game.tick();
    if (!game.finalScores) return;
    this.match = undefined;
    this.markLobbyChanged();
    log.info({ room: this.roomId, scores: game.finalScores }, 'match ended');
  }

  private markLobbyChanged(): void {
    this.staleLobbies.clear();
    for (const { connection } of this.roster.members)
      if (connection) this.staleLobbies.add(connection);
  }

  private sendLobbies(): void {
    this.roster.seats.forEach((member, you) => {
      if (!member?.connection?.isOpen || !this.staleLobbies.delete(member.connection)) return;
      const lobby: LobbyState = {
        ...this.setup,
        seats: this.roster.describe(),
        you,
        match: this.match?.id ?? '',
      };
      member.connection.send(Channel.lobby, lobby);
    });
  }
}
