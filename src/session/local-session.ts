import type { Command } from '../protocol/command.js';
import { emptyInspection, type Inspection, type TargetReport } from '../protocol/inspection.js';
import type { Level, Scenery } from '../protocol/level.js';
import { emptyPlayerView, NO_ACTOR, type PlayerView } from '../protocol/player-view.js';
import type { Tuning } from '../protocol/tuning.js';
import { layoutOf, refit } from '../sim/refit.js';
import {
  arrive,
  createWorld,
  hashOf,
  type Snapshot,
  snapshotOf,
  startingSnapshot,
  step,
} from '../sim/simulation.js';
import { inspect, inspectTarget, viewFor } from '../sim/view-for.js';
import type { World } from '../sim/world.js';
import { Memory } from './memory.js';
import { decodeBytes, encodeBytes, type SavedStage } from './save-format.js';

/** Runs one stage on this machine. Commands go in, and the player's view comes out. */
export class LocalSession {
  /** The same object all along, overwritten by each tick. */
  readonly view: PlayerView = emptyPlayerView();
  readonly scenery: Scenery;
  readonly memory: Memory;
  private world: World;
  private checkpoint: Snapshot;
  private readonly inspection = emptyInspection();

  constructor(level: Level, seed: number, tuning: Readonly<Tuning>, saved?: SavedStage) {
    const restore = (part: 'snapshot' | 'checkpoint') => {
      const fresh = startingSnapshot(level, seed);
      return saved ? refit(saved[part], saved.layout, level, fresh) : fresh;
    };
    this.scenery = level.scenery;
    this.checkpoint = restore('checkpoint');
    this.world = createWorld(level, tuning, restore('snapshot'));
    this.memory = new Memory(level.scenery, tuning);
    viewFor(this.world, this.view);

    const { explored, sightings } = this.memory;
    if (saved?.explored) explored.load(decodeBytes(saved.explored.bytes), saved.explored.columns);
    else if (saved) this.memory.rebuild(this.view);
    sightings.push(...structuredClone(saved?.sightings ?? []));
    this.refresh();
  }

  /** The stage that the stairs just taken lead to. */
  get nextStage(): string | undefined {
    const stairs = this.scenery.fixtures[this.world.state.hero.fixtureInUse];
    return this.view.outcome === 'left' && stairs?.kind === 'stairs' ? stairs.leadsTo : undefined;
  }

  tick(command: Command): PlayerView {
    step(this.world, command);
    const { events } = viewFor(this.world, this.view);
    this.memory.follow(this.view);
    for (let index = 0; index < events.count; index++) {
      if (events.items[index].type === 'shrine') this.checkpoint = snapshotOf(this.world);
    }
    return this.view;
  }

  /** Brings the hero in by the stairs from another stage. That is a checkpoint. */
  welcome(from: LocalSession): void {
    arrive(this.world, from.world);
    this.checkpoint = snapshotOf(this.world);
    this.refresh();
  }

  /** Goes back to the last checkpoint. What was explored stays explored. */
  retry(): void {
    this.world = createWorld(this.world.level, this.world.tuning, this.checkpoint);
    this.memory.sightings.length = 0;
    this.refresh();
  }

  /** A hero who has fallen, or whose run is over, is saved at the checkpoint. */
  save(): SavedStage {
    const { explored, sightings } = this.memory;
    const isOver = this.view.hero.health === 0 || this.view.outcome === 'won';
    return {
      id: this.scenery.id,
      layout: layoutOf(this.world.level),
      snapshot: isOver ? this.checkpoint : snapshotOf(this.world),
      checkpoint: this.checkpoint,
      explored: { columns: explored.columns, bytes: encodeBytes(explored.data) },
      sightings: isOver ? [] : structuredClone(sightings.filter(({ id }) => id !== NO_ACTOR)),
    };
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

  private refresh(): void {
    this.memory.follow(viewFor(this.world, this.view), true);
  }
}
