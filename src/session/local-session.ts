import type { Command } from '../protocol/command.js';
import { emptyInspection, type Inspection, type TargetReport } from '../protocol/inspection.js';
import type { Level, Scenery } from '../protocol/level.js';
import { emptyPlayerView, type PlayerView } from '../protocol/player-view.js';
import type { Tuning } from '../protocol/tuning.js';
import {
  createWorld,
  hashOf,
  type Snapshot,
  snapshotOf,
  startingSnapshot,
  step,
} from '../sim/simulation.js';
import { inspect, inspectTarget, viewFor } from '../sim/view-for.js';
import type { World } from '../sim/world.js';

/** Runs one stage on this machine. Commands go in, and the player's view comes out. */
export class LocalSession {
  /** The same object all along, overwritten by each tick. */
  readonly view: PlayerView = emptyPlayerView();
  readonly scenery: Scenery;
  private world: World;
  private checkpoint: Snapshot;
  private readonly inspection = emptyInspection();

  constructor(level: Level, seed: number, tuning: Readonly<Tuning>) {
    this.scenery = level.scenery;
    this.checkpoint = startingSnapshot(level, seed);
    this.world = createWorld(level, tuning, this.checkpoint);
    viewFor(this.world, this.view);
  }

  tick(command: Command): PlayerView {
    step(this.world, command);
    const { events } = viewFor(this.world, this.view);
    for (let index = 0; index < events.count; index++) {
      if (events.items[index].type === 'shrine') this.checkpoint = snapshotOf(this.world);
    }
    return this.view;
  }

  /** Goes back to the last shrine that was lit, or to the start. */
  retry(): void {
    this.world = createWorld(this.world.level, this.world.tuning, this.checkpoint);
    viewFor(this.world, this.view);
  }

  /** Sees everything. For review, debug drawing and telemetry, never for play. */
  inspect(): Inspection {
    return inspect(this.world, this.inspection);
  }

  /** The target's part of `inspect` alone, which is cheap enough for every frame. */
  inspectTarget(): TargetReport {
    return inspectTarget(this.world, this.inspection.target);
  }

  hash(): string {
    return hashOf(this.world);
  }
}
