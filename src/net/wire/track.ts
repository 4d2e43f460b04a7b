import type { Coder } from './bits.js';

/** Codes the same fields, in the same order, frame after frame. It guesses each from its past. */
export class Track {
  /** For each field, its last value and its last step. */
  private readonly past: Int32Array;
  private coder!: Coder;
  private at = 0;
  /** 0 in the first frame, which gives no step, and then 1. */
  private hasPast = -1;

  constructor(mostFields: number) {
    this.past = new Int32Array(2 * mostFields);
  }

  begin(coder: Coder): this {
    this.coder = coder;
    this.at = 0;
    if (this.hasPast < 1) this.hasPast++;
    return this;
  }

  /** For a whole number that mostly stays as it is. */
  steady(value: number): number {
    const { past, at } = this;
    this.at = at + 2;
    return (past[at] = this.coder.whole(value, past[at]));
  }

  /** For one that mostly goes on as it was going. */
  moving(value: number): number {
    const { past, at } = this;
    const coded = this.coder.whole(value, past[at] + past[at + 1]);
    past[at + 1] = (coded - past[at]) * this.hasPast;
    this.at = at + 2;
    return (past[at] = coded);
  }

  flag(value: boolean): boolean {
    return this.upTo(Number(value), 1) === 1;
  }

  upTo(value: number, most: number): number {
    const coded = this.steady(value);
    if (coded < 0 || coded > most)
      throw new RangeError('A frame has a number that is out of range');
    return coded;
  }

  oneOf<Word>(words: readonly Word[], word: Word): Word {
    const last = this.past[this.at];
    return words[this.upTo(words[last] === word ? last : words.indexOf(word), words.length - 1)];
  }
}

/** `grain` is how many steps make 1. */
export const stepsOf = (value: number, grain: number) => Math.floor(value * grain + 0.5) | 0;
