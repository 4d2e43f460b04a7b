import { Dice } from '../../content/descent/dice.js';
import { RELIC_STYLES, type RelicName, RELICS, type RelicStyle } from '../../content/relics.js';

const OFFERED = 3;
/** Of those, at most this many are of the run's own style, so that it can always turn to another. */
const OF_OWN_STYLE = 2;

/** The style that most of these relics have. Of two that tie, it is the one taken later. */
export function styleOf(held: readonly RelicName[]): RelicStyle | undefined {
  const styles = held.map((relic): RelicStyle => RELIC_STYLES[relic]);
  const countOf = (style: RelicStyle) => styles.filter((each) => each === style).length;
  return styles.sort((first, second) => countOf(first) - countOf(second)).at(-1);
}

/** The relics offered after a floor: first the run's own style, and then each of a different one. */
export function offerOf(seed: string, floor: number, held: readonly RelicName[]): RelicName[] {
  const left = new Dice(`${seed}/${floor}/relics`)
    .shuffled(RELICS)
    .filter((relic) => !held.includes(relic));
  const style = styleOf(held);
  const own = left.filter((relic) => RELIC_STYLES[relic] === style).slice(0, OF_OWN_STYLE);
  const firstOfEach = left.filter(
    (relic) => relic === left.find((each) => RELIC_STYLES[each] === RELIC_STYLES[relic]),
  );
  return [...new Set([...own, ...firstOfEach, ...left])].slice(0, OFFERED);
}
