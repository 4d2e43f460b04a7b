import fnv1a from '@sindresorhus/fnv1a';
import type { RelicName } from '../../content/relics.js';
import type { Tuning } from '../../content/tuning.js';
import {
  type FloorRecord,
  GENERATOR_VERSION,
  type RunOutcome,
  RUN_VERSION,
  type SavedDescent,
} from '../../saves/descent/run-format.js';
import type { Level } from '../../world/level.js';
import { FloorSession } from './floor-session.js';
import { offerOf } from './offers.js';
import { deedsOf, REWARDS } from './rewards.js';

/** A saved run that is not over, or for a new one just its seed. */
export type DescentStart = Pick<SavedDescent, 'seed'> & Partial<SavedDescent>;

/** One run down through generated floors, with one life, at normal difficulty. It needs no browser. */
export class Descent {
  /** The present floor. Tick it while `outcome` is 'playing'. */
  session: FloorSession;
  readonly seed: string;
  /** 1, unless an address named another. */
  readonly firstFloor: number;
  /** In the order in which they were taken. */
  readonly relics: RelicName[];
  /** The date, if this was the day's descent when it began. */
  readonly day: string | undefined;
  /** Some of it was played with the fog off, or with other ranges of sight. */
  isAided: boolean;
  private readonly passed: FloorRecord[];

  constructor(
    private readonly generate: (seed: string, floor: number) => Level,
    private readonly tuning: Readonly<Tuning>,
    { seed, firstFloor = 1, relics = [], floors = [], stage, day, isAided = false }: DescentStart,
  ) {
    this.seed = seed;
    this.firstFloor = firstFloor;
    this.relics = [...relics];
    this.day = day;
    this.isAided = isAided;
    this.passed = floors.slice(0, -1);
    const path = floors.at(-1)?.path.slice(0, -1) ?? [];
    this.session = this.open(this.floor, stage && { stage, path });
  }

  /** From 1. */
  get floor(): number {
    return this.firstFloor + this.passed.length;
  }

  /** It is 'dead' from the fatal blow on, though the session still has the fall to show. */
  get outcome(): RunOutcome {
    const { hero, outcome } = this.session.view;
    if (hero.health === 0) return 'dead';
    if (outcome === 'left') return 'choosing';
    return outcome === 'won' ? 'won' : 'playing';
  }

  /** The relics of which `goDown` takes one. */
  get offer(): RelicName[] {
    return this.outcome === 'choosing' ? offerOf(this.seed, this.floor, this.relics) : [];
  }

  /** Takes a relic and the floor's pay. `session` becomes the next floor. */
  goDown(relic: RelicName): void {
    if (!this.offer.includes(relic)) throw new RangeError(`relic "${relic}" is not on offer`);
    const left = this.session;
    const record = left.record();
    this.session = this.open(this.floor + 1);
    this.session.welcome(left);
    this.session.give({ [relic]: 1 });
    for (const deed of deedsOf(record)) this.session.give(REWARDS[deed]);
    this.passed.push(record);
    this.relics.push(relic);
  }

  /** A run that is over has no `stage`, so nothing can play it on. */
  save(): SavedDescent {
    const { seed, firstFloor, day, isAided, outcome, session } = this;
    return {
      version: RUN_VERSION,
      generator: GENERATOR_VERSION,
      seed,
      firstFloor,
      day,
      isAided,
      outcome,
      relics: [...this.relics],
      floors: [...this.passed, session.record()],
      stage: outcome === 'dead' || outcome === 'won' ? undefined : session.save(),
    };
  }

  /** The enemies' luck, like the floor, follows from the seed and the floor's number alone. */
  private open(floor: number, saved?: ConstructorParameters<typeof FloorSession>[3]): FloorSession {
    const luck = Number(fnv1a(`${this.seed}/${floor}/luck`, { size: 32 }));
    return new FloorSession(this.generate(this.seed, floor), luck, this.tuning, saved);
  }
}
