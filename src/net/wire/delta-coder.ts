import type { FieldCoder } from '../../data/fields.js';
import { type MissCoder, Trend, trendAfter } from './miss-coder.js';

/** Limits what damaged frames can make a reader keep. No match has as many actors. */
const MOST_IDS = 1024;
/** What is kept of each field: its last value and step, its number in the MissCoder, and its Trend. */
const LAST = 0;
const STEP = 1;
const FIELD = 2;
const TREND = 3;
const KEPT = 4;

/** Codes the same fields in the same order in each frame, as differences from what their history predicts. */
export class DeltaCoder implements FieldCoder {
  readonly isReader: boolean;
  private readonly history: number[] = [];
  private parts: DeltaCoder[] | undefined;
  private byId: Map<number, DeltaCoder> | undefined;
  /** The `fields` of all those in `byId`. What one actor teaches of a field holds for the rest. */
  private fieldsById: number[] | undefined;
  private next = 0;
  private nextPart = 0;

  /** `fields` has each field's number in `misses`. */
  constructor(
    private readonly misses: MissCoder,
    private readonly fields: number[] = [],
  ) {
    this.isReader = misses.isReader;
  }

  /** Goes back to the first field. */
  restart(): this {
    this.next = this.nextPart = 0;
    return this;
  }

  integer(value: number, isMoving: boolean): number {
    const { history, next: at } = this;
    const isFirst = at === history.length;
    if (isFirst)
      history.push(0, 0, (this.fields[at / KEPT] ??= this.misses.newField()), Trend.over);
    this.next += KEPT;
    const guess = history[at + LAST] + history[at + STEP];
    const trend = history[at + TREND];
    const miss = this.misses.code(value - guess, history[at + FIELD], trend);
    if (isMoving && !isFirst) history[at + STEP] += miss;
    history[at + TREND] = trendAfter(trend, miss);
    return (history[at + LAST] = guess + miss);
  }

  upTo(value: number, most: number): number {
    const coded = this.integer(value, false);
    if (coded < 0 || coded > most)
      throw new RangeError('A frame has a number that is out of range');
    return coded;
  }

  nested(): DeltaCoder {
    return ((this.parts ??= [])[this.nextPart++] ??= new DeltaCoder(this.misses)).restart();
  }

  forId(id: number): DeltaCoder {
    const byId = (this.byId ??= new Map<number, DeltaCoder>());
    let coder = byId.get(id);
    if (!coder) byId.set(id, (coder = new DeltaCoder(this.misses, (this.fieldsById ??= []))));
    if (byId.size > MOST_IDS) throw new RangeError('The frames name too many actors');
    return coder.restart();
  }
}
