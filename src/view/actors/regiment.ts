import {
  Group,
  GreaterDepth,
  InstancedBufferAttribute,
  Float32BufferAttribute,
  type DataTexture,
  type Material,
  MeshBasicMaterial,
  Object3D,
} from 'three';
import fadeChunk from '../../../shaders/game/troop-fade.frag.glsl?raw';
import poseChunk from '../../../shaders/game/troop-pose.vert.glsl?raw';
import fragmentHead from '../../../shaders/game/troop.frag.glsl?raw';
import vertexHead from '../../../shaders/game/troop.vert.glsl?raw';
import type { ActorKind } from '../../protocol/player-view.js';
import { litMaterial } from '../look.js';
import { DRAW_ORDER } from '../palette.js';
import { OUTLINES } from './actor-model.js';
import type { ActorTrack } from './actor-track.js';
import { Batch } from './batch.js';
import type { Side } from './looks.js';
import { LOOKS } from './looks-table.js';
import { poseRowOf, poseSheetOf } from './pose-sheet.js';
import { skinOf } from './rig.js';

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
  private readonly placer = new Object3D();
  /** For each body: its row of the pose sheet, its opacity and its flash. */
  private readonly acts: InstancedBufferAttribute;

  constructor(
    readonly kind: ActorKind,
    readonly side: Side,
    capacity: number,
  ) {
    const figure = LOOKS[kind].figure(side);
    const skin = skinOf(figure);
    const joints = skin.getAttribute('skinIndex').array.filter((_, at) => at % 4 === 0);
    this.acts = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3);
    skin.deleteAttribute('skinIndex').deleteAttribute('skinWeight');
    skin
      .setAttribute('joint', new Float32BufferAttribute(joints, 1))
      .setAttribute('act', this.acts);
    this.sheet = poseSheetOf(kind, figure.build);

    const outline = new MeshBasicMaterial({
      color: OUTLINES[side],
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

  add(track: ActorTrack, time: number): void {
    const { placer } = this;
    track.orient(placer);
    placer.position.add(track.position);
    placer.updateMatrix();
    const index = this.bodies.addMatrix(placer.matrix);
    // The fallen get no outline: they lie partly under the floor, and would show through it.
    if (track.actor.health === 0) placer.matrix.makeScale(0, 0, 0);
    this.outlines.addMatrix(placer.matrix);
    this.acts.setXYZ(index, poseRowOf(track, time), track.opacity, track.flash);
    this.acts.needsUpdate = true;
  }
}
