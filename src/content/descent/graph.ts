// A floor as a graph, before it has any shape: loops of rooms, with locks and what opens them.
import type { Dice } from './dice.js';
import type { Role } from './patterns/pattern.js';

/** Rooms are laid in order, each against earlier ones. The numbers are indices of nodes. */
export interface RoomNode {
  role: Role;
  /** The room that it opens off. The first has none. */
  from?: number;
  /** The room at which its loop closes, and how many rooms come after it on the way there. */
  toward?: { room: number; roomsLeft: number };
  /** In a palace: it lies on the axis, north of `from`, or it is the mirror image of that room. */
  isOnAxis?: boolean;
  mirrors?: number;
  /** The name of the pattern that it must have. */
  pattern?: string;
  /** A key opens the stairs, and a lever opens the door of their room. */
  holds?: 'key' | 'lever';
}

/** What the depth asks of a floor. */
export interface Brief {
  /** How many rooms each loop adds. */
  loops: number[];
  vaults: number;
  locks: ('key' | 'lever')[];
  /** Its first hall is a smithy, so that the ore of the floors above can be spent. */
  hasSmithy?: boolean;
  /** It ends in the Warden's hall, and not at stairs. */
  hasLair?: boolean;
}

/** Adds a way from one room to another. Returns its rooms. */
function addLoop(nodes: RoomNode[], from: number, to: number, length: number): number[] {
  return Array.from({ length }, (_, step) => {
    const toward = { room: to, roomsLeft: length - 1 - step };
    return nodes.push({ role: 'hall', from: step === 0 ? from : nodes.length - 1, toward }) - 1;
  });
}

/** Loops that hang one off another. The goal is beside the first, so it is found before its key. */
export function loopedGraph({ loops, vaults, locks, hasSmithy }: Brief, dice: Dice): RoomNode[] {
  const nodes: RoomNode[] = [{ role: 'start' }];
  const rings = [addLoop(nodes, 0, 0, loops[0])];
  if (hasSmithy) nodes[1].pattern = 'smithy';
  for (const length of loops.slice(1)) {
    const ring = rings[rings.length - 1];
    const first = dice.between(0, ring.length - 2);
    rings.push(addLoop(nodes, ring[first], ring[first + 1], length));
  }
  const lastRing = rings[rings.length - 1];
  const places = [dice.pick(lastRing), dice.pick(rings[rings.length - 2].slice(1))];
  dice.shuffled(locks).forEach((lock, index) => (nodes[places[index]].holds = lock));
  const isFar = (room: number) =>
    !nodes[room].holds && !nodes.some(({ from, holds }) => holds && from === room);
  const near = rings[0].filter(isFar);
  nodes.push({ role: 'stairs', from: dice.pick(near.length > 0 ? near : rings[0]) });
  const halls = dice.shuffled(rings.flat());
  for (const from of halls.slice(0, vaults)) nodes.push({ role: 'vault', from });
  return nodes;
}

/** An axis from the start to the goal, and a wing on each side that goes round its middle. */
export function palaceGraph({ loops, vaults, locks, hasLair }: Brief, dice: Dice): RoomNode[] {
  const nodes: RoomNode[] = [
    { role: 'start', isOnAxis: true },
    { role: 'hall', from: 0, isOnAxis: true },
    { role: 'hall', from: 1, isOnAxis: true },
    { role: hasLair ? 'lair' : 'stairs', from: 2, isOnAxis: true },
  ];
  const wing = addLoop(nodes, 0, 2, loops[0]);
  const twins = wing.map((room) => room + wing.length);
  const twinOf = (room = 0) => twins[wing.indexOf(room)] ?? room;
  for (const room of wing)
    nodes.push({ ...nodes[room], from: twinOf(nodes[room].from), mirrors: room });
  const sides = dice.shuffled([wing, twins]);
  locks.forEach((lock, index) => (nodes[dice.pick(sides[index].slice(1))].holds = lock));
  for (const side of sides.slice(0, vaults)) nodes.push({ role: 'vault', from: dice.pick(side) });
  return nodes;
}
