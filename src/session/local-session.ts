import type { Command } from '../protocol/command.js';
import type { Level } from '../world/level.js';
import type { Difficulty } from '../content/match.js';
import { NO_ACTOR, type PlayerView } from '../protocol/player-view.js';
import { hasEvent } from '../data/views.js';
import type { Tuning } from '../content/tuning.js';
import { isSameLayout, layoutOf } from '../sim/refit/layout.js';
import { refit } from '../sim/refit/refit.js';
import { retryFrom } from '../sim/core/retry.js';
import {
  arrive,
  createWorld,
  type Snapshot,
  snapshotOf,
  startingSnapshot,
} from '../sim/core/snapshots.js';
import { OfflineSession } from './offline-session.js';
import { decodeBytes, encodeBytes, type SavedStage } from '../saves/save-format.js';

/** One stage of the campaign, with its checkpoints and its part of a save. */
export class LocalSession extends OfflineSession {
  difficulty: Difficulty = 'normal';
  private checkpoint: Snapshot;

  /** A hero who was saved fallen wakes at the checkpoint. */
  constructor(level: Level, seed: number, tuning: Readonly<Tuning>, saved?: SavedStage) {
    const restore = (part: 'snapshot' | 'checkpoint') => {
      const fresh = startingSnapshot(level, seed);
      return saved ? refit(saved[part], saved.layout, level, tuning, fresh) : fresh;
    };
    super(createWorld(level, tuning, restore('snapshot')));
    this.checkpoint = restore('checkpoint');

    const { explored, sightings } = this.memory;
    if (saved?.explored) explored.load(decodeBytes(saved.explored.bytes), saved.explored.columns);
    // In a changed stage, the enemies are neither where they were seen nor under the same ids.
    if (saved && isSameLayout(saved.layout, layoutOf(level)))
      sightings.push(...structuredClone(saved.sightings ?? []));
    this.refresh();
    if (saved && !saved.explored) this.memory.rebuild(this.view);
    if (this.view.hero.health === 0) this.retry();
  }

  /** The stage that the stairs just taken lead to. */
  get nextStage(): string | undefined {
    const stairs = this.scenery.fixtures[this.world.state.heroes[0].fixtureInUse];
    return this.view.outcome === 'left' && stairs?.kind === 'stairs' ? stairs.leadsTo : undefined;
  }

  override tick(command: Command): PlayerView {
    this.world.difficulty = this.difficulty;
    if (hasEvent(super.tick(command), 'shrine')) this.checkpoint = snapshotOf(this.world);
    return this.view;
  }

  /** Brings the hero in by the stairs from another stage. That is a checkpoint. */
  welcome(from: LocalSession): void {
    this.world = arrive(this.world, from.world);
    this.checkpoint = snapshotOf(this.world);
    this.refresh();
  }

  /** Goes back to the last checkpoint. What was explored stays explored. */
  retry(): void {
    this.world = retryFrom(this.world, this.checkpoint, this.difficulty);
    this.memory.sightings.length = 0;
    this.refresh();
  }

  save(): SavedStage {
    const { sightings } = this.memory;
    return {
      id: this.scenery.id,
      layout: layoutOf(this.world.level),
      snapshot: snapshotOf(this.world),
      checkpoint: this.checkpoint,
      explored: this.saveExplored(),
      sightings: structuredClone(sightings.filter(({ id }) => id !== NO_ACTOR)),
    };
  }

  protected saveExplored(): { columns: number; bytes: string } {
    const { columns, data } = this.memory.explored;
    return { columns, bytes: encodeBytes(data) };
  }
}
