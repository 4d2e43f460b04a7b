import type { SightWorld } from 'duskward/fog';
import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  Group,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import healthBarShader from '../../../shaders/health-bar.frag.glsl?raw';
import vertexShader from '../../../shaders/sign.vert.glsl?raw';
import telegraphShader from '../../../shaders/telegraph.frag.glsl?raw';
import { BRAWLER_ARC_COSINE, type FighterRow } from '../../content/enemies.js';

import { FACE_CAMERA } from '../follow-camera.js';
import type { Frame } from '../frame.js';
import { markerMaterial } from '../materials.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';
import type { ActorModel } from './actor-model.js';

type Stroke = [x: number, y: number, width: number, height: number];

const EXCLAMATION: Stroke[] = [
  [0, 0.5, 0.16, 0.5],
  [0, 0.07, 0.16, 0.15],
];
const QUESTION: Stroke[] = [
  [0, 0.72, 0.4, 0.13],
  [-0.17, 0.64, 0.12, 0.16],
  [0.17, 0.58, 0.13, 0.3],
  [0.07, 0.44, 0.26, 0.13],
  [0, 0.34, 0.14, 0.16],
  [0, 0.07, 0.15, 0.15],
];
const ALERT_SECONDS = 0.9;
/** World units. An arrow is stopped by what stops a line at about this height. */
const ARROW_HEIGHT = 1.18;

/** Strokes with a dark edge, which reads on any ground. */
function glyph(strokes: Stroke[], color: number): BufferGeometry {
  const shapes = new Shapes();
  for (const [edge, ink] of [
    [0.1, PALETTE.night],
    [0, color],
  ]) {
    for (const [x, y, width, height] of strokes) {
      shapes.box({ at: [x, y, 0], size: [width + edge, height + edge, 0], color: ink });
    }
  }
  return shapes.toGeometry().rotateX(FACE_CAMERA);
}

/** Lies on the ground along +Z, one unit long. Its uv.y runs outward. */
export function telegraphGeometry(isLine: boolean): BufferGeometry {
  if (isLine) {
    return new PlaneGeometry(0.3, 1)
      .rotateZ(Math.PI)
      .rotateX(-Math.PI / 2)
      .translate(0, 0, 0.5);
  }
  const half = Math.acos(BRAWLER_ARC_COSINE);
  const sector = new CircleGeometry(1, 12, -Math.PI / 2 - half, 2 * half).rotateX(-Math.PI / 2);
  const uv = sector.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setXY(vertex, 0.5, Math.min(vertex, 1));
  return sector;
}

export function signGeometriesOf(row: FighterRow | undefined) {
  return {
    bar: new PlaneGeometry(1.3, 0.2).rotateX(FACE_CAMERA),
    telegraph: telegraphGeometry(row?.behaviour !== 'brawler'),
    suspicious: glyph(QUESTION, PALETTE.flame),
    alerted: glyph(EXCLAMATION, PALETTE.danger),
  };
}

const from = { x: 0, y: ARROW_HEIGHT, z: 0 };
const to = { x: 0, y: ARROW_HEIGHT, z: 0 };
const answer = { distance: 0, withinRange: false, lineOfSightClear: false, visible: false };

/** A health bar, and for a foe that winds up, its mark of awareness and its telegraph. */
export class Signs {
  readonly root = new Group();
  private readonly health = { value: 1 };
  private readonly windUp = { value: 0 };
  private readonly bar: Mesh;
  private readonly telegraph: Mesh;
  private readonly suspicious: Mesh;
  private readonly alerted: Mesh;
  private secondsHunting = 0;

  constructor(
    private readonly row: FighterRow | undefined,
    color: number,
    geometries: ReturnType<typeof signGeometriesOf>,
    private readonly walls: SightWorld,
  ) {
    const uColor = { value: new Color(color).convertLinearToSRGB() };
    const gauge = (fragmentShader: string, uFill: { value: number }, depthTest: boolean) => {
      const uniforms = { uColor, uFill };
      return new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms,
        depthTest,
        depthWrite: false,
        transparent: true,
      });
    };
    this.bar = new Mesh(geometries.bar, gauge(healthBarShader, this.health, false));
    this.suspicious = new Mesh(geometries.suspicious, markerMaterial());
    this.alerted = new Mesh(geometries.alerted, this.suspicious.material);
    this.telegraph = new Mesh(geometries.telegraph, gauge(telegraphShader, this.windUp, true));
    this.bar.position.y = 3.9;
    this.suspicious.position.y = this.alerted.position.y = 4.3;
    this.telegraph.position.y = 0.04;
    this.bar.renderOrder =
      this.suspicious.renderOrder =
      this.alerted.renderOrder =
        DRAW_ORDER.marker;
    this.telegraph.renderOrder = DRAW_ORDER.groundMark;
    this.root.add(this.bar, this.suspicious, this.alerted, this.telegraph);
  }

  reset(): void {
    this.secondsHunting = 0;
  }

  draw(model: ActorModel, isSingledOut: boolean, frame: Frame): void {
    const { actor } = model;
    const isAlive = actor.health > 0;
    this.health.value = actor.health / actor.maxHealth;
    this.bar.visible = isAlive && (isSingledOut || actor.health < actor.maxHealth);
    this.secondsHunting = actor.awareness === 'hunting' ? this.secondsHunting + frame.seconds : 0;
    this.suspicious.visible = isAlive && actor.awareness === 'suspicious';
    this.alerted.visible =
      isAlive &&
      model.isFoe &&
      actor.awareness === 'hunting' &&
      this.secondsHunting < ALERT_SECONDS;
    this.telegraph.visible = actor.action === 'windUp' && model.isFoe;
    if (this.telegraph.visible && this.row) this.drawTelegraph(model, this.row);
  }

  private drawTelegraph(model: ActorModel, { reach, behaviour }: FighterRow): void {
    const { scale } = this.telegraph;
    this.windUp.value = model.actor.progress;
    this.telegraph.rotation.y = model.heading;
    scale.x = behaviour === 'brawler' ? reach : 1;
    scale.z = reach;
    if (behaviour === 'brawler') return;

    // The line ends where the arrow would, found by halving.
    from.x = model.actor.x;
    from.y = to.y = model.actor.y + ARROW_HEIGHT;
    from.z = model.actor.z;
    scale.z = 0.01;
    for (let step = reach / 2; step > 0.05; step /= 2) {
      to.x = from.x + Math.sin(model.heading) * (scale.z + step);
      to.z = from.z + Math.cos(model.heading) * (scale.z + step);
      if (this.walls.perceive(from, to, 0, answer).lineOfSightClear) scale.z += step;
    }
  }
}
