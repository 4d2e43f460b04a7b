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
import healthBarShader from '../../../shaders/game/health-bar.frag.glsl?raw';
import vertexShader from '../../../shaders/game/sign.vert.glsl?raw';
import telegraphShader from '../../../shaders/game/telegraph.frag.glsl?raw';
import { attackOf } from '../../content/fighters.js';
import { type Attack, BRAWLER_ARC_COSINE, CHARGE } from '../../content/combat.js';

import { FACE_CAMERA } from '../follow-camera.js';
import { DRAW_ORDER } from '../palette.js';
import type { ActorModel } from './actor-model.js';

/** World units. An arrow is stopped by what stops a line at about this height. */
const ARROW_HEIGHT = 1.18;
const LINE_WIDTH = 0.3;
/** The radius of the disc that fills under a ringer. It only shows the time that is left. */
const RINGING_RADIUS = 1.6;

/** Lies on the ground along +Z, one unit long. Its uv.y runs outward. */
export function telegraphGeometry(
  isLine: boolean,
  half = Math.acos(BRAWLER_ARC_COSINE),
): BufferGeometry {
  if (isLine) {
    return new PlaneGeometry(LINE_WIDTH, 1)
      .rotateZ(Math.PI)
      .rotateX(-Math.PI / 2)
      .translate(0, 0, 0.5);
  }
  const sides = Math.round(14 * half);
  const sector = new CircleGeometry(1, sides, -Math.PI / 2 - half, 2 * half).rotateX(-Math.PI / 2);
  const uv = sector.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setXY(vertex, 0.5, Math.min(vertex, 1));
  return sector;
}

export function signGeometries() {
  return {
    bar: new PlaneGeometry(1.3, 0.2).rotateX(FACE_CAMERA),
    line: telegraphGeometry(true),
    sector: telegraphGeometry(false),
    disc: telegraphGeometry(false, Math.PI),
  };
}

/** A health bar, and for a foe that winds up, its telegraph. */
export class Signs {
  readonly root = new Group();
  private readonly health = { value: 1 };
  private readonly windUp = { value: 0 };
  private readonly bar: Mesh;
  private readonly telegraph: Mesh;

  constructor(
    height: number,
    color: number,
    private readonly geometries: ReturnType<typeof signGeometries>,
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
    this.telegraph = new Mesh(geometries.line, gauge(telegraphShader, this.windUp, true));
    this.bar.position.y = height;
    this.telegraph.position.y = 0.04;
    this.bar.renderOrder = DRAW_ORDER.marker;
    this.telegraph.renderOrder = DRAW_ORDER.groundMark;
    this.root.add(this.bar, this.telegraph);
  }

  draw(model: ActorModel, isSingledOut: boolean): void {
    const { actor } = model;
    this.health.value = actor.health / actor.maxHealth;
    this.bar.visible = actor.health > 0 && (isSingledOut || actor.health < actor.maxHealth);
    const attack = actor.action === 'windUp' && model.isFoe ? attackOf(actor) : undefined;
    // A flare has a light of its own.
    this.telegraph.visible = attack !== undefined && attack.behaviour !== 'flare';
    if (attack) this.drawTelegraph(model, attack);
  }

  private drawTelegraph(model: ActorModel, { reach, behaviour }: Attack): void {
    const { scale } = this.telegraph;
    const isSector = behaviour === 'brawler';
    this.windUp.value = model.actor.progress;
    this.telegraph.geometry = isSector ? this.geometries.sector : this.geometries.line;
    this.telegraph.rotation.y = model.heading;
    scale.x = isSector ? reach : 1;
    scale.z = reach;
    if (behaviour === 'ringer') {
      this.telegraph.geometry = this.geometries.disc;
      scale.x = scale.z = RINGING_RADIUS;
    }
    if (behaviour === 'charger') scale.x = (2 * CHARGE.halfWidth) / LINE_WIDTH;
    if (behaviour === 'marksman') scale.z = this.arrowFlight(model, reach);
  }

  /** How far an arrow would fly before it hit a wall. Never 0, since a scale must not be. */
  private arrowFlight({ actor, heading }: ActorModel, reach: number): number {
    const { x, z } = actor;
    const y = actor.y + ARROW_HEIGHT;
    const end = { x: x + Math.sin(heading) * reach, y, z: z + Math.cos(heading) * reach };
    return Math.max(0.01, this.walls.raycast({ x, y, z }, end)?.distance ?? reach);
  }
}
