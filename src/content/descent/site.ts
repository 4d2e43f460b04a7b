// The tiles that a floor's rooms and passages have taken so far.
import type { Point } from '../../world/level.js';
import { at } from '../stages/masonry.js';
import { alongOf, OUTSIDE, SIDES, type Socket, type Stencil } from './stencil.js';

/** Tiles along each side. The first room is laid in the middle. */
const SIDE = 128;
export const MIDDLE = SIDE / 2;
export const NOBODY = -1;
/** The owner of every passage. */
export const PASSAGE = 100;

/** Its x and z are the tile of its stencil's north-west corner. */
export interface Room extends Point {
  stencil: Stencil;
}

export type Opening = 'door' | 'window' | 'breach';

/** It leads out of the socket of room `from`, through `gap` tiles of passage, into room `to`. */
export interface Link extends Socket {
  gap: number;
  from: number;
  to: number;
}

export const centreOf = ({ x, z, stencil }: Room) =>
  at(x + stencil.width / 2, z + stencil.depth / 2);

export function passageOf(link: Socket & { gap: number }): Point[] {
  const along = alongOf(link);
  return Array.from({ length: 2 * link.gap }, (_, tile) => {
    const [out, aside] = [1 + (tile >> 1), tile & 1];
    return at(
      link.x + out * link.out.x + aside * along.x,
      link.z + out * link.out.z + aside * along.z,
    );
  });
}

export class Site {
  readonly rooms: Room[] = [];
  readonly links: (Link & { opening: Opening })[] = [];
  private readonly owners = new Int8Array(SIDE * SIDE).fill(NOBODY);
  /** For each tile, how many rooms a stencil with its corner there would face. */
  private readonly tallies = new Uint8Array(SIDE * SIDE);

  /** `spacing` is how many tiles must lie between two rooms: 0 or 1. */
  constructor(
    private readonly gaps: number[],
    private readonly spacing: number,
  ) {}

  ownerAt(x: number, z: number): number {
    return this.owners[z * SIDE + x] ?? NOBODY;
  }

  fits({ x, z, stencil }: Room): boolean {
    if (Math.min(x, z, SIDE - x - stencil.width, SIDE - z - stencil.depth) < 8) return false;
    const isFree = (tile: Point) => this.isFree(x + tile.x, z + tile.z, this.spacing);
    // Most places fail at an edge, so the sockets are tried first.
    return stencil.sockets.every(isFree) && stencil.tiles.every(isFree);
  }

  /** How many of its tiles have another room's tile near them. */
  contactOf({ x, z, stencil }: Room): number {
    const isBeside = (tile: Point) => !this.isFree(x + tile.x, z + tile.z, this.spacing + 1);
    return stencil.sockets.filter(isBeside).length;
  }

  /** Every free place where a stencil would have a socket that faces one of each of these rooms'. */
  placesBeside(rooms: number[], stencil: Stencil): Room[] {
    const { tallies } = this;
    const places: Room[] = [];
    tallies.fill(0);
    rooms.forEach((room, earlier) => {
      this.visitCorners(this.rooms[room], stencil, (corner) => {
        if (tallies[corner] !== earlier || ++tallies[corner] < rooms.length) return;
        const place = { x: corner % SIDE, z: Math.floor(corner / SIDE), stencil };
        if (this.fits(place)) places.push(place);
      });
    });
    return places;
  }

  /** Every link that could lead to room `to`. `room` need not be laid yet, and will be `from`. */
  linksBetween(room: Room, from: number, to: number): Link[] {
    const other = this.rooms[to];
    const links: Link[] = [];
    for (const own of room.stencil.sockets) {
      const { out } = own;
      const [x, z] = [room.x + own.x, room.z + own.z];
      for (const gap of this.gaps) {
        const [farX, farZ] = [x + (gap + 1) * out.x, z + (gap + 1) * out.z];
        if (this.ownerAt(farX, farZ) !== to) continue;
        const isFacing = (socket: Socket) =>
          other.x + socket.x === farX &&
          other.z + socket.z === farZ &&
          socket.out.x === -out.x &&
          socket.out.z === -out.z;
        const link = { x, z, out, gap, from, to };
        if (other.stencil.sockets.some(isFacing) && this.isPassable(link, room)) links.push(link);
      }
    }
    return links;
  }

  addRoom(room: Room): void {
    for (const { x, z } of room.stencil.tiles)
      this.owners[(room.z + z) * SIDE + room.x + x] = this.rooms.length;
    this.rooms.push(room);
  }

  addLink(link: Link, opening: Opening): void {
    for (const { x, z } of passageOf(link)) this.owners[z * SIDE + x] = PASSAGE;
    this.links.push({ ...link, opening });
  }

  /** Takes away every room from this one on, with its links. */
  clearFrom(room: number): void {
    const rooms = this.rooms.splice(0).slice(0, room);
    const links = this.links.splice(0).filter(({ from }) => from < room);
    this.owners.fill(NOBODY);
    for (const kept of rooms) this.addRoom(kept);
    for (const kept of links) this.addLink(kept, kept.opening);
  }

  private visitCorners(room: Room, stencil: Stencil, visit: (corner: number) => void): void {
    for (const out of SIDES) {
      const others = stencil.sockets.filter(
        (other) => other.out.x === -out.x && other.out.z === -out.z,
      );
      for (const socket of room.stencil.sockets) {
        const [x, z] = [room.x + socket.x, room.z + socket.z];
        if (socket.out !== out || this.ownerAt(x + 2 * out.x, z + 2 * out.z) !== NOBODY) continue;
        for (const gap of this.gaps) {
          const far = (z + (gap + 1) * out.z) * SIDE + x + (gap + 1) * out.x;
          for (const other of others) visit(far - other.z * SIDE - other.x);
        }
      }
    }
  }

  /** A passage has nothing in it, and nothing against its sides. */
  private isPassable(link: Link, room: Room): boolean {
    const along = alongOf(link);
    return passageOf(link).every((tile) =>
      [-1, 0, 1].every((aside) => {
        const [x, z] = [tile.x + aside * along.x, tile.z + aside * along.z];
        return (
          this.ownerAt(x, z) === NOBODY && room.stencil.letterAt(x - room.x, z - room.z) === OUTSIDE
        );
      }),
    );
  }

  private isFree(x: number, z: number, margin: number): boolean {
    for (let down = -margin; down <= margin; down++) {
      for (let across = -margin; across <= margin; across++)
        if (this.owners[(z + down) * SIDE + x + across] !== NOBODY) return false;
    }
    return true;
  }
}
