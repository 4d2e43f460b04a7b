import { Color, InstancedMesh, MeshBasicMaterial, OctahedronGeometry } from 'three';
import { SHOWS_FROM } from '../../protocol/knowledge.js';
import type { Point } from '../../world/level.js';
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

const CAPACITY = 256;
// A particle's position is kept in its instance matrix, and the rest in this record.
const RECORD = 8;
const VELOCITY_X = 0;
const VELOCITY_Y = 1;
const VELOCITY_Z = 2;
const GRAVITY = 3;
const SIZE = 4;
const LIFE_LEFT = 5;
const DECAY = 6;
const FLOOR = 7;

/** Sparks, dust and motes, in one draw call. When it is full, the oldest are reused. */
export class Particles {
  readonly mesh = new InstancedMesh(
    new OctahedronGeometry(1),
    new MeshBasicMaterial({ transparent: true }),
    CAPACITY,
  );
  private readonly records = new Float32Array(CAPACITY * RECORD);
  private readonly random = new SeededRandom(3);
  private readonly color = new Color();
  private next = 0;

  constructor(
    private readonly ground: Ground,
    private readonly exploredMask: ExploredMask,
  ) {
    this.mesh.setColorAt(0, this.color);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = DRAW_ORDER.effect;
  }

  clear(): void {
    this.records.fill(0);
  }

  burst(place: Point, burst: Burst): void {
    const { records, random, mesh } = this;
    this.color.setHex(burst.color);
    for (let count = 0; count < burst.count; count++) {
      const index = this.next;
      this.next = (index + 1) % CAPACITY;
      const angle = random.spread(Math.PI);
      const speed = burst.speed * random.between(0.35, 1);
      const at = index * RECORD;
      records[at + VELOCITY_X] = Math.cos(angle) * speed;
      records[at + VELOCITY_Y] = burst.rise * random.between(0.3, 1);
      records[at + VELOCITY_Z] = Math.sin(angle) * speed;
      records[at + GRAVITY] = burst.gravity;
      records[at + SIZE] = burst.size * random.between(0.6, 1.2);
      records[at + LIFE_LEFT] = 1;
      records[at + FLOOR] = this.ground.heightAt(place.x, place.z);
      records[at + DECAY] = random.between(1, 1.6) / burst.seconds;
      mesh.instanceMatrix.array[index * 16 + 12] = place.x;
      mesh.instanceMatrix.array[index * 16 + 13] = records[at + FLOOR] + burst.height;
      mesh.instanceMatrix.array[index * 16 + 14] = place.z;
      mesh.setColorAt(index, this.color);
    }
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }

  draw({ seconds }: Frame): void {
    const { records } = this;
    const matrices = this.mesh.instanceMatrix.array;
    const drag = Math.exp(-3 * seconds);
    for (let index = 0; index < CAPACITY; index++) {
      const at = index * RECORD;
      const matrix = index * 16;
      records[at + LIFE_LEFT] = Math.max(
        0,
        records[at + LIFE_LEFT] - records[at + DECAY] * seconds,
      );
      const size = records[at + SIZE] * Math.sqrt(records[at + LIFE_LEFT]);
      matrices[matrix] = matrices[matrix + 5] = matrices[matrix + 10] = size;
      if (size === 0) continue;
      records[at + VELOCITY_X] *= drag;
      records[at + VELOCITY_Z] *= drag;
      records[at + VELOCITY_Y] -= records[at + GRAVITY] * seconds;
      matrices[matrix + 12] += records[at + VELOCITY_X] * seconds;
      matrices[matrix + 13] = Math.max(
        records[at + FLOOR] + 0.05,
        matrices[matrix + 13] + records[at + VELOCITY_Y] * seconds,
      );
      matrices[matrix + 14] += records[at + VELOCITY_Z] * seconds;
      const place = { x: matrices[matrix + 12], z: matrices[matrix + 14] };
      if (!this.exploredMask.shows(place, SHOWS_FROM.detail)) matrices.fill(0, matrix, matrix + 11);
    }
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
