// How the bot keeps out of harm. Like the bot, it reads nothing but the scenery and the view.
import { attackOf } from '../../../src/content/fighters.js';

export const distance = (from, to) => Math.sqrt((from.x - to.x) ** 2 + (from.z - to.z) ** 2);

/** How far the hero is ahead of a foe, and to its right. */
function bearingFrom(foe, hero) {
  const [x, z] = [hero.x - foe.x, hero.z - foe.z];
  return { ahead: x * foe.facingX + z * foe.facingZ, aside: z * foe.facingX - x * foe.facingZ };
}

function isAboutToLand(foe, hero) {
  const { behaviour, reach } = attackOf(foe);
  const { ahead, aside } = bearingFrom(foe, hero);
  if (behaviour === 'brawler')
    return foe.action === 'windUp' && foe.progress > 0.65 && distance(foe, hero) < reach + 0.5;
  const isComing =
    (foe.action === 'windUp' && foe.progress > 0.85) ||
    (foe.action === 'strike' && foe.progress < 0.55);
  return behaviour === 'charger' && isComing && ahead > -1 && ahead < 5 && Math.abs(aside) < 1.6;
}

/** The blow, charge or arrow that it is time to roll across, if any. */
export function threatIn({ hero, projectiles }, foes) {
  const arrow = projectiles.find((shot) => {
    const soon = { x: shot.x + shot.velocityX * 0.15, z: shot.z + shot.velocityZ * 0.15 };
    return shot.isHostile && distance(hero, soon) < 1.2;
  });
  return foes.find((foe) => isAboutToLand(foe, hero)) ?? arrow;
}

/** If a flare is being kindled: where the nearest pillar's shadow is, and the tick until which to stay. */
export function shelterFromFlare({ hero, standing, tick }, foes, { solids }) {
  const lamp = foes.find((foe) => foe.action === 'windUp' && attackOf(foe).behaviour === 'flare');
  if (!lamp) return undefined;
  const [place] = solids
    .filter(({ kind }, index) => kind === 'piston' && standing[index])
    .map((pillar) => {
      const share = 1.8 / distance(lamp, pillar);
      return {
        x: pillar.x + (pillar.x - lamp.x) * share,
        z: pillar.z + (pillar.z - lamp.z) * share,
      };
    })
    .toSorted((first, second) => distance(hero, first) - distance(hero, second));
  return place && { place, until: tick + (1 - lamp.progress) * attackOf(lamp).windUpTicks + 4 };
}
