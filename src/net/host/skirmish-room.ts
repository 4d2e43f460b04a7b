import { type Client, matchMaker, Room, ServerError } from '@colyseus/core';
import { randomInt, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import {
  Channel,
  Farewell,
  joinSchema,
  ONLINE,
  ONLINE_SQUAD_SIZES,
  tidyName,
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
const BEAT_MS = 8;
/** For the one who made the room to arrive, and for everyone to build the stage. */
const PATIENCE_MS = { arrival: 15_000, loading: 20_000 };
/** Lobby changes are gathered for this long, so that one member cannot flood the rest. */
const LOBBY_MS = 50;

/** One room: its lobby, and the match while there is one. */
export class SkirmishRoom extends Room {
  /** The roster knows when it is empty: a held seat keeps it open. */
  override autoDispose = false;
  override patchRate = 0;

  private readonly roster = new Roster<Connection>();
  /** Those who have not been told of the lobby as it is now. */
  private readonly untold = new Set<Connection>();
  private readonly tickClock = new TickClock();
  private setup = { squadSize: ONLINE_SQUAD_SIZES[0], difficulty: 'normal' as Difficulty };
  private match: { id: string; game: HostedMatch; beginsBy: number } | undefined;
  private keptUntil = performance.now() + PATIENCE_MS.arrival;
  private beatAt = performance.now();
  private toldAt = 0;
  private ticksOwed = 0;

  /** Runs before a room is looked for, so a bad request makes none. */
  static override onAuth(_token: string, options: unknown): Promise<boolean> {
    if (!v.is(v.object({ version: v.literal(PROTOCOL_VERSION) }), options)) {
      throw new ServerError(Farewell.version, `This host speaks version ${PROTOCOL_VERSION}`);
    }
    if (!v.is(joinSchema, options))
      throw new ServerError(Farewell.badMessage, 'The request to join fits no schema');
    return Promise.resolve(true);
  }

  override onCreate({ maxRooms }: { maxRooms: number }): void {
    if (matchMaker.stats.local.roomCount >= maxRooms) {
      throw new ServerError(Farewell.busy, `This host has its limit of ${maxRooms} rooms`);
    }

    // Each Connection reads its own requests.
    this.onMessage('*', () => {});
    this.setSimulationInterval(() => this.guarded(() => this.beat()), BEAT_MS);
    log.info({ room: this.roomId }, 'room opened');
  }

  override onJoin(client: Client, { key, name }: JoinOptions): void {
    const member = this.roster.admit(key, tidyName(name));
    if (!member) throw new ServerError(Farewell.full, `This room has its ${ONLINE.seats} people`);
    member.line?.end('replaced');
    this.match?.game.unseat(this.roster.seats.indexOf(member));
    member.line = new Connection(client, (request) =>
      this.guarded(() => this.heed(member, request)),
    );
    this.keptUntil = 0;
    this.tellAll();
    log.info({ room: this.roomId, client: client.sessionId }, 'player joined');
  }

  override onLeave(client: Client, isByChoice: boolean): void {
    const member = this.roster.members.find(({ line }) => line?.client === client);
    if (!member) return;
    this.match?.game.unseat(this.roster.seats.indexOf(member));
    if (isByChoice) this.roster.remove(member);
    else this.roster.hold(member, performance.now());
    this.tellAll();
    log.info({ room: this.roomId, client: client.sessionId, isByChoice }, 'player left');
  }

  override onBeforeShutdown(): void {
    void this.disconnect(Farewell.shutDown);
  }

  override onDispose(): void {
    log.info({ room: this.roomId }, 'room closed');
  }

  /** A fault in one room ends that room alone. */
  private guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      log.error({ room: this.roomId, err: error }, 'room failed');
      void this.disconnect(Farewell.fault);
    }
  }

  private heed(member: Member<Connection>, request: ClientRequest): void {
    const { match, roster } = this;
    const { line } = member;
    const seat = roster.seats.indexOf(member);
    if (seat < 0 || !line) return;
    switch (request.type) {
      case 'input':
        return match?.game.feeds[seat]?.commands.add(request.last, request.commands);
      case 'ping':
        return line.send(Channel.pong, request.at);
      case 'enter':
        if (match?.id === request.match && !match.game.feeds[seat])
          match.game.seat(seat, (bytes) => line.send(Channel.frame, bytes));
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
    this.tellAll();
  }

  private beat(): void {
    const { roster } = this;
    const now = performance.now();
    const ticks = this.tickClock.advance({ seconds: (now - this.beatAt) / 1000 });
    this.beatAt = now;
    this.play(ticks, now);
    if (now - this.toldAt < LOBBY_MS) return;
    this.toldAt = now;
    if (roster.expire(now)) this.tellAll();
    if (!this.match && roster.isReady) this.beginMatch(now);
    for (const { line } of roster.members) line?.check();
    this.tellUntold();
    if (roster.members.length === 0 && now > this.keptUntil) void this.disconnect();
  }

  private beginMatch(now: number): void {
    const { squadSize, difficulty } = this.setup;
    const game = new HostedMatch(onlineField(squadSize), difficulty, randomInt(2 ** 32));
    this.match = { id: randomUUID(), game, beginsBy: now + PATIENCE_MS.loading };
    for (const member of this.roster.members) member.isReady = false;
    this.tellAll();
    log.info({ room: this.roomId, ...this.setup }, 'match began');
  }

  private play(ticks: number, now: number): void {
    const { match } = this;
    if (!match) return;
    const { game } = match;
    if (now < match.beginsBy) {
      if (this.roster.seats.some((member, seat) => member?.line && !game.feeds[seat])) return;
      match.beginsBy = 0;
    }
    // A frame's ticks run together. Nobody hears of them any later, and the room is read into the cache once.
    const due = this.ticksOwed + ticks;
    this.ticksOwed = due % ONLINE.ticksPerFrame;
    for (let tick = this.ticksOwed; tick < due && !game.finalScores; tick++) game.tick();
    if (!game.finalScores) return;
    this.match = undefined;
    this.tellAll();
    log.info({ room: this.roomId, scores: game.finalScores }, 'match ended');
  }

  private tellAll(): void {
    this.untold.clear();
    for (const { line } of this.roster.members) if (line) this.untold.add(line);
  }

  private tellUntold(): void {
    this.roster.seats.forEach((member, you) => {
      if (!member?.line?.isOpen || !this.untold.delete(member.line)) return;
      const lobby: LobbyState = {
        ...this.setup,
        seats: this.roster.describe(),
        you,
        match: this.match?.id ?? '',
      };
      member.line.send(Channel.lobby, lobby);
    });
  }
}
