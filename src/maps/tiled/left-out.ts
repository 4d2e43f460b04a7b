import { quote } from '../../data/quote.js';
import { listed } from '../level-parts.js';

const ADVICE = {
  tileset: [
    'Tilesets are missing',
    'Their tiles still count, but without their pictures, classes, properties and collision shapes. Give those files together with the map.',
  ],
  template: [
    'Templates are missing',
    'Their objects lack what they inherit, such as a shape. Give those files together with the map.',
  ],
  compression: [
    'Layers with a compression that is not supported were left out',
    'In Map Properties, set Tile Layer Format to CSV, zlib, gzip or Zstandard, and save again.',
  ],
  property: [
    'Properties that mean something else here were left out',
    'They may belong to your own game. Solid, gate and open take true or false, and heights take units from 0 to 64.',
  ],
  scale: [
    'A scale that makes the level too large was left out',
    'A tile is one unit wide instead.',
  ],
  sizeless: ['Solid objects with no size were left out', 'Give each a width and a height.'],
  shapes: [
    'Collision shapes would make too many blockers, so whole tiles block in',
    'Use simpler shapes, or split the map.',
  ],
  farOff: [
    'Shapes that reach far outside the map were left out',
    'Check their tiles’ sizes and offsets.',
  ],
  candidate: [
    'Some candidates for walls are not listed, because the map has too many pieces',
    'Split the map to use them.',
  ],
};

/** What a map has and the reader does not take, with what to do about it. */
export class LeftOut {
  private readonly names = new Map<keyof typeof ADVICE, Set<string>>();

  add(kind: keyof typeof ADVICE, name: string): void {
    this.names.set(kind, (this.names.get(kind) ?? new Set<string>()).add(name));
  }

  notes(): string[] {
    return [...this.names].map(([kind, names]) => {
      const [what, advice] = ADVICE[kind];
      return `${what}: ${listed([...names].map(quote))}. ${advice}`;
    });
  }
}
