import { Color, Group, Mesh, RingGeometry, ShaderMaterial } from 'three';
import vertexShader from '../../../../shaders/game/sign.vert.glsl?raw';
import fragmentShader from '../../../../shaders/game/tower-ring.frag.glsl?raw';
import type { Ground } from '../../../world/ground.js';
import type { Point } from '../../../world/level.js';
import { type Field, MATCH } from '../../../content/match.js';
import type { PlayerView } from '../../../protocol/player-view.js';
import type { Frame } from '../../frame.js';
import { litMaterial } from '../../look.js';
import { DRAW_ORDER, PALETTE } from '../../palette.js';
import { Shapes, type Triple } from '../../shapes.js';

const OWN = new Color(PALETTE.ally).convertLinearToSRGB();
const RIVALS = new Color(PALETTE.danger).convertLinearToSRGB();
const FLAG_HEIGHT = 5.6;

/** One point for the player's side and three for the other, so that they differ by more than colour. */
function flagOf(points: number, color: number) {
  const shapes = new Shapes();
  for (let point = 0; point < points; point++) {
    const [low, high] = [point, point + 1].map((edge) => (edge / points - 0.5) * 1.7);
    const outline: Triple[] = [
      [0, low, 0],
      [0.8, low, 0],
      [1.9, (low + high) / 2, 0],
      [0.8, high, 0],
      [0, high, 0],
    ];
    shapes.polygon(outline, color, 2);
  }
  return shapes.toGeometry().rotateX(-0.3);
}

/** Each tower's flag and ring, as last perceived, and the ring round each home. */
export class Watchtowers {
  readonly root = new Group();
  readonly towers;
  private readonly homes;

  constructor(
    { towers, homes }: Field,
    private readonly ground: Ground,
  ) {
    const material = litMaterial({ isScenery: true });
    const flags = [flagOf(1, PALETTE.ally), flagOf(3, PALETTE.danger)];
    this.towers = towers.map((place) => {
      const [own, rivals] = flags.map((flag) => new Mesh(flag, material));
      for (const flag of [own, rivals])
        flag.position.set(place.x, ground.heightAt(place.x, place.z) + FLAG_HEIGHT, place.z);
      this.root.add(own, rivals);
      return { own, rivals, ring: this.addRing(place, MATCH.towerRadius, 0.3) };
    });
    this.homes = homes.map((place) => this.addRing(place, MATCH.homeRadius, 0.1));
  }

  draw({ match, team }: PlayerView, frame: Frame): void {
    for (const [index, { own, rivals, ring }] of this.towers.entries()) {
      const { owner, hold } = match.towers[index];
      own.visible = owner === team;
      rivals.visible = owner === 1 - team;
      own.rotation.y = rivals.rotation.y = 0.25 * Math.sin(frame.time * 2.5 + index);
      ring.uFill.value = Math.abs(hold) / MATCH.captureTicks;
      ring.uColor.value = hold > 0 === (team === 0) ? OWN : RIVALS;
    }
    this.homes[team].uColor.value = OWN;
  }

  private addRing({ x, z }: Point, radius: number, width: number) {
    const uniforms = { uColor: { value: RIVALS }, uFill: { value: 1 } };
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms,
      transparent: true,
      depthWrite: false,
    });
    const ring = new Mesh(
      new RingGeometry(radius - width, radius, 48).rotateX(-Math.PI / 2),
      material,
    );
    ring.position.set(x, this.ground.heightAt(x, z) + 0.03, z);
    ring.renderOrder = DRAW_ORDER.glow;
    this.root.add(ring);
    return uniforms;
  }
}
