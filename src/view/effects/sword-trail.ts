import { DoubleSide, Float32BufferAttribute, Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import { COMBO } from '../../content/hero.js';
import type { ActorModel } from '../actors/actor-model.js';
import { DRAW_ORDER } from '../palette.js';

const ARC = 2.5;
const SEGMENTS = 18;
/** Ticks before and after the impact for which the trail shows. */
const LEAD_TICKS = 2;
const FADE_TICKS = 10;

/** A crescent round +Z, thickest and brightest at its leading end. */
function crescent(): RingGeometry {
  const geometry = new RingGeometry(1, 1, SEGMENTS, 1, -Math.PI / 2 - ARC / 2, ARC);
  const position = geometry.getAttribute('position');
  const colors: number[] = [];
  for (let vertex = 0; vertex < position.count; vertex++) {
    const along = (vertex % (SEGMENTS + 1)) / SEGMENTS;
    const isInner = vertex <= SEGMENTS;
    const radius = isInner ? 1 - 0.55 * Math.sin(along ** 2 * Math.PI) : 1;
    position.setXY(vertex, position.getX(vertex) * radius, position.getY(vertex) * radius);
    colors.push(1, isInner ? 0.7 : 0.97, isInner ? 0.3 : 0.85, along ** 0.6 * (isInner ? 0.15 : 1));
  }
  geometry.setAttribute('color', new Float32BufferAttribute(colors, 4));
  return geometry.rotateX(-Math.PI / 2);
}

/** Add its mesh to its hero's root. */
export class SwordTrail {
  readonly mesh = new Mesh(
    crescent(),
    new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    }),
  );

  constructor() {
    this.mesh.renderOrder = DRAW_ORDER.effect;
    this.mesh.position.y = 1;
    this.mesh.rotation.order = 'YZX';
  }

  draw(hero: ActorModel): void {
    const { mesh } = this;
    mesh.visible = false;
    for (let step = 0; step < COMBO.length; step++) {
      const { action, ticks, impactTick, reach } = COMBO[step];
      const age =
        (hero.actor.progress * ticks - impactTick + LEAD_TICKS) / (LEAD_TICKS + FADE_TICKS);
      if (hero.actor.action !== action || age < 0 || age > 1) continue;
      const side = action === 'backslash' ? -1 : 1;
      const sweep = 1 - (1 - age) * (1 - age) * (1 - age);
      mesh.visible = true;
      mesh.material.opacity = 1 - age * age;

      mesh.rotation.y = hero.heading + side * (sweep - 0.85);
      mesh.rotation.z = action === 'smash' ? -0.35 : 0;
      mesh.scale.x = reach * side;
      mesh.scale.z = reach;
    }
  }
}
