import type { GameState } from '../protocol/game-state.js';
import { livingEnemies, NO_TARGET } from '../data/views.js';
import { NO_ACTOR } from '../protocol/player-view.js';
import { noSupplies, statOf } from '../content/items.js';
import { guardSightOf, heroSightOf } from '../content/stealth.js';
import type { Tuning } from '../content/tuning.js';
import type { Frame } from '../view/frame.js';
import type { Stage } from './stage.js';

/** Timings are averaged over this long, which also keeps them readable. */
const SAMPLE_SECONDS = 0.5;
const ROOM_FIELDS = [
  'players',
  'roundTripMs',
  'bytesPerSecond',
  'meanCorrection',
  'worstCorrection',
] as const;

/** Keeps the game canvas's `dataset` up to date. A field is written only when it changes. */
export class Telemetry {
  private readonly written = new Map<string, unknown>();
  private seconds = 0;
  private frames = 0;

  constructor(
    private readonly dataset: DOMStringMap,
    private readonly tuning: Readonly<Tuning>,
  ) {
    this.reportTarget(undefined);
    this.write('frameMs', '0.0');
    this.write('rayFillMs', '0.000');
  }

  /** Call for each frame of the real clock. */
  countFrame(frame: Frame): void {
    this.seconds += frame.seconds;
    this.frames++;
  }

  report(state: GameState, stage: Stage | undefined, drawCalls: number, isFogged: boolean): void {
    const tuning = stage?.session.fixedTuning ?? this.tuning;
    const view = stage?.session.view;
    const isOpen = view?.hero.lanternOpen ?? true;
    const isLit = isOpen || view?.isByFire === true;
    const held = view?.supplies ?? noSupplies();
    this.write('state', state);
    this.write('fogOfWarEnabled', isFogged);
    this.write('fogOfWarRays', tuning.rays);
    this.write('playerVisionRadius', heroSightOf(tuning, isOpen, statOf(held, 'darkSight')));
    this.write('enemyVisionRadius', guardSightOf(tuning, isLit, statOf(held, 'darkSeenFrom')));
    this.write('drawCalls', drawCalls);
    const enemies = view ? livingEnemies(view) : [];
    this.write('visibleEnemyIds', enemies.map(({ id }) => id).join());
    this.reportTarget(stage);

    if (!stage || this.seconds < SAMPLE_SECONDS) return;
    this.write('frameMs', ((1000 * this.seconds) / this.frames).toFixed(1));
    this.write('rayFillMs', stage.view.walls.fillMilliseconds.toFixed(3));
    this.seconds = this.frames = 0;
  }

  /** Outside a room, these fields are absent. */
  reportRoom(figures: Record<(typeof ROOM_FIELDS)[number], number | string> | undefined): void {
    for (const name of ROOM_FIELDS) {
      if (figures) this.write(name, figures[name]);
      else if (this.written.delete(name)) delete this.dataset[name];
    }
  }

  private reportTarget(stage: Stage | undefined): void {
    const target = stage?.session.inspectTarget() ?? NO_TARGET;
    this.write('targetVisible', target.visible);
    this.write('targetSeesPlayer', target.seesPlayer);
    this.write('targetLineOfSight', target.lineOfSight);
    this.write('targetReturnReason', target.returnReason);
    this.write('targetDistance', target.id === NO_ACTOR ? '' : target.distance.toFixed(2));
  }

  private write(name: string, value: string | number | boolean): void {
    if (this.written.get(name) === value) return;
    this.written.set(name, value);
    this.dataset[name] = String(value);
  }
}
