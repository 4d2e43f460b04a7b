// The items among which a player chooses between floors. Their rules are rows of items.ts.
import type { ItemName } from './items.js';
import { namesOf } from './tables.js';

/** A way of playing. Relics of one style strengthen each other. */
export type RelicStyle = 'shadow' | 'flame' | 'sound' | 'blade';

export const RELIC_STYLES = {
  cloak: 'blade',
  censer: 'shadow',
  quiver: 'sound',
  heart: 'blade',
} satisfies Partial<Record<ItemName, RelicStyle>>;

export type RelicName = keyof typeof RELIC_STYLES;
export const RELICS: RelicName[] = namesOf(RELIC_STYLES);
