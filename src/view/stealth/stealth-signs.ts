import type { SightWorld } from 'duskward/fog';
import { Group } from 'three';
import type { Tuning } from '../../content/tuning.js';
import type { PlayerView } from '../../protocol/player-view.js';
import type { Ground } from '../../world/ground.js';
import type { Cast } from '../actors/cast.js';
import type { ExploredMask } from '../explored-mask.js';
import type { FollowCamera } from '../follow-camera.js';
import type { Frame } from '../frame.js';
import { paintCone } from './cones.js';
import { GroundPainter } from './ground-painter.js';
import { Marks } from './marks.js';
import { NoiseRings } from './noise-rings.js';
import { paintBlindSenses, paintDazzle } from './reaches.js';
import { Remains } from './remains.js';

interface StageParts {
  walls: SightWorld;
  camera: FollowCamera;
  cast: Cast;
  exploredMask: ExploredMask;
}

/** Cones, noise rings, marks and remains, in three draw calls. */
export class StealthSigns {
  readonly root = new Group();
  readonly painter: GroundPainter;
  readonly marks: Marks;
  readonly remains: Remains;
  private readonly rings: NoiseRings;

  constructor(
    private readonly stage: StageParts,
    ground: Ground,
    private readonly tuning: Readonly<Tuning>,
  ) {
    this.painter = new GroundPainter(ground, stage.exploredMask);
    this.rings = new NoiseRings(stage.walls, ground, tuning);
    this.marks = new Marks(stage.camera, ground, stage.exploredMask);
    this.remains = new Remains(ground);
    this.root.add(this.painter.mesh, this.marks.batch.mesh, this.remains.batch.mesh);
  }

  clear(): void {
    this.rings.clear();
    this.marks.clear();
  }

  /** Call after every tick. */
  follow(view: PlayerView): void {
    this.rings.follow(view);
    this.marks.follow(view);
  }

  /** Call after the cast and the camera have moved. */
  draw(view: PlayerView, frame: Frame): void {
    const { cast, walls, camera } = this.stage;
    this.painter.begin();
    for (const guard of view.enemies) {
      const reach = Math.max(guard.gaze, guard.earshot);
      const model = camera.mayShow(guard, reach) && cast.modelOf(guard.id);
      if (!model) continue;
      if (guard.gaze > 0) paintCone(this.painter, walls, this.tuning, model);
      else paintBlindSenses(this.painter, walls, this.tuning, model, frame.time);
    }
    if (view.canDazzle) paintDazzle(this.painter, walls, this.tuning, cast.hero);
    this.rings.paint(this.painter, view, frame);
    this.painter.end();
    this.marks.draw(view, frame);
    this.remains.draw(view);
  }
}
