import { quote } from '../../data/quote.js';

const ADVICE = {
  tileset: [
    'External tilesets were not read',
    'Their tiles still count, but without their classes, properties and alignment. To have those, turn on Embed Tilesets in Tiled’s export options.',
  ],
  template: [
    'Objects from external templates were left out',
    'Turn on Detach Templates in Tiled’s export options, and export again.',
  ],
  compression: [
    'Layers with a compression that is not supported were left out',
    'In Map Properties, set Tile Layer Format to CSV, zlib or gzip, and save again.',
  ],
  image: ['Image layers were left out', 'A picture blocks nothing: draw its walls as objects.'],
  property: [
    'Properties that mean something else to the lab were left out',
    'They may belong to your own game. The lab takes true or false for solid, gate and open, and units from 0 to 64 for heights.',
  ],
  scale: [
    'A scale that makes the level too large was left out',
    'A tile is one unit wide instead.',
  ],
  sizeless: ['Solid objects with no size were left out', 'Give each a width and a height.'],
};
const MOST_NAMED = 5;

/** What a map has and the lab does not take, with what to do about it. */
export class LeftOut {
  private readonly names = new Map<keyof typeof ADVICE, Set<string>>();

  add(kind: keyof typeof ADVICE, name: string): void {
    this.names.set(kind, (this.names.get(kind) ?? new Set<string>()).add(name));
  }

  notes(): string[] {
    return [...this.names].map(([kind, names]) => {
      const [what, advice] = ADVICE[kind];
      const named = [...names].slice(0, MOST_NAMED).map(quote).join(', ');
      const more = names.size > MOST_NAMED ? ` and ${names.size - MOST_NAMED} more` : '';
      return `${what}: ${named}${more}. ${advice}`;
    });
  }
}
