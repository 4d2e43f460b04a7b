import type { Terrain } from '../shapes/terrain.js';
import { ANY_PART, type Crossing, LAST_PART, TINY } from '../sight/crossing.js';
import type { RayCaster } from '../sight/ray-caster.js';
import { SKIN, SKIN_PER_UNIT } from '../sight/tolerance.js';
import type { Vec3 } from '../types.js';
import type { HeightField } from './height-field.js';

/** The three sets of edges, by the number that is whole along each: u, v, or u + v. */
const COLUMNS = 0;
const ROWS = 1;
const DIAGONALS = 2;
/** What a search looks for. */
const UNDERGROUND = 1;
const IN_THE_OPEN = -1;
/** In cells. An edge this close behind a point is the edge on which that point lies. */
const SAME_EDGE = 1e-9;

/** The number of the edge on the far rim. That on the near rim is 0. */
function lastEdgeOf({ columns, rows }: HeightField, edges: number): number {
  return (edges === ROWS ? 0 : columns - 1) + (edges === COLUMNS ? 0 : rows - 1);
}

/**
 * Finds where a line is under a terrain. The ground is straight from one edge of a triangle to the
 * next, so only the heights at edges need comparing. `Crossing` explains why numbers are fields.
 */
export class TerrainLine {
  // The line, with u and v in cells. It runs backward when its last part is wanted.
  private startU = 0.5;
  private startV = 0.5;
  private startY = 0.5;
  private stepU = 0.5;
  private stepV = 0.5;
  private stepY = 0.5;
  /** The part to search. A search moves `to` up to what it finds. */
  private from = 0.5;
  private to = 0.5;
  /** A point counts as underground when it is deeper than this. */
  private leastDepth = 0.5;
  /** A place on the line, and how far under the ground `measure` found it. */
  private place = 0.5;
  private depth = 0.5;
  /** Whether a search came so close to the ground that a bend between edges could reach the line. */
  private isClose = false;

  clip(line: Crossing, terrain: Terrain): boolean {
    const { field } = terrain;
    const way = line.wanted === LAST_PART ? -1 : 1;
    const skin =
      SKIN +
      (Math.abs(line.startX) + Math.abs(line.startY) + Math.abs(line.startZ)) * SKIN_PER_UNIT;
    const cellsPerUnit = 1 / terrain.cellSize;
    this.startU = (line.startX - terrain.placement.x) * cellsPerUnit;
    this.startV = (line.startZ - terrain.placement.z) * cellsPerUnit;
    this.startY = line.startY;
    this.stepU = way * line.stepX * cellsPerUnit;
    this.stepV = way * line.stepZ * cellsPerUnit;
    this.stepY = way * line.stepY;

    // The part that is over the grid. Its rim has a skin, so that no line passes between two tiles.
    const perU = 1 / (this.stepU + TINY);
    const perV = 1 / (this.stepV + TINY);
    const middleU = ((field.columns - 1) / 2 - this.startU) * perU;
    const middleV = ((field.rows - 1) / 2 - this.startV) * perV;
    const spanU = ((field.columns - 1) / 2 + skin * cellsPerUnit) * Math.abs(perU);
    const spanV = ((field.rows - 1) / 2 + skin * cellsPerUnit) * Math.abs(perV);
    const enter = Math.max(way > 0 ? line.enter : -line.exit, middleU - spanU, middleV - spanV);
    const exit = Math.min(way > 0 ? line.exit : -line.enter, middleU + spanU, middleV + spanV);
    if (enter > exit) return false;

    // To touch the ground blocks a line, unless it starts or ends on the ground and may lie along it.
    this.leastDepth = -skin;
    this.from = enter;
    this.to = exit;
    const stopsAtAny = line.wanted === ANY_PART;
    if (!this.search(field, UNDERGROUND, stopsAtAny)) return false;
    if (this.depth <= skin && (this.liesOnGround(field, 0) || this.liesOnGround(field, way))) {
      this.leastDepth = skin;
      this.to = exit;
      if (!this.search(field, UNDERGROUND, stopsAtAny)) return false;
    }
    if (stopsAtAny) return true;

    const underground = this.to;
    this.backUpToSurface(field);
    const partStart = this.to;
    this.from = underground;
    this.to = exit;
    if (this.search(field, IN_THE_OPEN, false)) this.backUpToSurface(field);
    line.enter = way > 0 ? partStart : -this.to;
    line.exit = way > 0 ? this.to : -partStart;
    return true;
  }

  /** 1 for an eye that is underground, 0 for one on the ground, and -1 for one in the open. */
  sideOfEye(caster: RayCaster, { field, cellSize, placement }: Terrain): number {
    this.startU = (caster.eyeX - placement.x) / cellSize;
    this.startV = (caster.eyeZ - placement.z) / cellSize;
    this.startY = caster.eyeY;
    if (this.startU < 0 || this.startU > field.columns - 1) return -1;
    if (this.startV < 0 || this.startV > field.rows - 1) return -1;
    this.place = this.stepU = this.stepV = this.stepY = 0;
    this.measure(field);
    return +(this.depth > caster.skin) - +(this.depth < -caster.skin);
  }

  /** Lifts a point that is underground to the surface. */
  lift(point: Vec3, { field, cellSize, placement }: Terrain): void {
    this.startU = (point.x - placement.x) / cellSize;
    this.startV = (point.z - placement.z) / cellSize;
    if (this.startU < 0 || this.startU > field.columns - 1) return;
    if (this.startV < 0 || this.startV > field.rows - 1) return;
    this.place = this.startY = this.stepU = this.stepV = this.stepY = 0;
    this.measure(field);
    if (this.depth > point.y) point.y = this.depth;
  }

  private liesOnGround(field: HeightField, end: number): boolean {
    const { depth } = this;
    this.place = end;
    this.measure(field);
    const isOnGround = Math.abs(this.depth) <= Math.abs(this.leastDepth);
    this.depth = depth;
    return isOnGround;
  }

  /** Moves `to` up to the first end or edge at which the line is on that side, and sets `depth`. */
  private search(field: HeightField, side: number, stopsAtAny: boolean): boolean {
    const least = side * this.leastDepth;
    this.place = this.from;
    this.measure(field);
    if (side * this.depth > least) {
      this.to = this.from;
      return true;
    }
    this.isClose = side * this.depth > least - field.deepestBend;
    this.place = this.to;
    this.measure(field);
    this.isClose ||= side * this.depth > least - field.deepestBend;
    let isFound = side * this.depth > least;
    // Columns or rows go first, whichever the line crosses more of. Mostly, no others are needed.
    const major = +(Math.abs(this.stepV) > Math.abs(this.stepU));
    for (let pass = 0; pass <= DIAGONALS && !(isFound && stopsAtAny); pass++) {
      const edges = pass === DIAGONALS ? DIAGONALS : pass ^ major;
      if (this.searchEdges(field, edges, side)) isFound = true;
      if (!this.isClose) break;
    }
    return isFound;
  }

  private searchEdges(field: HeightField, edges: number, side: number): boolean {
    const { heights, columns, rows } = field;
    const { startU, startV, stepU, stepV, startY, stepY } = this;
    // An edge is numbered by a whole `across`, and `along` tells where on it the line passes.
    const startAcross = (edges === ROWS ? 0 : startU) + (edges === COLUMNS ? 0 : startV);
    const stepAcross = (edges === ROWS ? 0 : stepU) + (edges === COLUMNS ? 0 : stepV);
    const startAlong = edges === ROWS ? startU : startV;
    const stepAlong = edges === ROWS ? stepU : stepV;
    const acrossStride = edges === ROWS ? columns : 1;
    const alongStride = edges === ROWS ? 1 : columns - +(edges === DIAGONALS);
    const lastAcross = lastEdgeOf(field, edges);
    const lastAlong = (edges === ROWS ? columns : rows) - 2;

    // The edges on the rim are left out: the two ends stand for them. They are counted the way
    // that the line runs, by arithmetic, since a branch would be guessed wrongly half the time.
    const isBackward = +(stepAcross < 0);
    const way = 1 - 2 * isBackward;
    const nearRim = -lastAcross & -isBackward;
    const first =
      Math.max(Math.floor(way * (startAcross + this.from * stepAcross)) | 0, nearRim) + 1;
    const end = Math.min(
      Math.ceil(way * (startAcross + this.to * stepAcross)) | 0,
      nearRim + lastAcross,
    );
    const perAcross = 1 / stepAcross;
    const least = side * this.leastDepth;
    const close = least - field.deepestBend;
    for (let edge = first; edge < end; edge++) {
      const across = Math.imul(way, edge);
      const place = (across - startAcross) * perAcross;
      const along = startAlong + place * stepAlong;
      let piece = Math.min(along | 0, lastAlong);
      if (edges === DIAGONALS) piece = Math.max(Math.min(piece, across - 1), across - columns + 1);
      const at = Math.imul(across, acrossStride) + Math.imul(piece, alongStride);
      const atStart = heights[at];
      const ground = atStart + (heights[at + alongStride] - atStart) * (along - piece);
      const depth = ground - (startY + place * stepY);
      if (side * depth <= close) continue;
      this.isClose = true;
      if (side * depth > least) {
        this.to = Math.min(Math.max(place, this.from), this.to);
        this.depth = depth;
        return true;
      }
    }
    return false;
  }

  /** After a search, moves `to` back to where the line passed through the surface. */
  private backUpToSurface(field: HeightField): void {
    const { startU, startV, stepU, stepV, to, depth } = this;
    this.place = this.from;
    for (let edges = COLUMNS; edges <= DIAGONALS; edges++) {
      const start = (edges === ROWS ? 0 : startU) + (edges === COLUMNS ? 0 : startV);
      const step = (edges === ROWS ? 0 : stepU) + (edges === COLUMNS ? 0 : stepV);
      if (step === 0) continue;
      const across = start + to * step;
      const slack = SAME_EDGE + Math.abs(start) * SKIN_PER_UNIT;
      const edgeBehind =
        step > 0
          ? Math.min(Math.floor(across - slack), lastEdgeOf(field, edges) - 1)
          : Math.max(Math.ceil(across + slack), 1);
      this.place = Math.max(this.place, (edgeBehind - start) / step);
    }
    if (this.place >= to) return;
    this.measure(field);
    const share = (this.leastDepth - this.depth) / (depth - this.depth + TINY);
    this.to = this.place + (to - this.place) * Math.min(Math.max(share, 0), 1);
  }

  /** Sets `depth` for `place`. */
  private measure({ heights, columns, rows }: HeightField): void {
    const u = this.startU + this.place * this.stepU;
    const v = this.startV + this.place * this.stepV;
    const column = Math.max(0, Math.min(u | 0, columns - 2));
    const row = Math.max(0, Math.min(v | 0, rows - 2));
    const at = row * columns + column;
    // Each triangle is measured from its square corner.
    const isFar = +(u - column + (v - row) > 1);
    const corner = heights[at + isFar * (columns + 1)];
    const alongU = (heights[at + 1 + isFar * (columns - 1)] - corner) * (u - column - isFar);
    const alongV = (heights[at + columns - isFar * (columns - 1)] - corner) * (v - row - isFar);
    const ground = corner + (1 - 2 * isFar) * (alongU + alongV);
    this.depth = ground - (this.startY + this.place * this.stepY);
  }
}
