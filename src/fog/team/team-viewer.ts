import { CellEncoder, type CellMessage } from './cell-codec.js';
import { type TeamCounts, TILE_SHIFT } from './team-counts.js';
import { TeamGrid } from './team-grid.js';
import { optionsOf, type TeamLayout } from './team-layout.js';
import { NO_SLOT, type UnitStore } from './unit-store.js';

interface Source {
  layout: TeamLayout;
  counts: TeamCounts;
  units: UnitStore;
  words: number;
  team: number;
  exceptUnit: number | undefined;
}

/**
 * Keeps a grid of what one team sees. Get it from `TeamVision.viewer`. You need not dispose of it.
 */
export class TeamViewer {
  /** What was seen, and which cells changed, at the last `update`. */
  readonly grid: TeamGrid;
  private readonly encoder: CellEncoder;
  private readonly touchedTiles: Int32Array;
  private lookedAt = 0;

  /** @internal */
  constructor(private readonly source: Source) {
    this.grid = new TeamGrid(optionsOf(source.layout));
    this.encoder = new CellEncoder(this.grid);
    this.touchedTiles = new Int32Array(source.counts.tileColumns);
  }

  /** Call once a tick, after the vision's own `update`. Returns how many cells changed. */
  update(): number {
    const { counts } = this.source;
    this.grid.beginChanges();
    this.addOwnShare(-1);
    for (let band = 0; band < counts.tileRows; band++) this.compareBand(band);
    this.addOwnShare(1);
    this.lookedAt = counts.clock++;
    this.grid.endChanges();
    return this.grid.changedCount;
  }

  /**
   * Encodes the last update's changes for `TeamGrid.decode`. The next message overwrites this one.
   */
  encodeChanges(): CellMessage {
    return this.encoder.changes();
  }

  /** Encodes the whole grid as it was at the last update, for a client that joins late. */
  encodeSnapshot(): CellMessage {
    return this.encoder.snapshot();
  }

  private addOwnShare(change: number): void {
    const { counts, units, words, team, exceptUnit } = this.source;
    const slot = units.find(exceptUnit ?? 0);
    if (slot === NO_SLOT || !counts.sharers[team].includes(units.teams[slot])) return;
    const centre = units.teams[slot] * counts.cells + units.cells[slot];
    counts.add(units.shares, slot * words, centre, change);
  }

  /** Row by row, so that the changes come out in order. */
  private compareBand(band: number): void {
    const { grid, touchedTiles } = this;
    const { team, counts: teamCounts } = this.source;
    const { counts, cells, tileColumns, sharers } = teamCounts;
    const hasAllies = sharers[team].length > 1;
    let touched = 0;
    for (let tile = 0; tile < tileColumns; tile++) {
      const at = band * tileColumns + tile;
      if (teamCounts.isTouched(team, at, this.lookedAt)) touchedTiles[touched++] = tile;
    }
    const { data, columns, rows } = grid;
    const base = team * cells;
    const endRow = Math.min(rows, (band + 1) << TILE_SHIFT);
    for (let row = band << TILE_SHIFT; touched > 0 && row < endRow; row++) {
      for (let index = 0; index < touched; index++) {
        const left = touchedTiles[index] << TILE_SHIFT;
        const end = row * columns + Math.min(columns, left + (1 << TILE_SHIFT));
        for (let cell = row * columns + left; cell < end; cell++) {
          const count = hasAllies ? teamCounts.countAt(team, cell) : counts[base + cell];
          // 1 for a count above 0, with no branch.
          if ((0 - count) >>> 31 !== data[cell]) grid.flip(cell);
        }
      }
    }
  }
}
