import { ONLINE, teamOfSeat, type LobbyState } from '../wire/messages.js';

const DEFAULT_NAMES = ['Alder', 'Briar', 'Cinder', 'Damson', 'Ember', 'Fennel'];

export interface Member<Connection> {
  readonly key: string;
  name: string;
  isReady: boolean;
  /** Undefined while the seat is held for a player who has disconnected. */
  connection: Connection | undefined;
  /** In milliseconds, when a held seat is given up. */
  heldUntil: number;
}

/** Who has which of a room's seats. */
export class Roster<Connection> {
  readonly seats: (Member<Connection> | undefined)[] = Array.from(
    { length: ONLINE.seats },
    () => undefined,
  );

  get members(): Member<Connection>[] {
    return this.seats.filter((member) => member !== undefined);
  }

  /** Those whose seats are only held do not keep the rest waiting. */
  get isReady(): boolean {
    const present = this.members.filter(({ connection }) => connection);
    return present.length > 0 && present.every(({ isReady }) => isReady);
  }

  /** The one with this key, or a new one on the team with fewer people. Undefined if it is full. */
  admit(key: string, name: string): Member<Connection> | undefined {
    const known = this.members.find((member) => member.key === key);
    if (known) return known;
    const [first, second] = [0, 1].map((team) => this.freeSeatsOf(team));
    const seat = (second.length > first.length ? second : first).at(0);
    if (seat === undefined) return undefined;
    const unused = DEFAULT_NAMES.find((each) =>
      this.members.every((member) => member.name !== each),
    );
    return (this.seats[seat] = {
      key,
      name: name || (unused ?? ''),
      isReady: false,
      connection: undefined,
      heldUntil: 0,
    });
  }

  /** Does nothing if that team is full. */
  moveTo(member: Member<Connection>, team: number): void {
    const [from, to] = [this.seats.indexOf(member), this.freeSeatsOf(team).at(0)];
    if (to === undefined || teamOfSeat(from) === team) return;
    this.seats[from] = undefined;
    this.seats[to] = member;
  }

  hold(member: Member<Connection>, now: number): void {
    member.connection = undefined;
    member.heldUntil = now + ONLINE.seatHeldSeconds * 1000;
  }

  remove(member: Member<Connection>): void {
    this.seats[this.seats.indexOf(member)] = undefined;
  }

  /** Returns whether any seat was given up. */
  expire(now: number): boolean {
    const gone = this.members.filter(
      ({ connection, heldUntil }) => !connection && now >= heldUntil,
    );
    for (const member of gone) this.remove(member);
    return gone.length > 0;
  }

  describe(): LobbyState['seats'] {
    return this.seats.map((member) =>
      member
        ? {
            name: member.name,
            isReady: member.isReady,
            isConnected: member.connection !== undefined,
          }
        : null,
    );
  }

  private freeSeatsOf(team: number): number[] {
    return [...this.seats.keys()].filter((seat) => teamOfSeat(seat) === team && !this.seats[seat]);
  }
}
