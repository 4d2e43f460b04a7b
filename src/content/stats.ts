// What items can change in the rules, and how several that change the same thing add up.
// Distances are in world units, and times in ticks of 1/60 s.

/** The value of each for a hero with no items. It also says how they stack: see `stack`. */
export const BASE_STATS = {
  /** These multiply harm that the hero deals or takes. */
  swordHarm: 1,
  boltHarm: 1,
  harmTaken: 1,
  /** These multiply harm dealt while the hero is lit, while unlit, and to a dazed enemy. */
  litHarm: 1,
  darkHarm: 1,
  dazedHarm: 1,
  /** The third blow of the combo strikes all round. */
  whirls: false,
  boltsPierce: false,
  swingsThroughHits: false,
  /** Multiplies the rate at which rolls come back. */
  rollRecovery: 1,
  /** How long an enemy is dazed by a roll through its blow, a smoke pot, and the lantern's opening. */
  dodgeDazeTicks: 0,
  smokeDazeTicks: 0,
  dazzleTicks: 0,
  /** What the hero gains from an ambush, and from one that kills. */
  ambushHealth: 0,
  ambushKillBolts: 0,
  /** A brazier's light heals the hero up to this health. */
  hearthHealth: 0,
  /** With the lantern shut, these multiply the hero's sight and speed, and guards' sight of the hero. */
  darkSight: 1,
  darkSpeed: 1,
  darkSeenFrom: 1,
  /** Multiplies the range at which the hero hears hidden enemies. */
  hearing: 1,
  hearsTheStill: false,
  /** These multiply how far noises carry: steps and rolls, fights and calls, and a bolt that lands. */
  stepNoise: 1,
  fightNoise: 1,
  boltNoise: 1,
  /** How long the enemies who hear a bolt land are revealed. */
  echoTicks: 0,
};
export type Stats = typeof BASE_STATS;
export type StatName = keyof Stats;

/** Stats that start at 1 multiply, those that start at 0 add, and a flag needs only one item. */
export function stack(name: StatName, total: number | boolean, value: number | boolean) {
  if (typeof total === 'boolean' || typeof value === 'boolean') return total || value;
  return BASE_STATS[name] === 1 ? total * value : total + value;
}
