import type { Command } from '../protocol/command.js';
import type { Inspection, TargetReport } from '../protocol/inspection.js';
import { Memory } from './memory.js';
import type { PlayerView } from '../protocol/player-view.js';
import type { Scenery } from '../world/level.js';
import type { Tuning } from '../content/tuning.js';

/** Whatever runs a game for one player's view: on this machine, or on a host. */
export interface Session {
  readonly scenery: Scenery;
  /** The same object all along, overwritten by each tick. */
  readonly view: PlayerView;
  readonly memory: Memory;
  /** Set online, where the host's values hold whatever the tuning panel says. */
  readonly fixedTuning?: Tuning;
  tick(command: Command): PlayerView;
  /** Called after the ticks of each drawn frame. */
  flush?(): void;
  /** Works out team vision for some more cells. Returns the share that is done. */
  precompute(cells: number): number;
  /** Offline it sees everything. Online there is nothing but the player's own view. */
  inspect(): Inspection;
  inspectTarget(): TargetReport;
  hash(): string;
}
