// The sign over each perceived enemy. Each has its own shape, so that none rests on colour.
import { Group, Vector3 } from 'three';
import type { Awareness } from '../../protocol/player-view.js';
import { FACE_CAMERA } from '../follow-camera.js';
import { markerMaterial } from '../materials.js';
import { DRAW_ORDER, PALETTE } from '../palette.js';
import { Shapes } from '../shapes.js';
import type { ActorModel } from './actor-model.js';
import { Batch } from './batch.js';

type Stroke = [x: number, y: number, width: number, height: number, turn?: number];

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
const SHUT_EYE: Stroke[] = [
  [0, 0.2, 0.28, 0.08],
  [-0.22, 0.27, 0.24, 0.08, -0.6],
  [0.22, 0.27, 0.24, 0.08, 0.6],
  [0, 0.09, 0.06, 0.14],
  [-0.22, 0.14, 0.06, 0.14, -0.5],
  [0.22, 0.14, 0.06, 0.14, 0.5],
];
const STARS = [-0.4, 0, 0.4].map((x): Stroke => [
  x,
  x === 0 ? 0.35 : 0.15,
  0.17,
  0.17,
  Math.PI / 4,
]);

const MOST_SHOWN = 48;

/** Strokes with a dark edge, which reads on any ground. */
function glyph(strokes: Stroke[], color: number): Batch {
  const shapes = new Shapes();
  for (const [edge, ink] of [
    [0.1, PALETTE.night],
    [0, color],
  ]) {
    for (const [x, y, width, height, turn = 0] of strokes) {
      shapes.box({
        at: [x, y, 0],
        size: [width + edge, height + edge, 0],
        turn: [0, 0, turn],
        color: ink,
      });
    }
  }
  return new Batch(
    shapes.toGeometry().rotateX(FACE_CAMERA),
    markerMaterial(),
    MOST_SHOWN,
    DRAW_ORDER.marker,
  );
}

/** One draw call for each mood that is on the screen. */
export class Moods {
  readonly root = new Group();
  readonly signs: Record<Awareness | 'dazed', Batch> = {
    unaware: glyph(SHUT_EYE, PALETTE.steel),
    suspicious: glyph(QUESTION, PALETTE.flame),
    hunting: glyph(EXCLAMATION, PALETTE.danger),
    dazed: glyph(STARS, PALETTE.gold),
  };
  private readonly batches = Object.values(this.signs);
  private readonly place = new Vector3();

  constructor() {
    this.root.add(...this.batches.map(({ mesh }) => mesh));
  }

  begin(): void {
    for (const batch of this.batches) batch.begin();
  }

  add({ actor, root, signHeight }: ActorModel): void {
    if (actor.health === 0) return;
    this.place.copy(root.position);
    this.place.y += signHeight + 0.4;
    this.signs[actor.action === 'dazed' ? 'dazed' : actor.awareness].add(this.place);
  }
}
