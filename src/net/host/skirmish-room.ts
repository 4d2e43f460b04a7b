import { type Client, Room, ServerError } from '@colyseus/core';
import { randomInt, randomUUID } from 'node:crypto';
import {
  Channel,
  CloseCode,
  ONLINE,
  ONLINE_SQUAD_SIZES,
  sanitizeName,
  type ClientRequest,
  type JoinOptions,
  type LobbyState,
} from '../wire/messages.js';
import { Connection } from './connection.js';
import type { Difficulty } from '../../content/match.js';
import { onlineField } from '../../content/stages/watchfield.js';
import { HostedMatch } from './hosted-match.js';
import { Roster, type Member } from './roster.js';
import { everyFrame } from './frame-timer.js';
import { IdleWatch } from './idle-watch.js';
import { log } from './log.js';

/** For the one who made the room to arrive, and for everyone to build the stage. */
const TIMEOUT_MS = { arrival: 15_000, loading: 20_000 };

/** One room: its lobby, and the match while there is one. */
export class SkirmishRoom extends Room {
  /** The roster knows when it is empty: a held seat keeps it open. */
  override autoDispose = false;
  override patchRate = 0;

  private readonly roster = new Roster<Connection>();
  /** Connections that have not been sent the latest lobby. It goes once a frame, so that no member can flood the rest. */
  private readonly staleLobbies = new Set<Connection>();
  private setup = { squadSize: ONLINE_SQUAD_SIZES[0], difficulty: 'normal' as Difficulty };
  private match: { id: string; game: HostedMatch; beginsBy: number } | undefined;
  private keepOpenUntil = performance.now() + TIMEOUT_MS.arrival;
  private idle!: IdleWatch;
  private stopTimer = () => {};

  override onCreate({ idleSeconds }: { idleSeconds: number }): void {
    this.idle = new IdleWatch(idleSeconds);
    // Each Connection reads its own requests.
    this.onMessage('*', () => {});
    this.stopTimer = everyFrame((frames) => this.catchErrors(() => this.update(frames)));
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
    this.idle.reset();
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

  override onDispose(): void {
    this.stopTimer();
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
    this.idle.notice(request);
    switch (request.type) {
      case 'stay':
        return;
      case 'input':
        return match?.game.feeds[seat]?.commands.add(
          request.last,
          request.commands,
          request.seenTick,
        );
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

  private update(frames: number): void {
    const { roster } = this;
    const now = performance.now();
    this.runTicks(frames * ONLINE.ticksPerFrame, now);
    if (this.idle.update(now)) this.markLobbyChanged();
    if (this.idle.secondsLeft === 0) return void this.disconnect(CloseCode.idle);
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
    for (let tick = 0; tick < ticks && !game.finalScores; tick++) game.tick();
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
        closesInSeconds: this.idle.secondsLeft ?? null,
      };
      member.connection.send(Channel.lobby, lobby);
    });
  }
}
