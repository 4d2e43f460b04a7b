import type { FieldCoder } from '../../data/fields.js';
import type { BitCoder } from './bits.js';

/** Limits what damaged frames can make a reader keep. No match has as many actors. */
const MOST_IDS = 1024;

/** Codes the same fields in the same order in each frame, as differences from what their history predicts. */
export class DeltaCoder implements FieldCoder {
  readonly isReader: boolean;
  /** For each field, its last value. A moving field also has its last step. */
  private readonly history: number[] = [];
  private readonly parts: DeltaCoder[] = [];
  private byId: Map<number, DeltaCoder> | undefined;
  private nextSlot = 0;
  private nextPart = 0;

  constructor(private readonly bits: BitCoder) {
    this.isReader = bits.isReader;
  }

  /** Goes back to the first field. */
  restart(): this {
    this.nextSlot = this.nextPart = 0;
    return this;
  }

  steady(value: number): number {
    const slot = this.nextSlot++;
    if (slot === this.history.length) this.history.push(0);
    return (this.history[slot] = this.bits.integer(value, this.history[slot]));
  }

  moving(value: number): number {
    const { history } = this;
    const slot = this.nextSlot;
    this.nextSlot += 2;
    const isFirst = slot === history.length;
    if (isFirst) history.push(0, 0);
    const coded = this.bits.integer(value, history[slot] + history[slot + 1]);
    history[slot + 1] = isFirst ? 0 : coded - history[slot];
    return (history[slot] = coded);
  }

  upTo(value: number, most: number): number {
    const coded = this.steady(value);
    if (coded < 0 || coded > most)
      throw new RangeError('A frame has a number that is out of range');
    return coded;
  }

  nested(): DeltaCoder {
    return (this.parts[this.nextPart++] ??= new DeltaCoder(this.bits)).restart();
  }

  forId(id: number): DeltaCoder {
    const byId = (this.byId ??= new Map<number, DeltaCoder>());
    let coder = byId.get(id);
    if (!coder) byId.set(id, (coder = new DeltaCoder(this.bits)));
    if (byId.size > MOST_IDS) throw new RangeError('The frames name too many actors');
    return coder.restart();
  }
}
