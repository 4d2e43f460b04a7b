// A combo of three swings. Its timing is in content/hero.ts, since the picture follows it too.
import { COMBO, COMBO_GRACE_TICKS, SWORD_ARC_COSINE, type Swing } from '../../content/hero.js';
import { statOf } from '../../content/items.js';
import { canBeHurt, HIT_STOP_TICKS, hurt } from '../combat/damage.js';
import { dig } from '../combat/digging.js';
import type { Hero } from '../core/state.js';
import { emit, foesOf, type World } from '../core/world.js';
import { beginAction, directionTo, distanceBetween, face } from '../movement/body.js';
import { hasLine } from '../perception/perception.js';
import { chooseAim, placeAsSeen } from '../perception/targeting.js';
import type { Ability } from './ability.js';

/** World units within which aim assist turns a swing toward a foe. */
const ASSIST_REACH = 4;
/** Units a second, stepping into a swing. */
const LUNGE_SPEED = 4;

export function swingInHand(hero: Hero): Swing | undefined {
  const swing = COMBO[hero.comboStep];
  return hero.body.action === swing.action ? swing : undefined;
}

function landSwing(world: World, hero: Hero, { action, damage, knockBack, reach }: Swing): void {
  const { body, supplies } = hero;
  const isHeavy = action === 'smash';
  const isWhirl = isHeavy && statOf(supplies, 'whirls');
  const blow = { damage: damage * statOf(supplies, 'swordHarm'), knockBack, isHeavy };
  emit(world, isHeavy ? 'heavySwing' : 'swing', body, body.id);
  if (isWhirl) emit(world, 'whirl', body, body.id);
  for (const foe of foesOf(world, body)) {
    const place = placeAsSeen(world, hero, foe);
    if (!place || distanceBetween(body, place) > reach + foe.radius) continue;
    const direction = directionTo(body, place);
    const ahead = direction.x * body.facingX + direction.z * body.facingZ;
    if (ahead < SWORD_ARC_COSINE && !isWhirl) continue;
    // The team's sight, or a foe that has shown itself above, gives the sword no line.
    if (!hasLine(world, body, place) || !canBeHurt(world, foe, body)) continue;
    hurt(world, foe, body, { ...blow, direction });
    body.frozenTicks = HIT_STOP_TICKS;
  }
  if (dig(world, hero)) body.frozenTicks = HIT_STOP_TICKS;
}

export const sword: Ability = {
  begin({ world, hero, command, move }) {
    hero.comboStep = hero.comboTicks > 0 ? (hero.comboStep + 1) % COMBO.length : 0;
    const swing = COMBO[hero.comboStep];
    hero.comboTicks = swing.ticks + COMBO_GRACE_TICKS;
    face(hero.body, move);
    face(hero.body, chooseAim(world, hero, command, ASSIST_REACH));
    beginAction(hero.body, swing.action, swing.ticks);
  },
  yieldsTo({ body, comboStep }, button) {
    const { impactTick, freeTick } = COMBO[comboStep];
    return body.actionTick > (button === 'dodge' ? impactTick : freeTick);
  },
  steer({ hero }) {
    const isLunging = hero.body.actionTick <= COMBO[hero.comboStep].impactTick;
    return { forward: isLunging ? LUNGE_SPEED : 0, running: 0 };
  },
  resolve(world, hero) {
    const swing = COMBO[hero.comboStep];
    if (hero.body.actionTick === swing.impactTick) landSwing(world, hero, swing);
  },
};
