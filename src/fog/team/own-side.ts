import type { CellGround } from './cell-caster.js';
import { findCells, noCells } from '../cells.js';
import { SightLine } from '../sight/sight-line.js';
import { NO_CELL } from './team-layout.js';
import { ROUNDING } from '../sight/tolerance.js';
import { emptyArea, type Vec3 } from '../types.js';

/** A cell, then its sides, then its corners. */
const ACROSS = [0, 1, -1, 0, 0, 1, -1, 1, -1];
const DOWN = [0, 0, 0, 1, -1, 1, 1, -1, -1];
/** A neighbour whose ground differs by more than both of these is on another level. */
const SAME_LEVEL = { cells: 0.7, eyeHeights: 0.5 };
/** Whether any blocker's bounds touch a cell. */
const UNKNOWN = 0;
const OPEN = 1;
const WALLED = 2;

/** Finds the cell that stands for a place: a near one whose centre is on its side of every wall. */
export class OwnSide {
  /** Set these first. They are fields, because V8 would allocate for arguments. */
  x = 0.5;
  z = 0.5;
  private readonly kinds: Uint8Array;
  private readonly line: SightLine;
  private readonly eye: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly centre: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly area = emptyArea();
  private readonly bounds = emptyArea();
  private readonly cells = noCells();
  private worldVersion: number;

  constructor(private readonly ground: CellGround) {
    this.kinds = new Uint8Array(ground.heights.length);
    this.line = new SightLine(ground.world.store, ground.world.grid);
    this.worldVersion = ground.world.version;
  }

  /**
   * `home` is the cell that holds the place. Returns NO_CELL off the map, inside a blocker, and in a
   * gap between walls that holds no centre.
   */
  find(home: number): number {
    const { layout, targetHeight } = this.ground;
    if (home === NO_CELL || this.kindOf(home) === OPEN) return home;
    const { columns, rows, cellSize, eyeHeight } = layout;
    const y = layout.groundY(this.x, this.z);
    this.eye.x = this.x;
    this.eye.y = y + eyeHeight;
    this.eye.z = this.z;
    // A level line passes over a drop, so it cannot tell that a neighbour is at the bottom.
    const step = Math.max(SAME_LEVEL.cells * cellSize, SAME_LEVEL.eyeHeights * eyeHeight);
    for (let side = 0; side < ACROSS.length; side++) {
      const column = (home % columns) + ACROSS[side];
      const row = ((home / columns) | 0) + DOWN[side];
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
      const cell = row * columns + column;
      if (targetHeight === undefined && Math.abs(this.ground.heights[cell] - y) > step) continue;
      if (this.reaches(cell)) return cell;
    }
    return this.reaches(home) ? home : NO_CELL;
  }

  private reaches(cell: number): boolean {
    const { eye, centre, line } = this;
    const { layout, heights, targetHeight } = this.ground;
    centre.x = layout.originX + ((cell % layout.columns) + 0.5) * layout.cellSize;
    centre.y = targetHeight === undefined ? eye.y : heights[cell] + layout.eyeHeight;
    centre.z = layout.originZ + (((cell / layout.columns) | 0) + 0.5) * layout.cellSize;
    line.set(eye, centre);
    return line.isClear();
  }

  private kindOf(cell: number): number {
    if (this.worldVersion !== this.ground.world.version) this.follow();
    if (this.kinds[cell] === UNKNOWN) this.kinds[cell] = this.survey(cell);
    return this.kinds[cell];
  }

  private follow(): void {
    const { area, cells } = this;
    const { world, layout } = this.ground;
    while (this.worldVersion !== world.version) {
      this.worldVersion = world.changes.readAfter(this.worldVersion, area, world.changes.kept);
      if (!findCells(layout, area, 1, cells)) continue;
      for (let row = cells.top; row <= cells.bottom; row++) {
        const start = row * layout.columns;
        this.kinds.fill(UNKNOWN, start + cells.left, start + cells.right + 1);
      }
    }
  }

  private survey(cell: number): number {
    const { area, bounds } = this;
    const { store, grid } = this.ground.world;
    const { columns, cellSize, originX, originZ } = this.ground.layout;
    area.minX = originX + (cell % columns) * cellSize - ROUNDING;
    area.minZ = originZ + ((cell / columns) | 0) * cellSize - ROUNDING;
    area.maxX = area.minX + cellSize + 2 * ROUNDING;
    area.maxZ = area.minZ + cellSize + 2 * ROUNDING;
    const count = grid.gather(area);
    for (let index = 0; index < count; index++) {
      store.boundsOf(grid.gathered[index], bounds);
      if (bounds.maxX < area.minX || bounds.minX > area.maxX) continue;
      if (bounds.maxZ >= area.minZ && bounds.minZ <= area.maxZ) return WALLED;
    }
    return OPEN;
  }
}
