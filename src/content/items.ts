// Everything that the hero can carry. The HUD, the inventory, saves and the wire all read these rows.
import { ICONS } from './icons.js';
import { RELIC_ITEMS } from './relics.js';
import { BASE_STATS, stack, type StatName, type Stats } from './stats.js';
import { LENS_SIGHT } from './stealth.js';
import { namesOf, tableOf } from './tables.js';

export interface Item {
  /** Its heading in the inventory. */
  label: string;
  /** Its name within a sentence. An item with no name for `many` is held only once. */
  one: string;
  many?: string;
  icon: string;
  description: string;
  /** Every hero starts with some, so it is listed even when none is left. */
  isStaple?: boolean;
  /** The `data-field` of its number in the HUD, where that is not how many are held. */
  hudField?: string;
  /** What it changes while it is held. */
  stats?: Partial<Stats>;
}

const TABLE = {
  bolts: {
    label: 'Bolts',
    one: 'a bolt',
    many: 'bolts',
    icon: ICONS.bolt,
    description: 'They fly over low cover.',
    isStaple: true,
  },
  flasks: {
    label: 'Flasks',
    one: 'a flask',
    many: 'flasks',
    icon: ICONS.flask,
    description: 'One restores nearly half your health. Drink out of reach.',
    isStaple: true,
  },
  smoke: {
    label: 'Smoke pots',
    one: 'a smoke pot',
    many: 'smoke pots',
    icon: ICONS.smoke,
    description: 'A cloud that hides you, and them, for eight seconds.',
    isStaple: true,
  },
  wards: {
    label: 'Wards',
    one: 'a ward',
    many: 'wards',
    icon: ICONS.ward,
    description: 'A planted lantern that sees for you. A broken one mends.',
    hudField: 'spare-wards',
  },
  ore: {
    label: 'Ore',
    one: '1 ore',
    many: 'ore',
    icon: ICONS.ore,
    description: 'It fills the moulds at a forge; one builds a barricade.',
  },
  lens: {
    label: 'Thermal lens',
    one: 'the thermal lens',
    icon: ICONS.lens,
    description: `Keep still, and it shows enemies within ${LENS_SIGHT} paces, even with your lantern shut.`,
  },
  blade: {
    label: 'Keener blade',
    one: 'a keener blade',
    icon: ICONS.sword,
    description: 'It cuts 40% deeper, and your third blow sweeps all round you.',
    stats: { swordHarm: 1.4, whirls: true },
  },
  mail: {
    label: 'Mail coat',
    one: 'a mail coat',
    icon: ICONS.pack,
    description: 'You take 30% less harm, and no blow stops your swing.',
    stats: { harmTaken: 0.7, swingsThroughHits: true },
  },
  bow: {
    label: 'Steel bow',
    one: 'a steel bow',
    icon: ICONS.bolt,
    description: 'Bolts do 60% more harm, and go through everyone in a line.',
    stats: { boltHarm: 1.6, boltsPierce: true },
  },
  ...RELIC_ITEMS,
  keys: {
    label: 'Keys',
    one: 'a key',
    many: 'keys',
    icon: ICONS.key,
    description: 'Unlocks the way on.',
  },
} satisfies Record<string, Item>;

export type ItemName = keyof typeof TABLE;
export const ITEMS: Record<ItemName, Item> = TABLE;
export const ITEM_NAMES = namesOf(ITEMS);

/** How many of each item a hero holds. */
export type Supplies = Record<ItemName, number>;

export interface Cost {
  of: ItemName;
  count: number;
}

export const noSupplies = (): Supplies => tableOf(ITEM_NAMES, () => 0);

export function canPay(supplies: Supplies, cost: Cost | undefined): boolean {
  return cost === undefined || supplies[cost.of] >= cost.count;
}

/** For each stat, the items that change it. The rules of sight ask for stats many times a tick. */
const SOURCES = tableOf(namesOf(BASE_STATS), (stat) =>
  ITEM_NAMES.flatMap((item) => {
    const value = ITEMS[item].stats?.[stat];
    return value === undefined ? [] : [{ item, value }];
  }),
);

/** Each item that is held counts once, however many of it there are. */
export function statOf<Name extends StatName>(supplies: Supplies, name: Name): Stats[Name] {
  let total: Stats[StatName] = BASE_STATS[name];
  for (const { item, value } of SOURCES[name]) {
    if (supplies[item] > 0) total = stack(name, total, value);
  }
  return total as Stats[Name];
}
