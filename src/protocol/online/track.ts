import type { Coder } from './bits.js';

/** Codes the same fields, in the same order, frame after frame. It guesses each from its past. */
export class Track {
  private readonly last: number[] = [];
  private readonly steps: number[] = [];
  private coder!: Coder;
  private at = 0;

  begin(coder: Coder): this {
    this.coder = coder;
    this.at = 0;
    return this;
  }

  /** For what mostly stays as it is. `grain` is how many steps make 1. */
  steady(value: number, grain = 1): number {
    const whole = this.coder.whole(Math.round(value * grain), this.last[this.at] ?? 0);
    this.steps[this.at] = 0;
    this.last[this.at++] = whole;
    return whole / grain + 0;
  }

  /** For what mostly goes on as it was going. */
  moving(value: number, grain = 1): number {
    const { at } = this;
    const last = this.last.at(at);
    this.last[at] = (last ?? 0) + (this.steps[at] ?? 0);
    const coded = this.steady(value, grain);
    this.steps[at] = last === undefined ? 0 : this.last[at] - last;
    return coded;
  }

  flag(value: boolean): boolean {
    return this.upTo(Number(value), 1) === 1;
  }

  upTo(value: number, most: number): number {
    const coded = this.steady(value);
    if (coded < 0 || coded > most)
      throw new RangeError(`A frame has ${coded} where 0 to ${most} belongs`);
    return coded;
  }

  oneOf<Word>(words: readonly Word[], word: Word): Word {
    return words[this.upTo(words.indexOf(word), words.length - 1)];
  }
}
