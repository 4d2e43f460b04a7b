import { type Client, Room, ServerError } from '@colyseus/core';
import { randomInt, randomUUID } from 'node:crypto';
import {
  Channel,
  CloseCode,
  ONLINE,
  ONLINE_SQUAD_SIZES,
  teamOfSeat,
  type ClientRequest,
  type JoinOptions,
  type LobbyState,
} from '../wire/messages.js';
import { namesOfSeats } from '../wire/names.js';
import { Connection } from './connection.js';
import type { Difficulty } from '../../content/match.js';
import { onlineField } from '../../content/stages/watchfield.js';
import { HostedMatch } from './hosted-match.js';
import { Roster, type Member, type Refusal } from './roster.js';
import { everyFrame } from './frame-timer.js';
import { IdleWatch } from './idle-watch.js';
import { log } from './log.js';

/** For the one who made the room to arrive, and for everyone to build the stage. */
const TIMEOUT_MS = { arrival: 15_000, loading: 20_000 };

const REFUSALS: Record<Refusal, string> = {
  full: `This room has its ${ONLINE.seats} people`,
  locked: 'This room is locked',
  removed: 'This player was removed from the room',
  otherTab: 'Another tab of this browser is in the room',
};

type Player = Member<Connection>;

interface Match {
  id: string;
  game: HostedMatch;
  /** All who have been in it, and have not left by choice. Its first tick waits for them. */
  players: Set<Player>;
  /** In milliseconds, when that wait ends. */
  beginsBy: number;
}

/** One room: its lobby, and the match while there is one. */
export class SkirmishRoom extends Room {
  /** The roster knows when it is empty: a held seat keeps it open. */
  override autoDispose = false;
  override patchRate = 0;

  private readonly roster = new Roster<Connection>();
  /** Connections that have not been sent the latest lobby. It goes once a frame, so that no member can flood the rest. */
  private readonly staleLobbies = new Set<Connection>();
  private setup = { squadSize: ONLINE_SQUAD_SIZES[0], difficulty: 'normal' as Difficulty };
  private match: Match | undefined;
  /** The first that came in. */
  private founder: Connection | undefined;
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

  override onJoin(client: Client, options: JoinOptions): void {
    // Tabs that were two players in a room that is gone are still two, whichever is back first.
    const isFromLostRoom = options.lastRoom !== undefined && options.lastRoom !== this.roomId;
    const secondTab = options.secondTab ?? (isFromLostRoom ? 'newSeat' : undefined);
    const member = this.roster.admit({ ...options, secondTab }, this.match !== undefined);
    if (typeof member === 'string') throw new ServerError(CloseCode[member], REFUSALS[member]);
    member.connection?.end('replaced');
    this.match?.game.unseat(member.seat);
    this.match?.players.add(member);
    member.connection = new Connection(client, (request) =>
      this.catchErrors(() => this.handleRequest(member, request)),
    );
    this.founder ??= member.connection;
    this.keepOpenUntil = 0;
    this.idle.reset();
    this.markLobbyChanged();
    log.info({ room: this.roomId, client: client.sessionId }, 'player joined');
  }

  override onLeave(client: Client, isByChoice: boolean): void {
    const member = this.roster.members.find(({ connection }) => connection?.client === client);
    if (!member) return;
    this.match?.game.unseat(member.seat);
    if (isByChoice) {
      member.result = undefined;
      this.roster.release(member);
      this.match?.players.delete(member);
      this.match?.game.giveToBot(member.seat);
    } else this.roster.hold(member, performance.now());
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

  private handleRequest(member: Player, request: ClientRequest): void {
    const { match, roster } = this;
    const { connection, seat } = member;
    if (!connection) return;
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
      case 'pause':
        return match?.game.pause(seat, request.isPaused);
      case 'name':
        roster.rename(member, request.name);
        break;
      case 'ready':
        member.isReady = request.isReady && !match;
        break;
      case 'leaveResult':
        member.result = undefined;
        break;
      case 'begin':
        if (!match && roster.arePresentReady) this.beginMatch(performance.now());
        break;
      case 'team':
        if (!match) roster.moveTo(member, request.team);
        break;
      case 'setup':
        if (!match) this.changeSetup(request);
        break;
      case 'lock':
        if (member === roster.owner) roster.isLocked = request.isLocked;
        break;
      case 'remove':
        if (member === roster.owner && request.id !== member.id) this.remove(request.id);
        break;
    }
    this.markLobbyChanged();
  }

  /** Those who were ready had agreed to other settings. */
  private changeSetup({ squadSize, difficulty }: typeof this.setup): void {
    if (squadSize === this.setup.squadSize && difficulty === this.setup.difficulty) return;
    this.setup = { squadSize, difficulty };
    for (const member of this.roster.members) member.isReady = false;
  }

  /** They may have left while the owner was being asked, and would then come back past any lock. */
  private remove(id: string): void {
    const { members, former } = this.roster;
    const member = [...members, ...former].find((each) => each.id === id);
    if (!member) return;
    member.connection?.end('removed');
    if (members.includes(member)) this.match?.game.giveToBot(member.seat);
    this.roster.remove(member);
  }

  private update(frames: number): void {
    const { roster } = this;
    const now = performance.now();
    this.runTicks(frames * ONLINE.ticksPerFrame, now);
    if (this.idle.update(now)) this.markLobbyChanged();
    if (this.idle.secondsLeft === 0) return void this.disconnect(CloseCode.idle);
    for (const { seat } of roster.expire(now)) {
      this.match?.game.giveToBot(seat);
      this.markLobbyChanged();
    }
    if (!this.match && roster.isReady) this.beginMatch(now);
    for (const { connection } of roster.members) connection?.check();
    this.sendLobbies();
    if (roster.members.length === 0 && now > this.keepOpenUntil) void this.disconnect();
  }

  private beginMatch(now: number): void {
    const { squadSize, difficulty } = this.setup;
    const game = new HostedMatch(onlineField(squadSize), difficulty, randomInt(2 ** 32));
    const { members } = this.roster;
    const players = new Set(members.filter(({ connection }) => connection));
    this.match = { id: randomUUID(), game, players, beginsBy: now + TIMEOUT_MS.loading };
    for (const member of members) {
      game.standIns.expect(member.seat);
      member.isReady = false;
    }
    // Those who are away have yet to hear how the last match ended.
    for (const member of players) member.result = undefined;
    this.markLobbyChanged();
    log.info({ room: this.roomId, ...this.setup }, 'match began');
  }

  private runTicks(ticks: number, now: number): void {
    const { match } = this;
    if (!match) return;
    const { game } = match;
    if (now < match.beginsBy) {
      const isLoading = (member: Player) => match.players.has(member) && !game.feeds[member.seat];
      if (this.roster.members.some(isLoading)) return;
      match.beginsBy = 0;
    }
    const { changes } = game.standIns;
    // A frame's ticks run together. No frame is sent any later, and the CPU cache is filled only once.
    for (let tick = 0; tick < ticks && !game.finalScores; tick++) game.tick();
    if (game.standIns.changes !== changes) this.markLobbyChanged();
    if (game.finalScores) this.endMatch(match, game.finalScores);
  }

  /** The result is kept for each who has a part in it, since some may be away. */
  private endMatch({ id, players }: Match, scores: number[]): void {
    const { seats, members, former } = this.roster;
    const names = namesOfSeats(seats);
    for (const member of former) member.result = undefined;
    const cutOff = former.filter((member) => players.has(member));
    for (const member of [...members, ...cutOff])
      member.result = { match: id, team: teamOfSeat(member.seat), scores, names };
    this.match = undefined;
    this.markLobbyChanged();
    log.info({ room: this.roomId, scores }, 'match ended');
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
        room: this.roomId,
        hostUpMs: Math.round(performance.now()),
        seats: this.roster.describe((seat) => this.match?.game.standIns.has(seat) ?? false),
        you,
        isFounder: member.connection === this.founder,
        isLocked: this.roster.isLocked,
        result: member.result ?? null,
        match: this.match?.id ?? '',
        closesInSeconds: this.idle.secondsLeft ?? null,
      };
      member.connection.send(Channel.lobby, lobby);
    });
  }
}
