import { Color, MeshBasicMaterial, OctahedronGeometry, Vector3 } from 'three';
import { SHOWS_FROM } from '../../protocol/knowledge.js';
import type { Point } from '../../world/level.js';
import { Batch } from '../actors/batch.js';
import { SeededRandom } from '../seeded-random.js';
import type { Frame } from '../frame.js';
import { DRAW_ORDER } from '../palette.js';
import type { ExploredMask } from '../explored-mask.js';
import type { Ground } from '../../world/ground.js';

/** World units and seconds. */
export interface Burst {
  count: number;
  color: number;
  height: number;
  speed: number;
  rise: number;
  gravity: number;
  size: number;
  seconds: number;
}

interface Particle {
  position: Vector3;
  velocity: Vector3;
  color: Color;
  gravity: number;
  size: number;
  floor: number;
  /** It falls from 1 to 0, by `decay` a second. */
  life: number;
  decay: number;
}

const CAPACITY = 256;

/** Sparks, dust and motes, in one draw call. When it is full, the oldest go. */
export class Particles extends Batch {
  private particles: Particle[] = [];
  private readonly random = new SeededRandom(3);

  constructor(
    private readonly ground: Ground,
    private readonly exploredMask: ExploredMask,
  ) {
    const material = new MeshBasicMaterial({ transparent: true });
    super(new OctahedronGeometry(1), material, CAPACITY, DRAW_ORDER.effect);
    this.mesh.setColorAt(0, new Color());
  }

  clear(): void {
    this.particles = [];
  }

  burst({ x, z }: Point, burst: Burst): void {
    const { random } = this;
    const floor = this.ground.heightAt(x, z);
    for (let count = 0; count < burst.count; count++) {
      const angle = random.spread(Math.PI);
      const speed = burst.speed * random.between(0.35, 1);
      const rise = burst.rise * random.between(0.3, 1);
      this.particles.push({
        position: new Vector3(x, floor + burst.height, z),
        velocity: new Vector3(Math.cos(angle) * speed, rise, Math.sin(angle) * speed),
        color: new Color(burst.color),
        gravity: burst.gravity,
        size: burst.size * random.between(0.6, 1.2),
        floor,
        life: 1,
        decay: random.between(1, 1.6) / burst.seconds,
      });
    }
    this.particles = this.particles.slice(-CAPACITY);
  }

  draw({ seconds }: Frame): void {
    const drag = Math.exp(-3 * seconds);
    for (const particle of this.particles) particle.life -= particle.decay * seconds;
    this.particles = this.particles.filter(({ life }) => life > 0);
    this.begin();
    for (const { position, velocity, color, gravity, size, floor, life } of this.particles) {
      velocity.set(velocity.x * drag, velocity.y - gravity * seconds, velocity.z * drag);
      position.addScaledVector(velocity, seconds);
      position.y = Math.max(position.y, floor + 0.05);
      if (this.exploredMask.shows(position, SHOWS_FROM.detail))
        this.paint(this.addScaled(position, size * Math.sqrt(life)), color);
    }
  }
}
