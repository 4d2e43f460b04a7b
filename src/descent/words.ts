// How the Descent's numbers are put to the player.
import { ICONS } from '../content/icons.js';
import { TICKS_PER_SECOND } from '../protocol/command.js';
import { type Result, resultOf } from '../saves/descent/records.js';
import { FLOORS, type SavedDescent } from '../saves/descent/run-format.js';
import { type Deed, type FloorTally, REWARDS, THOROUGH } from '../session/descent/rewards.js';
import { clockTime } from '../ui/dom.js';
import { nameOfGoods } from '../ui/hud/fixture-words.js';

export const timeOf = (ticks: number) => clockTime(ticks / TICKS_PER_SECOND);
export const percent = (share: number) => `${Math.floor(share * 100)}%`;
export const counted = (count: number, one: string) => `${count} ${one}${count === 1 ? '' : 's'}`;

interface DeedWords {
  name: string;
  icon: string;
  rule: string;
  /** How a finished floor stands to the rule. */
  measure(tally: FloorTally): string;
}

export const DEED_WORDS: Record<Deed, DeedWords> = {
  swift: {
    name: 'Swift',
    icon: '<circle cx="12" cy="13" r="8"/><path d="M12 8v5l3 2M9 2h6"/>',
    rule: 'Beat the floor’s par time',
    measure: ({ ticks, parTicks }) => `${timeOf(ticks)}, par ${timeOf(parTicks)}`,
  },
  unseen: {
    name: 'Unseen',
    icon: ICONS.moon,
    rule: 'Raise no alarm',
    measure: ({ alarms }) => counted(alarms, 'alarm'),
  },
  thorough: {
    name: 'Thorough',
    icon: ICONS.lantern,
    rule: `See ${percent(THOROUGH.explored)} of it, or fell ${percent(THOROUGH.felled)} of its guards`,
    measure: ({ explored, kills, guards }) =>
      `${percent(explored)} seen, ${kills} of ${guards} felled`,
  },
};

export const payOf = (deed: Deed) =>
  Object.entries(REWARDS[deed])
    .map(([name, count]) => (name === 'health' ? `${count} health` : nameOfGoods([name, count])))
    .join(' and ');

export function endingOf({ ending, depth }: Result): string {
  if (ending === 'won') return 'Lit the beacon';
  return `${ending === 'dead' ? 'Fell' : 'Gave up'} on floor ${depth}`;
}

export const streakWords = (days: number) => (days > 0 ? `Streak: ${counted(days, 'day')}.` : '');

/** A few lines for a chat. They tell nothing of the floors themselves. */
export function shareText(run: SavedDescent, link: string, isReplay: boolean): string {
  const result = resultOf(run);
  const { ending, depth, ticks, alarms, kills } = result;
  const squares = Array.from({ length: FLOORS }, (_, index) => {
    const floor = index + 1;
    if (floor < run.firstFloor || floor > depth) return '⬛';
    if (floor === depth) return ending === 'won' ? '🔥' : '💀';
    return run.floors[floor - run.firstFloor].alarms === 0 ? '🟦' : '🟧';
  });
  const notes = [
    counted(alarms, 'alarm'),
    `${kills} felled`,
    run.firstFloor > 1 && `from floor ${run.firstFloor}`,
    run.isAided && 'aided',
    isReplay && 'replay',
  ];
  return [
    `Duskward, the Descent: ${run.seed}`,
    `${endingOf(result)} in ${timeOf(ticks)}`,
    squares.join(''),
    notes.filter(Boolean).join(' · '),
    link,
  ].join('\n');
}
