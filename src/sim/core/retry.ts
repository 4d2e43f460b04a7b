// A retry begins at a checkpoint, but not in the trouble that the hero was in on reaching it.
import { DIFFICULTY_RULES } from '../../content/difficulties.js';
import { ENEMIES } from '../../content/enemies.js';
import { RETRY } from '../../content/hero.js';
import type { Difficulty } from '../../content/match.js';
import type { EnemySpawn, Level } from '../../world/level.js';
import { isAlive } from '../movement/body.js';
import { newEnemy, newHero, newProjectile } from './new-state.js';
import { refreshPerception } from '../perception/refresh.js';
import { createWorld, type Snapshot } from './snapshots.js';
import type { Enemy, Hero } from './state.js';
import type { World } from './world.js';

/** Supplies are topped up and never added to, so that nothing is gained by trying twice. */
function rested(
  level: Level,
  difficulty: Difficulty,
  { body, supplies, wards, isLanternShut }: Hero,
): Hero {
  const hero = newHero(level, 0, body);
  hero.body.facingX = body.facingX;
  hero.body.facingZ = body.facingZ;
  hero.supplies = {
    ...supplies,
    flasks: Math.max(supplies.flasks, DIFFICULTY_RULES[difficulty].retryFlasks),
    bolts: Math.max(supplies.bolts, RETRY.bolts),
  };
  hero.wards = wards;
  hero.isLanternShut = isLanternShut;
  return hero;
}

/** As if it had given up and walked home. */
export function atPost(enemy: Enemy, spawn: EnemySpawn): Enemy {
  if (!isAlive(enemy.body)) return enemy;
  const returned = newEnemy(spawn);
  if (!ENEMIES[enemy.kind].keepsWounds) return returned;
  returned.body.health = enemy.body.health;
  return { ...returned, phase: enemy.phase, phaseTicks: enemy.phaseTicks };
}

export function retryFrom(
  { level, tuning }: World,
  checkpoint: Snapshot,
  difficulty: Difficulty,
): World {
  const { tick, heroes, enemies, projectiles } = checkpoint.state;
  const hero = rested(level, difficulty, heroes[0]);
  // Some guards' posts overlook a shrine. None overlooks the start of a stage.
  if (tick > 0) hero.wakingTicks = RETRY.wakingTicks;
  const state = {
    ...checkpoint.state,
    heroes: [hero],
    enemies: enemies.map((enemy, index) => atPost(enemy, level.enemies[index])),
    projectiles: projectiles.map(newProjectile),
  };
  const world = createWorld(level, tuning, { ...checkpoint, state });
  refreshPerception(world);
  return world;
}
