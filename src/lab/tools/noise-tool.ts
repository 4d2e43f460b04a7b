import { counted } from '../../data/json-text.js';
import { NOISE } from '../../content/stealth.js';
import type { DrawnEnemy } from '../../world/level-plan.js';
import type { Point } from '../../world/level.js';
import type { Editor } from '../editor/editor.js';
import type { Pin } from './pins.js';
import type { Aim, Tool } from './tool.js';

export type NoiseKind = keyof typeof NOISE;

/** Makes one of the game's noises at a place, and tells who hears it. The level does not change. */
export class NoiseTool implements Tool {
  readonly leavesUnits = true;
  kind: NoiseKind = 'bolt';
  private place: Point | undefined;

  constructor(private readonly editor: Editor) {}

  get noise(): (Point & { reach: number }) | undefined {
    return this.place && { ...this.place, reach: NOISE[this.kind] };
  }

  aim(at?: Aim, from?: Aim): void {
    if (at && from) this.use(at);
  }

  use({ x, z }: Aim): void {
    this.place = { x, z };
  }

  finish(): boolean {
    const wasMade = this.place !== undefined;
    this.place = undefined;
    return wasMade;
  }

  words() {
    const reach = NOISE[this.kind];
    const details = `It carries ${reach} units in the open, and half as far through a wall.`;
    if (!this.place) return { verdict: 'press where the noise is made', details };
    const { length } = this.hearers();
    const who = length > 1 ? `${counted(length)} enemies hear` : `${length || 'no'} enemy hears`;
    return { verdict: `${who} it`, details };
  }

  pins(): Pin[] {
    if (!this.place) return [];
    const labels = this.hearers().map((place): Pin => ({ place, kind: 'hears', text: 'hears' }));
    return [{ place: this.place, kind: 'noise' }, ...labels];
  }

  private hearers(): DrawnEnemy[] {
    const { noise } = this;
    const { level, stealth } = this.editor;
    return noise ? level.enemies.filter((enemy) => stealth.hears(enemy, noise)) : [];
  }
}
