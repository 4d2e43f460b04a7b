import { findCells, noCells } from '../fog/cells.js';
import type { SightWorld, TeamGrid, Vec3 } from '../fog/index.js';
import { emptyArea } from '../fog/types.js';

/** The nine cells round one, itself included, row by row. */
const NEIGHBOURS = 9;
const WEIGHTS = [1, 2, 1, 2, 4, 2, 1, 2, 1];

/** How brightly each cell of a team's grid should be drawn: softened, and reaching into blockers. */
export class TeamLight {
  /** 0 to 255. */
  readonly levels: Uint8Array;
  /**
   * For each cell, one bit for each neighbour: whether the cell is solid at that neighbour's eye
   * height.
   */
  private readonly solidTo: Uint16Array;
  private readonly eyeHeights: Float64Array;
  /** The grid as it was last followed. */
  private readonly seen: Uint8Array;
  private gridVersion = -1;
  private worldVersion = -1;
  private readonly area = emptyArea();
  private readonly cells = noCells();
  private readonly point: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly answer = {
    distance: 0.5,
    withinRange: false,
    lineOfSightClear: false,
    visible: false,
  };

  /** `onChange` is told of each cell whose level changes. */
  constructor(
    private readonly world: SightWorld,
    private readonly grid: TeamGrid,
    private readonly onChange: (cell: number) => void,
  ) {
    this.eyeHeights = grid.eyeHeights();
    world.changes.keepMany();
    this.levels = new Uint8Array(grid.data.length);
    this.solidTo = new Uint16Array(grid.data.length);
    this.seen = new Uint8Array(grid.data.length);
  }

  follow(): void {
    const { grid, seen } = this;
    const { changes } = this.world;
    for (let surveyed = 0; this.worldVersion !== changes.version; surveyed += this.surveyArea()) {
      // Once the changes have cost as much as the whole map, the rest are taken as one.
      const most = surveyed < seen.length ? changes.kept : 0;
      this.worldVersion = changes.readAfter(this.worldVersion, this.area, most);
    }
    if (this.gridVersion === grid.version) return;
    // Several ticks may pass between frames, so the grid's own list of changes would not do.
    this.gridVersion = grid.version;
    for (let cell = 0; cell < seen.length; cell++) {
      if (seen[cell] === grid.data[cell]) continue;
      seen[cell] = grid.data[cell];
      for (let side = 0; side < NEIGHBOURS; side++) this.relight(this.neighbourOf(cell, side));
    }
  }

  /** At the map's edge, the nearest cell on it. */
  private neighbourOf(cell: number, side: number): number {
    const { columns, rows } = this.grid;
    const column = Math.min(Math.max((cell % columns) + (side % 3) - 1, 0), columns - 1);
    const row = Math.min(Math.max(((cell / columns) | 0) + ((side / 3) | 0) - 1, 0), rows - 1);
    return row * columns + column;
  }

  /** Returns the number of cells. */
  private surveyArea(): number {
    if (!findCells(this.grid.layout, this.area, 1, this.cells)) return 0;
    const { columns } = this.grid;
    const { left, right, top, bottom } = this.cells;
    // A level depends on the neighbours' bits, so all are surveyed first.
    for (let pass = 0; pass < 2; pass++) {
      for (let row = top; row <= bottom; row++) {
        for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
          if (pass === 0) this.survey(cell);
          else this.relight(cell);
        }
      }
    }
    return (right - left + 1) * (bottom - top + 1);
  }

  private survey(cell: number): void {
    const { point } = this;
    const { columns, cellSize, originX, originZ } = this.grid.layout;
    point.x = originX + ((cell % columns) + 0.5) * cellSize;
    point.z = originZ + (Math.floor(cell / columns) + 0.5) * cellSize;
    let bits = 0;
    for (let side = 0; side < NEIGHBOURS; side++) {
      const y = this.eyeHeights[this.neighbourOf(cell, side)];
      if (side === 0 || y !== point.y) {
        point.y = y;
        this.world.perceive(point, point, 0, this.answer);
      }
      if (!this.answer.lineOfSightClear) bits |= 1 << side;
    }
    this.solidTo[cell] = bits;
  }

  private relight(cell: number): void {
    const level = this.levelOf(cell);
    if (level === this.levels[cell]) return;
    this.levels[cell] = level;
    this.onChange(cell);
  }

  /** A blur over open neighbours. A blocker that a seen cell faces is lit in full. */
  private levelOf(cell: number): number {
    const { solidTo } = this;
    const { data } = this.grid;
    let light = 0;
    let total = 0;
    for (let side = 0; side < NEIGHBOURS; side++) {
      const other = this.neighbourOf(cell, side);
      if (data[other] === 1 && (solidTo[cell] >> side) & 1) return 255;
      if (data[other] === 0 && (solidTo[other] >> (NEIGHBOURS - 1 - side)) & 1) continue;
      light += data[other] * WEIGHTS[side];
      total += WEIGHTS[side];
    }
    return total === 0 ? 0 : ((255 * light) / total) | 0;
  }
}
