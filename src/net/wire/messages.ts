// What a client and a host say to each other. docs/hosting.md states the limits.
import * as v from 'valibot';
import { EVERY_BUTTON, type Command } from '../../protocol/command.js';
import { ROOM_CODE } from '../../protocol/room-code.js';
import { DIFFICULTIES, MOST_HEROES_A_SIDE } from '../../content/match.js';
import { within } from '../../data/number-schema.js';
import { sanitizeName } from './names.js';

export const ROOM_TYPE = 'skirmish';
/** Everything online is under this folder of the game's address. */
export const ONLINE_PATH = 'online';

export const ONLINE = {
  seats: 2 * MOST_HEROES_A_SIDE,
  ticksPerFrame: 3,
  seatHeldSeconds: 60,
  /** For this long a stand-in bot only keeps the hero safe. Then it plays. */
  guardSeconds: 20,
  messageBytes: 2048,
  messagesPerSecond: 120,
  commandsPerMessage: 20,
};
export const ONLINE_SQUAD_SIZES = [5, 12, 17];

/** Colyseus's message types. */
export const Channel = { request: 1, lobby: 2, frame: 3, pong: 4 } as const;

/** Why a host refuses or ends a connection: WebSocket close codes, and Colyseus error codes. */
export const CloseCode = {
  version: 4301,
  full: 4302,
  busy: 4303,
  badMessage: 4304,
  tooFast: 4305,
  replaced: 4306,
  shutDown: 4307,
  fault: 4308,
  /** Nobody did anything in the room for too long. */
  idle: 4309,
  /** The visitor's address has opened as many rooms as it may. */
  tooManyRooms: 4310,
  /** The host runs, but cannot reach Redis or the process that has the room. It is worth trying again. */
  unavailable: 4311,
  locked: 4312,
  /** By the room's owner. */
  removed: 4313,
  /** Another tab of this browser is in the room, and the join did not say what to do about that. */
  otherTab: 4314,
} as const;

const integerUpTo = (most: number) => v.pipe(within(0, most), v.integer());
const team = v.picklist([0, 1]);
/** World units: past any corner of the field. */
const FARTHEST_AIM = 200;
/** A move has a length of at most 1. Rounding adds a little. */
const LONGEST_MOVE = 1.01;

const name = v.pipe(v.string(), v.transform(sanitizeName));
export const SECRET = /^[\w-]{16,64}$/;
const secret = v.pipe(v.string(), v.regex(SECRET));

export const joinSchema = v.strictObject({
  version: v.number(),
  code: v.pipe(v.string(), v.regex(ROOM_CODE)),
  /** A secret of the tab's own making. Whoever comes with it has the seat. */
  key: secret,
  /** A secret that all of a browser's tabs share. With it, a new tab gets the seat of a closed one. */
  browser: v.optional(secret),
  /** What the player wants, if another of their tabs is in the room. */
  secondTab: v.optional(v.picklist(['takeOver', 'newSeat'])),
  /** The lobby's `room` that this tab last had under this code. */
  lastRoom: v.optional(v.string()),
  name,
});

/** moveX, moveZ, aimX, aimZ, assist and pressed. */
const commandSchema = v.pipe(
  v.strictTuple([
    within(-1, 1),
    within(-1, 1),
    within(-FARTHEST_AIM, FARTHEST_AIM),
    within(-FARTHEST_AIM, FARTHEST_AIM),
    v.boolean(),
    integerUpTo(EVERY_BUTTON),
  ]),
  v.check(([x, z]) => x * x + z * z <= LONGEST_MOVE * LONGEST_MOVE),
);

const setup = { squadSize: v.picklist(ONLINE_SQUAD_SIZES), difficulty: v.picklist(DIFFICULTIES) };

/** A request is for the seat of the connection that it came by. */
const requestSchema = v.variant('type', [
  // First, because the types are tried in order, and nearly every request is this one.
  v.strictObject({
    type: v.literal('input'),
    /** The number of the last of these commands. They count from 1. */
    last: integerUpTo(2 ** 24),
    /** The tick that was on screen when the last of them was given. Its blows are judged against that. */
    seenTick: v.optional(integerUpTo(2 ** 24)),
    commands: v.pipe(v.array(commandSchema), v.maxLength(ONLINE.commandsPerMessage)),
  }),
  v.strictObject({ type: v.literal('name'), name }),
  v.strictObject({ type: v.literal('team'), team }),
  v.strictObject({ type: v.literal('ready'), isReady: v.boolean() }),
  v.strictObject({ type: v.literal('setup'), ...setup }),
  /** Begin without those whose seats are only held. */
  v.strictObject({ type: v.literal('begin') }),
  /** The player has gone on from the result, to the lobby. */
  v.strictObject({ type: v.literal('leaveResult') }),
  v.strictObject({ type: v.literal('pause'), isPaused: v.boolean() }),
  /** These two are the owner's. */
  v.strictObject({ type: v.literal('lock'), isLocked: v.boolean() }),
  v.strictObject({ type: v.literal('remove'), id: v.string() }),
  /** The stage of this match is built: frames may begin. */
  v.strictObject({ type: v.literal('enter'), match: v.string() }),
  /** Somebody is here: the room is not idle. */
  v.strictObject({ type: v.literal('stay') }),
  v.strictObject({ type: v.literal('ping'), at: integerUpTo(2 ** 40) }),
]);

const seatSchema = v.object({
  /** It stays the same when the player changes name or side, or comes back. */
  id: v.string(),
  name,
  /** The one who may lock the room and remove players. */
  isOwner: v.boolean(),
  isReady: v.boolean(),
  isConnected: v.boolean(),
  /** Still looking at the last match's result. */
  isOnResult: v.boolean(),
  /** A bot has the hero, while its player is away or paused. */
  hasStandIn: v.boolean(),
});

const resultSchema = v.object({
  match: v.string(),
  /** Of the one who is told. */
  team,
  /** For each team. */
  scores: v.array(v.number()),
  /** For each seat, as the match ended. */
  names: v.array(name),
});

export const lobbySchema = v.object({
  ...setup,
  /** Tells this room from an earlier one with the same code. */
  room: v.string(),
  /** How long the host has run. It tells a restart from a room that closed. */
  hostUpMs: v.number(),
  /** For each seat, the first team's first. A bot has those with nobody. */
  seats: v.pipe(v.array(v.nullable(seatSchema)), v.length(ONLINE.seats)),
  /** The seat of the one who is told. */
  you: integerUpTo(ONLINE.seats - 1),
  /** Whether it was this very connection that opened the room. */
  isFounder: v.boolean(),
  isLocked: v.boolean(),
  /** Names the match that is being played, or is ''. */
  match: v.string(),
  /** Of the last match, until the one who is told has gone on from it. */
  result: v.nullable(resultSchema),
  /** Counts down while an idle room is about to close. */
  closesInSeconds: v.nullable(v.number()),
});

export type SeatState = v.InferOutput<typeof seatSchema>;
export type MatchResult = v.InferOutput<typeof resultSchema>;
export type JoinOptions = v.InferOutput<typeof joinSchema>;
export type ClientRequest = v.InferOutput<typeof requestSchema>;
export type PackedCommand = v.InferOutput<typeof commandSchema>;
export type LobbyState = v.InferOutput<typeof lobbySchema>;

export const teamOfSeat = (seat: number) => (seat < MOST_HEROES_A_SIDE ? 0 : 1);

const requestText = v.pipe(v.string(), v.parseJson(), requestSchema);

/** Undefined for anything that is not exactly a request. */
export function readRequest(text: string): ClientRequest | undefined {
  const result = v.safeParse(requestText, text, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Rounded, and within what a host accepts. */
export function packCommand({ moveX, moveZ, aimX, aimZ, assist, pressed }: Command): PackedCommand {
  const move = Math.max(1, Math.sqrt(moveX * moveX + moveZ * moveZ));
  const aim = Math.max(1, Math.abs(aimX) / FARTHEST_AIM, Math.abs(aimZ) / FARTHEST_AIM);
  const rounded = (value: number) => Math.round(value * 1000) / 1000 || 0;
  return [
    rounded(moveX / move),
    rounded(moveZ / move),
    rounded(aimX / aim),
    rounded(aimZ / aim),
    assist,
    pressed,
  ];
}

export function unpackCommand([moveX, moveZ, aimX, aimZ, assist, pressed]: PackedCommand): Command {
  return { moveX, moveZ, aimX, aimZ, assist, pressed };
}
