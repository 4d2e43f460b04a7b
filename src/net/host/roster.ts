import { randomUUID } from 'node:crypto';
import {
  ONLINE,
  teamOfSeat,
  type JoinOptions,
  type MatchResult,
  type SeatState,
} from '../wire/messages.js';
import { uniqueName } from '../wire/names.js';

const DEFAULT_NAMES = ['Alder', 'Briar', 'Cinder', 'Damson', 'Ember', 'Fennel'];
/** Of those who have left, and of the secrets of those who were removed. */
const MOST_REMEMBERED = 64;

export interface Member<Connection> {
  /** What other players know it by. `key` and `browser` are secret. */
  readonly id: string;
  /** Its place in the order of arrival, from 0. */
  readonly arrival: number;
  readonly browser: string | undefined;
  key: string;
  name: string;
  /** The one that it has, or had last. */
  seat: number;
  isReady: boolean;
  /** Undefined while the seat is held for a player who has disconnected. */
  connection: Connection | undefined;
  /** In milliseconds, when a held seat is given up. */
  heldUntil: number;
  /** Of the last match, until the player has gone on from it. */
  result: MatchResult | undefined;
}

export type Refusal = 'full' | 'locked' | 'removed' | 'otherTab';
type Visitor = Pick<JoinOptions, 'key' | 'name' | 'browser' | 'secondTab'>;

/** Who has which of a room's seats. */
export class Roster<Connection> {
  readonly seats: (Member<Connection> | undefined)[] = Array.from(
    { length: ONLINE.seats },
    () => undefined,
  );
  isLocked = false;
  /** Those who have given up their seats, the latest first. They get them back if they are free. */
  former: Member<Connection>[] = [];
  private barred: string[] = [];
  private arrivals = 0;

  get members(): Member<Connection>[] {
    return this.seats.filter((member) => member !== undefined);
  }

  /** Whoever made the room, or else whoever came next. */
  get owner(): Member<Connection> | undefined {
    return this.members.sort((first, second) => first.arrival - second.arrival).at(0);
  }

  /** Whether all who are connected are ready. */
  get arePresentReady(): boolean {
    const present = this.members.filter(({ connection }) => connection);
    return present.length > 0 && present.every(({ isReady }) => isReady);
  }

  /** A held seat is waited for, even if its player was ready. */
  get isReady(): boolean {
    return this.arePresentReady && this.members.every(({ connection }) => connection);
  }

  /** Gives a visitor the seat that is theirs, or else one on the team with fewer people. */
  admit(visitor: Visitor, isInMatch = false): Member<Connection> | Refusal {
    const { key, browser, secondTab } = visitor;
    const known = this.recognise(visitor);
    const isBarred = (secret = '') => this.barred.includes(secret);
    if (isBarred(key) || (!known && isBarred(browser))) return 'removed';
    if (known?.connection && known.key !== key && secondTab !== 'takeOver') return 'otherTab';
    if (!known && this.isLocked) return 'locked';
    if (known && this.seats.includes(known)) return Object.assign(known, { key });
    // Else a second tab would be a window on the other team's vision.
    const firstTab = this.members.find((member) => browser && member.browser === browser);
    const seat = this.seatFor(known ?? (isInMatch ? firstTab : undefined));
    if (seat === undefined) return 'full';
    const member = Object.assign(known ?? this.newMember(visitor), { key, seat });
    this.former = this.former.filter((other) => other !== member);
    this.rename(member, member.name);
    return (this.seats[seat] = member);
  }

  /** A name that somebody else has gets a number, and an empty one a default. */
  rename(member: Member<Connection>, name: string): void {
    const taken = this.members.filter((other) => other !== member).map((other) => other.name);
    const unused = DEFAULT_NAMES.find((each) => uniqueName(each, taken) === each);
    member.name = uniqueName(name || (unused ?? DEFAULT_NAMES[0]), taken);
  }

  /** Does nothing if that team is full. */
  moveTo(member: Member<Connection>, team: number): void {
    const to = this.freeSeatsOf(team).at(0);
    if (to === undefined || teamOfSeat(member.seat) === team) return;
    this.seats[member.seat] = undefined;
    this.seats[to] = Object.assign(member, { seat: to });
  }

  hold(member: Member<Connection>, now: number): void {
    member.connection = undefined;
    member.heldUntil = now + ONLINE.seatHeldSeconds * 1000;
  }

  release(member: Member<Connection>): void {
    this.seats[member.seat] = member.connection = undefined;
    member.isReady = false;
    this.former = [member, ...this.former].slice(0, MOST_REMEMBERED);
  }

  /** They stay out for as long as the room lasts, and so does any new tab of their browser. */
  remove(member: Member<Connection>): void {
    if (this.seats.includes(member)) this.release(member);
    const { key, browser } = member;
    const secrets = browser && browser !== this.owner?.browser ? [key, browser] : [key];
    this.barred = [...secrets, ...this.barred].slice(0, MOST_REMEMBERED);
    this.former = this.former.filter(
      (other) => other !== member && !secrets.includes(other.browser ?? ''),
    );
  }

  /** Returns those whose seats were given up. */
  expire(now: number): Member<Connection>[] {
    const gone = this.members.filter(
      ({ connection, heldUntil }) => !connection && now >= heldUntil,
    );
    for (const member of gone) this.release(member);
    return gone;
  }

  describe(hasStandIn: (seat: number) => boolean): (SeatState | null)[] {
    const { owner } = this;
    return this.seats.map((member, seat) =>
      member
        ? {
            id: member.id,
            name: member.name,
            isOwner: member === owner,
            isReady: member.isReady,
            isConnected: member.connection !== undefined,
            isOnResult: member.result !== undefined,
            hasStandIn: hasStandIn(seat),
          }
        : null,
    );
  }

  /** The same tab. Or else, of this browser's players, the last to drop, one who plays, or one who left. */
  private recognise({ key, browser, secondTab }: Visitor): Member<Connection> | undefined {
    const held = this.members.filter(({ connection }) => !connection);
    held.sort((first, second) => second.heldUntil - first.heldUntil);
    const everyone = [...held, ...this.members, ...this.former];
    const sameTab = everyone.find((member) => member.key === key);
    if (sameTab || !browser) return sameTab;
    return (secondTab === 'newSeat' ? this.former : everyone).find(
      (member) => member.browser === browser,
    );
  }

  private newMember({ key, browser, name }: Visitor): Member<Connection> {
    return {
      id: randomUUID().slice(0, 8),
      arrival: this.arrivals++,
      browser,
      key,
      name,
      seat: 0,
      isReady: false,
      connection: undefined,
      heldUntil: 0,
      result: undefined,
    };
  }

  /** The seat that `near` had, or else one on that team, or else one on the team with fewer people. */
  private seatFor(near: Member<Connection> | undefined): number | undefined {
    if (near && !this.seats[near.seat]) return near.seat;
    const [first, second] = [0, 1].map((team) => this.freeSeatsOf(team));
    const ownTeam = near ? this.freeSeatsOf(teamOfSeat(near.seat)) : [];
    return ownTeam.at(0) ?? (second.length > first.length ? second : first).at(0);
  }

  /** Those that nobody may come back to are first. */
  private freeSeatsOf(team: number): number[] {
    const wasLeft = (seat: number) => Number(this.former.some((member) => member.seat === seat));
    return [...this.seats.keys()]
      .filter((seat) => teamOfSeat(seat) === team && !this.seats[seat])
      .sort((first, second) => wasLeft(first) - wasLeft(second));
  }
}
