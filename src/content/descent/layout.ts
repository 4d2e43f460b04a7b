// Gives each node of a graph a pattern and a place, so that its loops close.
import type { Point } from '../../world/level.js';
import type { Dice } from './dice.js';
import type { RoomNode } from './graph.js';
import { ENDS } from './patterns/ends.js';
import { HALLS } from './patterns/halls.js';
import type { Pattern } from './patterns/pattern.js';
import { YARDS } from './patterns/yards.js';
import { centreOf, type Link, MIDDLE, type Room, Site } from './site.js';
import { stencilsOf } from './stencil.js';
import type { Style } from './styles.js';

export const PATTERNS = [...HALLS, ...YARDS, ...ENDS];

/** Tiles between two doors of a room, so that going from one to the other crosses it. */
const LEAST_DOOR_GAP = 5;
/** Tiles between the middles of two rooms that lie side by side. */
const ROOM_PITCH = 10;
/** How many patterns a room tries, and ways of each, and how often a loop is begun again. */
const PATTERNS_TRIED = 6;
const WAYS_TRIED = 2;
const LOOPS_TRIED = 6;
/** A pattern is this many times as likely in its own palette. */
const LOTS_AT_HOME = 3;

const stepsBetween = (one: Point, other: Point) =>
  Math.abs(one.x - other.x) + Math.abs(one.z - other.z);

export class Layout {
  readonly site: Site;

  constructor(
    private readonly nodes: RoomNode[],
    private readonly style: Style,
    private readonly dice: Dice,
  ) {
    this.site = new Site(style.gaps, style.isCave ? 1 : 0);
  }

  /** Returns false if the rooms have run into one another, and another graph must be tried. */
  lay(): boolean {
    const { nodes, site } = this;
    let loopStart = 0;
    let failures = 0;
    while (site.rooms.length < nodes.length) {
      const index = site.rooms.length;
      const node = nodes[index];
      const goesOn = nodes[index - 1]?.toward?.roomsLeft || node.mirrors !== undefined;
      if (!goesOn && index > loopStart) [loopStart, failures] = [index, 0];
      const room = node.mirrors === undefined ? this.findPlace(node) : this.mirrored(node.mirrors);
      if (room && this.join(room, node)) continue;
      if (index === loopStart || ++failures === LOOPS_TRIED) return false;
      site.clearFrom(loopStart);
    }
    this.addWindows();
    return true;
  }

  private neighboursOf({ from, toward }: RoomNode): number[] {
    const closes = toward?.roomsLeft === 0 ? [toward.room] : [];
    return from === undefined ? [] : [from, ...closes];
  }

  private patternsFor({ role, pattern: wanted }: RoomNode): Pattern[] {
    if (wanted) return PATTERNS.filter(({ name }) => name === wanted);
    const used = this.site.rooms.map(({ stencil }) => stencil.pattern);
    const suits = (pattern: Pattern) =>
      pattern.role === role && (pattern.themes?.includes(this.style.theme) ?? true);
    const lots = PATTERNS.filter((each) => suits(each) && !used.includes(each)).flatMap((each) =>
      Array<Pattern>(each.themes?.[0] === this.style.theme ? LOTS_AT_HOME : 1).fill(each),
    );
    return [...new Set(this.dice.shuffled(lots))];
  }

  /** The best place for the first pattern that has one, so that no shape of room is favoured. */
  private findPlace(node: RoomNode): Room | undefined {
    const neighbours = this.neighboursOf(node);
    for (const pattern of this.patternsFor(node).slice(0, PATTERNS_TRIED)) {
      const usable = stencilsOf(pattern).filter((each) => !node.isOnAxis || each.isSymmetric);
      const stencils = this.dice.shuffled(usable).slice(0, WAYS_TRIED);
      if (neighbours.length === 0 && stencils.length > 0)
        return { x: MIDDLE - (stencils[0].width >> 1), z: MIDDLE, stencil: stencils[0] };
      const found = stencils
        .flatMap((stencil) => this.site.placesBeside(neighbours, stencil))
        .filter((room) => this.keepsSymmetry(room, node))
        .map((room) => ({ room, score: this.scoreOf(room, node) }))
        .sort((first, second) => second.score - first.score)
        .find(({ room }) => neighbours.every((to) => this.doorsTo(to, room).length > 0));
      if (found) return found.room;
    }
    return undefined;
  }

  private keepsSymmetry(room: Room, { isOnAxis, role, from = 0 }: RoomNode): boolean {
    if (isOnAxis) return centreOf(room).x === MIDDLE && room.z < this.site.rooms[from].z;
    return !this.style.isSymmetric || role === 'vault' || room.x + room.stencil.width <= MIDDLE;
  }

  private mirrored(index: number): Room | undefined {
    const { x, z, stencil } = this.site.rooms[index];
    const twin = stencilsOf(stencil.pattern).find(({ way }) => way === (stencil.way ^ 1));
    const room = twin && { x: 2 * MIDDLE - x - stencil.width, z, stencil: twin };
    return room && this.site.fits(room) ? room : undefined;
  }

  /** A loop heads out, and then comes back to within one room of its end. */
  private scoreOf(room: Room, { toward }: RoomNode): number {
    const { site, style, dice } = this;
    const centre = centreOf(room);
    const offLevel = Math.abs(centre.z - centreOf(site.rooms[0]).z);
    let score =
      style.huddle * site.contactOf(room) - style.flatness * offLevel + dice.between(0, 30);
    if (toward && toward.roomsLeft > 0) {
      const reach = (ROOM_PITCH + 2 * style.gaps[0]) * (0.4 + toward.roomsLeft * 0.5);
      score -= 12 * Math.max(0, stepsBetween(centre, centreOf(site.rooms[toward.room])) - reach);
    }
    return score;
  }

  /** Tiles from a link to the nearest other opening of either of its rooms. */
  private clearanceOf(link: Link): number {
    const sharesRoom = ({ from, to }: Link) =>
      [from, to].some((room) => room === link.from || room === link.to);
    const others = this.site.links.filter(sharesRoom);
    return Math.min(2 * ROOM_PITCH, ...others.map((other) => stepsBetween(link, other)));
  }

  private doorsTo(to: number, room: Room, from = this.site.rooms.length): Link[] {
    const links = this.site.linksBetween(room, from, to);
    return links.filter((link) => this.clearanceOf(link) >= LEAST_DOOR_GAP);
  }

  private join(room: Room, node: RoomNode): boolean {
    const index = this.site.rooms.length;
    this.site.addRoom(room);
    return this.neighboursOf(node).every((to) => {
      const doors = this.doorsTo(to, room, index);
      const onAxis = doors.find(({ x }) => node.isOnAxis && x === MIDDLE - 1);
      // The middle of the wall that the two rooms share.
      if (doors.length > 0) this.site.addLink(onAxis ?? doors[doors.length >> 1], 'door');
      return doors.length > 0;
    });
  }

  /** Where two rooms touch and have no door, one may be seen from the other, or dug into. */
  private addWindows(): void {
    const { site, nodes, dice } = this;
    for (const [from, room] of site.rooms.entries()) {
      for (let to = 0; to < from; to++) {
        if (this.neighboursOf(nodes[from]).includes(to)) continue;
        const links = site
          .linksBetween(room, from, to)
          .filter((link) => this.clearanceOf(link) > 2);
        if (links.length === 0) continue;
        const isLocked = [from, to].some((end) => ['stairs', 'lair'].includes(nodes[end].role));
        const isBreach = !isLocked && (to === 0 || dice.chance(40));
        site.addLink(links[links.length >> 1], isBreach ? 'breach' : 'window');
      }
    }
  }
}
