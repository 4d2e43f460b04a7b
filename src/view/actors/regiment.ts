import {
  Group,
  GreaterDepth,
  InstancedBufferAttribute,
  Float32BufferAttribute,
  type DataTexture,
  type Material,
  MeshBasicMaterial,
} from 'three';
import fadeChunk from '../../../shaders/game/troop-fade.frag.glsl?raw';
import poseChunk from '../../../shaders/game/troop-pose.vert.glsl?raw';
import fragmentHead from '../../../shaders/game/troop.frag.glsl?raw';
import vertexHead from '../../../shaders/game/troop.vert.glsl?raw';
import type { ActorKind } from '../../protocol/player-view.js';
import { litMaterial } from '../look.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Batch } from './batch.js';
import { poseSheetOf } from './pose-sheet.js';
import { type Figure, skinOf } from './rig.js';
import type { Trooper } from './trooper.js';

function posedBy(sheet: DataTexture, material: Material): Material {
  const before = material.onBeforeCompile.bind(material);
  material.transparent = true;
  material.onBeforeCompile = (shader, renderer) => {
    before(shader, renderer);
    shader.uniforms.uPoses = { value: sheet };
    shader.vertexShader =
      vertexHead + shader.vertexShader.replace('#include <begin_vertex>', poseChunk);
    shader.fragmentShader =
      fragmentHead + shader.fragmentShader.replace('#include <color_fragment>', fadeChunk);
  };
  return material;
}

/** All of one side's troops of one kind, in two draw calls: their outlines, and their bodies. */
export class Regiment {
  readonly root = new Group();
  readonly sheet: DataTexture;
  readonly bodies: Batch;
  private readonly outlines: Batch;
  private readonly acts: InstancedBufferAttribute;

  constructor(
    readonly kind: ActorKind,
    readonly isFoe: boolean,
    figure: Figure,
    capacity: number,
  ) {
    const skin = skinOf(figure);
    const joints = skin.getAttribute('skinIndex').array.filter((_, at) => at % 4 === 0);
    this.acts = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3);
    skin.deleteAttribute('skinIndex').deleteAttribute('skinWeight');
    skin
      .setAttribute('joint', new Float32BufferAttribute(joints, 1))
      .setAttribute('act', this.acts);
    this.sheet = poseSheetOf(kind, figure.build);

    const color = isFoe ? PALETTE.rival : PALETTE.ally;
    const outline = new MeshBasicMaterial({
      color,
      opacity: 0.4,
      depthFunc: GreaterDepth,
      depthWrite: false,
    });
    this.outlines = new Batch(skin, posedBy(this.sheet, outline), capacity, DRAW_ORDER.silhouette);
    this.bodies = new Batch(
      skin,
      posedBy(this.sheet, litMaterial({ heat: 1 })),
      capacity,
      DRAW_ORDER.actor,
    );
    this.root.add(this.outlines.mesh, this.bodies.mesh);
  }

  begin(): void {
    this.bodies.begin();
    this.outlines.begin();
  }

  add(trooper: Trooper): void {
    const { array } = this.acts;
    this.outlines.add(trooper.position);
    const index = this.bodies.add(trooper.position);
    trooper.writeMatrix(this.bodies.mesh.instanceMatrix.array, index * 16);
    trooper.writeMatrix(this.outlines.mesh.instanceMatrix.array, index * 16);
    // The fallen lie partly under the floor, and would show through it.
    if (trooper.actor.health === 0)
      this.outlines.mesh.instanceMatrix.array.fill(0, index * 16, index * 16 + 11);
    array[index * 3] = trooper.pose;
    array[index * 3 + 1] = trooper.opacity;
    array[index * 3 + 2] = trooper.flash;
    this.acts.needsUpdate = true;
  }
}
