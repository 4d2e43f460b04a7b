import type { FogLight } from 'duskward/fog/three';
import {
  Color,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  type Texture,
} from 'three';
import { BRAZIER } from '../../../content/stealth.js';
import type { PlayerView } from '../../../protocol/player-view.js';
import { SHOWS_FROM } from '../../../protocol/knowledge.js';
import type { Point, Scenery } from '../../../world/level.js';
import { FACE_CAMERA } from '../../follow-camera.js';
import type { Frame } from '../../frame.js';
import { glowMaterial } from '../../materials.js';
import { DRAW_ORDER, PALETTE } from '../../palette.js';
import { Shapes } from '../../shapes.js';
import type { ExploredMask } from '../../explored-mask.js';
import type { BuiltScenery } from '../build-scenery.js';
import { burns, FIRE_HEIGHT } from '../props.js';
import type { Ground } from '../../../world/ground.js';
import { footprintOf } from '../../../world/footprint.js';

/** How long a fire takes to die or to catch. */
const FADE_SECONDS = 0.3;
/** As many lights as the fog takes. */
const MOST_POOLS = 8;

/** A brazier or a forge. Its radius is that of its pool of light. */
interface Fire extends FogLight {
  /** An index into the scenery's solids. */
  solid: number;
  /** A brazier lights those who stand by it, and a forge does not. */
  hasPool: boolean;
  /** From 0 (cold) to 1. */
  level: number;
}

const isBurning = (view: PlayerView, { solid }: Fire) =>
  view.standing[solid] && !view.doused[solid];

/** The braziers' flames, and the glow round them and round shrines: two draw calls in all. */
export class Fires {
  readonly root = new Group();
  readonly glows: InstancedMesh;
  private readonly flames: InstancedMesh;
  private readonly fires: Fire[];
  /** Of each glow. The braziers come first. */
  private readonly places: Point[];

  constructor(
    { solids, fixtures }: Scenery,
    ground: Ground,
    disc: Texture,
    private readonly exploredMask: ExploredMask,
    private readonly firelight: BuiltScenery['firelight'],
  ) {
    const braziers = solids.flatMap((solid, index) => {
      const { x, z } = footprintOf(solid);
      const place = { x, y: ground.heightAt(x, z), z };
      const hasPool = solid.kind === 'brazier';
      return burns(solid) ? [{ ...place, radius: 0, solid: index, hasPool, level: 1 }] : [];
    });
    this.fires = braziers;
    const flame = new Shapes()
      .prism(8, { at: [0, 0.04, 0], size: [0.7, 0.04, 0.7], color: PALETTE.ember })
      .prism(5, { at: [0, 0.55, -0.06], size: [0.62, 1.2, 0.5], taper: 0, color: 0xff8a26 })
      .prism(4, {
        at: [-0.2, 0.32, 0.05],
        size: [0.34, 0.75, 0.3],
        taper: 0,
        turn: [0, 0, 0.2],
        color: PALETTE.amber,
      })
      .prism(4, {
        at: [0.2, 0.4, 0.02],
        size: [0.34, 0.85, 0.3],
        taper: 0,
        turn: [0, 0, -0.2],
        color: PALETTE.amber,
      })
      .prism(5, { at: [0, 0.36, 0.14], size: [0.36, 0.7, 0.3], taper: 0, color: PALETTE.flame });
    const flameMaterial = new MeshBasicMaterial({ vertexColors: true });
    this.flames = new InstancedMesh(flame.toGeometry(), flameMaterial, braziers.length);
    const placement = new Matrix4();
    braziers.forEach(({ x, z }, index) =>
      this.flames.setMatrixAt(
        index,
        placement.setPosition(x, ground.heightAt(x, z) + FIRE_HEIGHT, z),
      ),
    );

    const glowing = (color: number) => (place: Point) => ({ place, color });
    const lights = [
      ...braziers.map(glowing(0x8a4812)),
      ...fixtures.filter(({ kind }) => kind === 'shrine').map(glowing(0x2a7f92)),
      ...fixtures.filter(({ kind }) => kind === 'relic').map(glowing(0x6a3a9a)),
    ];
    const quad = new PlaneGeometry(3.2, 3.2).translate(0, 0, 1).rotateX(FACE_CAMERA);
    const glows = new InstancedMesh(quad, glowMaterial(disc), lights.length);
    lights.forEach(({ place, color }, index) => {
      glows.setMatrixAt(
        index,
        placement.setPosition(
          place.x,
          ground.heightAt(place.x, place.z) + FIRE_HEIGHT + 0.3,
          place.z,
        ),
      );
      glows.setColorAt(index, new Color(color));
    });
    glows.renderOrder = DRAW_ORDER.glow;
    this.flames.frustumCulled = glows.frustumCulled = false;
    this.root.add(this.flames, glows);
    this.glows = glows;
    this.places = lights.map(({ place }) => place);
  }

  jumpTo(view: PlayerView): void {
    for (const fire of this.fires) fire.level = Number(isBurning(view, fire));
  }

  /** The pools of braziers and `lamps` within `reach` of a place: the nearest, if there are too many. */
  poolsNear(place: Point, reach: number, lamps: FogLight[] = []): FogLight[] {
    const rangeOf = ({ x, z }: Point) => Math.hypot(x - place.x, z - place.z);
    const near = [...this.fires, ...lamps].filter(
      (fire) => fire.radius > 0 && rangeOf(fire) < reach + fire.radius,
    );
    if (near.length <= MOST_POOLS) return near;
    return near.sort((first, second) => rangeOf(first) - rangeOf(second)).slice(0, MOST_POOLS);
  }

  draw(view: PlayerView, frame: Frame): void {
    const step = frame.seconds / FADE_SECONDS;
    for (const fire of this.fires) {
      fire.level = MathUtils.clamp(fire.level + (isBurning(view, fire) ? step : -step), 0, 1);
      fire.radius = fire.hasPool ? BRAZIER.lightRadius * fire.level : 0;
      this.firelight.setLevel(fire.solid, fire.level);
    }
    const matrices = this.flames.instanceMatrix.array;
    for (let index = 0; index < this.flames.count; index++) {
      const phase = frame.time * 9 + index * 2.1;
      const fire = this.fires[index];
      const size = this.exploredMask.shows(fire, SHOWS_FROM.detail) ? fire.level : 0;
      // Stretched upward, and leaning with the wind.
      matrices[index * 16 + 5] = size * (1 + 0.16 * Math.sin(phase) + 0.1 * Math.sin(phase * 2.3));
      matrices[index * 16 + 4] = size * 0.14 * Math.sin(phase * 0.7);
      matrices[index * 16] = size * (1 - 0.08 * Math.sin(phase * 1.4));
      matrices[index * 16 + 10] = size;
    }
    const glows = this.glows.instanceMatrix.array;
    for (const [index, place] of this.places.entries()) {
      const level = this.fires[index]?.level ?? 1;
      const size = this.exploredMask.shows(place, SHOWS_FROM.glow) ? level : 0;
      glows[index * 16] = glows[index * 16 + 5] = glows[index * 16 + 10] = size;
    }
    this.glows.instanceMatrix.needsUpdate = true;
    this.flames.instanceMatrix.needsUpdate = true;
  }
}
