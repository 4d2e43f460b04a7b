/** What the hero carries. The lens, the three upgrades and the four relics are 0 or 1. Wards are never used up. */
export const SUPPLY_NAMES = [
  'bolts',
  'flasks',
  'keys',
  'smoke',
  'ore',
  'lens',
  'blade',
  'mail',
  'bow',
  'wards',
  'cloak',
  'censer',
  'quiver',
  'heart',
] as const;

export type SupplyName = (typeof SUPPLY_NAMES)[number];
export type Supplies = Record<SupplyName, number>;

export interface Cost {
  of: SupplyName;
  count: number;
}

export function noSupplies(): Supplies {
  return {
    bolts: 0,
    flasks: 0,
    keys: 0,
    smoke: 0,
    ore: 0,
    lens: 0,
    blade: 0,
    mail: 0,
    bow: 0,
    wards: 0,
    cloak: 0,
    censer: 0,
    quiver: 0,
    heart: 0,
  };
}

export function canPay(supplies: Supplies, cost: Cost | undefined): boolean {
  return cost === undefined || supplies[cost.of] >= cost.count;
}
