import type { Command } from '../protocol/command.js';
import type { Inspection, TargetReport } from '../protocol/inspection.js';
import { isVast, type Scenery } from '../world/level.js';
import type { PlayerView } from '../protocol/player-view.js';
import { step } from '../sim/core/simulation.js';
import { hashOf } from '../sim/core/snapshots.js';
import { inspect, inspectTarget, viewFor, viewWithCellsFor } from '../sim/core/view-for.js';
import type { World } from '../sim/core/world.js';
import { Memory } from './memory.js';
import type { Session } from './session.js';

/** Runs a world on this machine for the player in seat 0. Commands go in, and their view comes out. */
export class OfflineSession implements Session {
  /** The same object all along, overwritten by each tick. */
  readonly view: PlayerView;
  readonly scenery: Scenery;
  readonly memory: Memory;

  /** Call `refresh` before the view is first read. */
  protected constructor(protected world: World) {
    this.scenery = world.level.scenery;
    this.view = viewFor(world, 0);
    this.memory = new Memory(this.scenery, world.tuning);
  }

  /** `others` are the commands of the seats after the player's. */
  tick(command: Command, others: Command[] = []): PlayerView {
    step(this.world, [command, ...others]);
    this.memory.follow(this.look());
    return this.view;
  }

  /** Works out team vision for some more cells. Returns the share that is done. Play needs none of it. */
  precompute(cells: number): number {
    const { scenery } = this;
    return scenery.hasAllies && !isVast(scenery)
      ? this.world.teamSight.vision.precompute(cells)
      : 1;
  }

  /** Sees everything. For review, debug drawing, telemetry and drawing with the fog off. */
  inspect(): Inspection {
    return inspect(this.world);
  }

  /** The target's part of `inspect` alone, which is cheap enough for every frame. */
  inspectTarget(): TargetReport {
    return inspectTarget(this.world);
  }

  hash(): string {
    return hashOf(this.world);
  }

  protected refresh(): void {
    this.memory.follow(this.look(), true);
  }

  private look(): PlayerView {
    return Object.assign(this.view, viewWithCellsFor(this.world, 0));
  }
}
