// The items among which a player chooses between floors. Four are also the campaign's secrets.
import type { Item } from './items.js';
import { namesOf, tableOf } from './tables.js';

/** A way of playing. Relics of one style strengthen each other. */
export type RelicStyle = 'shadow' | 'flame' | 'sound' | 'blade';

/** These are rows of `ITEMS`. Saves store their names. */
export const RELIC_ITEMS = {
  owl: {
    style: 'shadow',
    label: 'Owl’s eye',
    one: 'the owl’s eye',
    icon: '<path d="M4 3l4 3h8l4-3v10a8 8 0 0 1-16 0zM11 15l1 2 1-2"/><circle cx="8.5" cy="11" r="2"/><circle cx="15.5" cy="11" r="2"/>',
    description: 'With your lantern shut, you see nearly twice as far.',
    stats: { darkSight: 1.75 },
  },
  veil: {
    style: 'shadow',
    label: 'Soot veil',
    one: 'the soot veil',
    icon: '<path d="M12 2Q4 7 4 21l4-2 4 2 4-2 4 2Q20 7 12 2zM8 12q4-5 8 0-4 3-8 0z"/>',
    description: 'In the dark, guards must come a third nearer to see you.',
    stats: { darkSeenFrom: 2 / 3 },
  },
  paws: {
    style: 'shadow',
    label: 'Cat’s paw',
    one: 'the cat’s paw',
    icon: '<path d="M12 12q3 0 5.5 6-1 4-5.5 2-4.5 2-5.5-2Q9 12 12 12z"/><path d="M4 10v2M9 5v2M15 5v2M20 10v2" stroke-width="3.5"/>',
    description: 'With your lantern shut, you walk almost as fast as you run.',
    stats: { darkSpeed: 1.5 },
  },
  censer: {
    style: 'shadow',
    label: 'Censer',
    one: 'the censer',
    icon: '<path d="M5 15h14a7 6 0 0 1-14 0zM7 15l5-12 5 12M3 10q2-2 0-4M21 10q-2-2 0-4"/>',
    description: 'A smoke pot dazes those on whom it lands.',
    stats: { smokeDazeTicks: 120 },
  },
  mirror: {
    style: 'flame',
    label: 'Flash mirror',
    one: 'the flash mirror',
    icon: '<circle cx="12" cy="10" r="5"/><path d="M12 15v7M11 11l2-2M2 10h2M20 10h2M4 2l2 2M20 2l-2 2"/>',
    description: 'Open your lantern to daze those near you, once in eight seconds.',
    stats: { dazzleTicks: 100 },
  },
  brand: {
    style: 'flame',
    label: 'Sun brand',
    one: 'the sun brand',
    icon: '<path d="M12 22v-9M8 13h8M12 2q6 6 3 11H9q-3-4 0-7l1.5 2zM3 7l2 1M21 7l-2 1"/>',
    description: 'While you are lit, you do 40% more harm.',
    stats: { litHarm: 1.4 },
  },
  hearth: {
    style: 'flame',
    label: 'Hearthstone',
    one: 'the hearthstone',
    icon: '<path d="M4 13h16l-3 5H7zM9 18l-2 4M15 18l2 4M12 2v8M8 6h8"/>',
    description: 'The light of a brazier heals you, up to half your health.',
    stats: { hearthHealth: 50 },
  },
  heart: {
    style: 'flame',
    label: 'Ember heart',
    one: 'the ember heart',
    icon: '<path d="M12 21Q1 13 3 7q4-6 9 0 5-6 9 0 2 6-9 14zM12 11q3 4 0 5-3-1 0-5z"/>',
    description: 'Each blow on the unwary or the dazed heals you.',
    stats: { ambushHealth: 6 },
  },
  shell: {
    style: 'sound',
    label: 'Whispering shell',
    one: 'the whispering shell',
    icon: '<path d="M9 21L2 11a11 11 0 0 1 20 0l-7 10zM12 21V5M10 19L7 7M14 19l3-12"/>',
    description: 'You hear hidden enemies from twice as far, even those who stand still.',
    stats: { hearing: 2, hearsTheStill: true },
  },
  felt: {
    style: 'sound',
    label: 'Felt boots',
    one: 'the felt boots',
    icon: '<path d="M6 3h8v10l7 4v4H6zM6 7h8M6 18h15"/>',
    description: 'You run and roll without a sound.',
    stats: { stepNoise: 0 },
  },
  whistle: {
    style: 'sound',
    label: 'Bat’s whistle',
    one: 'the bat’s whistle',
    icon: '<path d="M2 22L13 11M8 11h5v5M13 6q4 1 5 5M14 2q7 1 8 8"/>',
    description: 'A bolt that misses is heard from farther, and shows you all who hear it.',
    stats: { boltNoise: 1.5, echoTicks: 300 },
  },
  muffler: {
    style: 'sound',
    label: 'Tongueless bell',
    one: 'the tongueless bell',
    icon: '<path d="M4 18q3-2 3-8a5 5 0 0 1 10 0q0 6 3 8zM12 5V3M3 3l18 18"/>',
    description: 'Fights and guards’ calls carry half as far.',
    stats: { fightNoise: 0.5 },
  },
  quiver: {
    style: 'sound',
    label: 'Gleaner’s quiver',
    one: 'the gleaner’s quiver',
    icon: '<path d="M8 10h8l-1 12H9zM10 10L8 2M14 10l2-8M6 4l3 2M18 4l-3 2M8.5 14h7"/>',
    description: 'Each enemy that you fell by surprise gives you a bolt.',
    stats: { ambushKillBolts: 1 },
  },
  cloak: {
    style: 'blade',
    label: 'Moth cloak',
    one: 'the moth cloak',
    icon: '<path d="M12 8v12M12 10L2 6q0 8 7 8-5 3-3 6l6-3 6 3q2-3-3-6 7 0 7-8zM9 3l3 5 3-5"/>',
    description: 'Roll through a blow, and whoever dealt it is dazed.',
    stats: { dodgeDazeTicks: 70 },
  },
  hare: {
    style: 'blade',
    label: 'Hare’s foot',
    one: 'the hare’s foot',
    icon: '<path d="M9 12Q4 3 8 2q3 1 3 9h2q0-8 3-9 4 1-1 10a5.5 5.5 0 1 1-6 0zM10 16h.1M14 16h.1"/>',
    description: 'Your rolls come back twice as fast.',
    stats: { rollRecovery: 2 },
  },
  fang: {
    style: 'blade',
    label: 'Wolf’s fang',
    one: 'the wolf’s fang',
    icon: '<path d="M8 4h9q1 12-11 18 4-9 2-18zM8.5 8H17M3 2q9 4 18 0"/>',
    description: 'You do twice as much harm to the dazed.',
    stats: { dazedHarm: 2 },
  },
  thorn: {
    style: 'blade',
    label: 'Night thorn',
    one: 'the night thorn',
    icon: '<path d="M21 3l-4 9-3-3zM15.5 10.5L4 22M7 15l4 4M6 2a4 4 0 1 0 4 5 4 4 0 0 1-4-5z"/>',
    description: 'While you are in the dark, you do 60% more harm.',
    stats: { darkHarm: 1.6 },
  },
} satisfies Record<string, Item & { style: RelicStyle }>;

export type RelicName = keyof typeof RELIC_ITEMS;
export const RELICS: RelicName[] = namesOf(RELIC_ITEMS);
export const RELIC_STYLES = tableOf(RELICS, (name): RelicStyle => RELIC_ITEMS[name].style);

export const isRelic = (name: string): name is RelicName => Object.hasOwn(RELIC_ITEMS, name);
