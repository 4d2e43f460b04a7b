import { Group } from 'three';
import { enemyRulesOf } from '../../content/enemies.js';
import { NOISE } from '../../content/stealth.js';
import { ActorTrack } from '../../view/actors/actor-track.js';
import { ExploredMask } from '../../view/explored-mask.js';
import { LOOK_NUMBERS } from '../../view/look.js';
import { disposeMeshes } from '../../view/materials.js';
import { paintCone } from '../../view/stealth/cones.js';
import { earshotOf } from '../../view/stealth/earshot.js';
import { GroundPainter, type Paint, paintColor } from '../../view/stealth/ground-painter.js';
import { paintBlindSenses } from '../../view/stealth/reaches.js';
import type { DrawnEnemy } from '../../world/level-plan.js';
import type { Editor } from '../editor/editor.js';
import type { LevelWorld } from '../editor/level-world.js';
import type { NoiseTool } from './noise-tool.js';
import { facingOf } from './stealth.js';

const RING = { color: paintColor(0xbfeaff), width: 0.12, opacity: 0.9, fillOpacity: 0.16 };

/** Cones and the reach of a noise, painted on the ground by the game's own code. */
export class StealthDrawing {
  readonly root = new Group();
  private readonly track = new ActorTrack(false);
  private built: { world: LevelWorld; painter: GroundPainter } | undefined;

  constructor(private readonly editor: Editor) {}

  /** What does not fit in the painter is left out, so the first of `watchers` should matter most. */
  show(watchers: DrawnEnemy[], noise: NoiseTool['noise']): void {
    this.root.visible = watchers.length > 0 || noise !== undefined;
    if (!this.root.visible) return;
    const painter = this.painterFor(this.editor.world);
    painter.begin();
    if (noise) this.paintNoise(painter, noise);
    for (const enemy of watchers) this.paintCone(painter, enemy);
    painter.end();
  }

  private paintNoise(painter: GroundPainter, noise: NonNullable<NoiseTool['noise']>): void {
    const { world } = this.editor;
    const { color, opacity, fillOpacity, width } = RING;
    const line: Paint = { pattern: 'solid', color, opacity, origin: noise, front: 0 };
    for (const segment of earshotOf(world.sight, world.eyeAt(noise), noise.reach)) {
      painter.fill([noise, ...segment], { ...line, opacity: fillOpacity });
      painter.stroke(segment, width, line);
    }
  }

  /** A cone that holds the eye is filled as far as the eye. */
  private paintCone(painter: GroundPainter, enemy: DrawnEnemy): void {
    const { world, level, tuning, stealth } = this.editor;
    const { actor, position } = this.track;
    const sees = Number.isFinite(stealth.secondsToNotice(enemy));
    position.copy(world.feetAt(enemy));
    actor.facingX = Math.cos(facingOf(enemy));
    actor.facingZ = Math.sin(facingOf(enemy));
    actor.gaze = stealth.gazeOf(enemy);
    actor.awareness = sees ? 'suspicious' : 'unaware';
    actor.suspicion = sees
      ? Math.hypot(level.eye.x - enemy.x, level.eye.z - enemy.z) / actor.gaze
      : 0;
    const { touch, hearing = 1 } = enemyRulesOf(enemy.kind) ?? {};
    Object.assign(actor, { kind: enemy.kind, health: 1, earshot: NOISE.running * hearing });
    if (touch) paintBlindSenses(painter, world.sight, tuning, this.track);
    else if (actor.gaze > 0) paintCone(painter, world.sight, tuning, this.track);
  }

  private painterFor(world: LevelWorld): GroundPainter {
    if (this.built?.world === world) return this.built.painter;
    const mask = new ExploredMask(world.explored);
    mask.isOn = false;
    const painter = new GroundPainter(world.ground, mask);
    // Its own, since play leaves the shared ones as they last were.
    const own = { uLook: { value: LOOK_NUMBERS.lit }, uSeen: { value: null } };
    Object.assign(painter.mesh.material.uniforms, own);
    disposeMeshes(this.root);
    this.root.clear().add(painter.mesh);
    this.built = { world, painter };
    return painter;
  }
}
