// A piece of the lab's work: a level with its tuning. It is a step to undo, and what is stored.
import { PRESETS, type Tuning } from '../../content/tuning.js';
import { counted } from '../../data/json-text.js';
import type { Draft } from '../level/draft.js';
import { presetOf, type ViewOptions } from '../editor/view-options.js';
import { shorten } from '../../data/quote.js';

export interface Work {
  /** The same through all edits. A scene, a file and a link each begin a new piece. */
  piece: symbol;
  draft: Draft;
  tuning: Readonly<Tuning>;
  /** A ready scene with no edit yet, which is not worth keeping once something else is opened. */
  isReadyScene: boolean;
}

export function newWork(draft: Draft, tuning: Tuning, isReadyScene = false): Work {
  return { piece: Symbol(), draft, tuning: { ...tuning }, isReadyScene };
}

export function hasSameValues<Values extends object>(first: Values, second: Values): boolean {
  return (Object.keys(first) as (keyof Values)[]).every((name) => first[name] === second[name]);
}

export function isSameWork(...[first, second]: { work: Work; options: ViewOptions }[]): boolean {
  return hasSameValues(first.work, second.work) && hasSameValues(first.options, second.options);
}

export function describeWork({ draft: { level }, tuning }: Pick<Work, 'draft' | 'tuning'>): string {
  const blockers = counted(level.blockers.length);
  return `${shorten(level.name)} · blockers: ${blockers} · preset: ${presetOf(tuning)}`;
}

/** Work that was stored before there was lantern light takes that of its preset, or the default. */
export function withLantern(stored: Omit<Tuning, 'lantern'>): Tuning {
  const preset = Object.values(PRESETS).find(
    ({ maxOpacity, wallWeight }) =>
      maxOpacity === stored.maxOpacity && wallWeight === stored.wallWeight,
  );
  return { lantern: (preset ?? PRESETS.default).lantern, ...stored };
}
