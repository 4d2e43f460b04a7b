import type { Command } from '../protocol/command.js';
import type { Inspection, TargetReport } from '../protocol/inspection.js';
import type { Scenery } from '../world/level.js';
import type { PlayerView } from '../protocol/player-view.js';
import { emptyInspection, emptyPlayerView } from '../data/views.js';
import { step } from '../sim/core/simulation.js';
import { hashOf } from '../sim/core/snapshots.js';
import { addTeamCells, inspect, inspectTarget, viewFor } from '../sim/core/view-for.js';
import type { World } from '../sim/core/world.js';
import { Memory } from './memory.js';
import type { Session } from './session.js';

/** Runs a world on this machine for the player in seat 0. Commands go in, and their view comes out. */
export class OfflineSession implements Session {
  /** The same object all along, overwritten by each tick. */
  readonly view: PlayerView = emptyPlayerView();
  readonly scenery: Scenery;
  readonly memory: Memory;
  /** For each seat. */
  protected readonly commands: Command[] = [];
  private readonly inspection = emptyInspection();

  /** Call `refresh` before the view is first read. */
  protected constructor(protected world: World) {
    this.scenery = world.level.scenery;
    this.memory = new Memory(this.scenery, world.tuning);
  }

  tick(command: Command): PlayerView {
    this.commands[0] = command;
    step(this.world, this.commands);
    this.memory.follow(this.look());
    return this.view;
  }

  /** Works out team vision for some more cells. Returns the share that is done. Play needs none of it. */
  precompute(cells: number): number {
    return this.scenery.hasAllies ? this.world.teamSight.vision.precompute(cells) : 1;
  }

  /** Sees everything. For review, debug drawing, telemetry and drawing with the fog off. */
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

  protected refresh(): void {
    this.memory.follow(this.look(), true);
  }

  private look(): PlayerView {
    return addTeamCells(this.world, 0, viewFor(this.world, 0, this.view));
  }
}
