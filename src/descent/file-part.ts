// The Descent's part of an exported file: `{ run, records }`, of which either may be absent.
import * as v from 'valibot';
import type { DescentStore } from '../saves/descent/descent-store.js';
import { readRecords, type Records, resultOf } from '../saves/descent/records.js';
import { readDescent, type SavedDescent } from '../saves/descent/run-format.js';
import { SaveError } from '../saves/save-format.js';

export interface FilePart {
  run?: SavedDescent;
  records?: Records;
}

/** What is damaged is left out, with a note, so that it does not cost the rest. */
export interface Salvage {
  part: FilePart;
  notes: string[];
}

function salvage(readers: { [Name in keyof FilePart]-?: () => FilePart[Name] }): Salvage {
  const notes: string[] = [];
  function attempt<Value>(what: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      notes.push(`${what} is left out. ${error.message}`);
      return undefined;
    }
  }
  const run = attempt('The descent in progress', readers.run);
  const records = attempt('The list of descent records', readers.records);
  return { part: { run, records }, notes };
}

export function storedPart(store: DescentStore): Salvage {
  return salvage({
    run: () => store.read('run'),
    records() {
      const { records, problem } = store.records();
      if (problem) throw new SaveError(problem);
      return records.results.length + records.days.length > 0 ? records : undefined;
    },
  });
}

export function readPart(data: unknown): Salvage {
  const { run, records } = v.is(v.looseObject({}), data) ? data : { run: data, records: undefined };
  return salvage({
    run: () => (run === undefined ? undefined : readDescent(run)),
    records: () => (records === undefined ? undefined : readRecords(records)),
  });
}

/** What the player loses if this part is stored, or ''. */
export function lossBy({ run }: FilePart, store: DescentStore): string {
  const stored = run && store.readIfSound();
  if (!stored?.stage || JSON.stringify(stored) === JSON.stringify(run)) return '';
  const givenUp = stored.seed === run?.seed ? '' : ' That run counts as given up.';
  return `It replaces your descent, which is on floor ${resultOf(stored).depth}.${givenUp}`;
}

/** Records are added to those that are here. */
export function storePart({ run, records }: FilePart, store: DescentStore): void {
  if (records) store.addRecords(records);
  if (run) store.replace(run);
}
