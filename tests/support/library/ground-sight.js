// SurfaceFog on the ground as a pure function. It asks the world itself, and has no depth map.
import { MathUtils, Vector3 } from 'three';
import { EyeShape } from '../../../src/fog-three/eye-shape.js';
import { POOL_EDGE } from '../../../src/fog-three/opacity.js';

const { clamp, smoothstep } = MathUtils;
const UP = new Vector3(0, 1, 0);
const TAPS = 24;

const raised = ({ x, y, z }, height) => new Vector3(x, y + height, z);

/** The mean, over lines turned a little to each side, of how far the target is past a blocker. */
function shadeOf(world, settings, eye, target) {
  const away = target.clone().sub(eye);
  const halfWidth = (2 * Math.PI * settings.angularSmoothing) / settings.rays;
  let shade = 0;
  for (let tap = 0; tap < TAPS; tap++) {
    const weight = smoothstep(tap + 1, 0, TAPS) - smoothstep(tap, 0, TAPS);
    const turned = away.clone().applyAxisAngle(UP, halfWidth * ((2 * tap + 1) / TAPS - 1));
    const hit = world.raycast(eye, turned.add(eye));
    if (hit) shade += weight * clamp((away.length() - hit.distance) / settings.wallSoftness, 0, 1);
  }
  return shade;
}

/** What `sightAt` in opacity.ts gives for the overlay. */
export function groundSight(world, settings, { eyes, lights = [] }, place) {
  const target = raised(place, settings.targetHeight ?? settings.eyeHeight);
  const pools = lights.map((light) => {
    const from = raised(light, settings.eyeHeight);
    const lit = 1 - smoothstep(from.distanceTo(target) - light.radius, -POOL_EDGE, POOL_EDGE);
    return lit && lit * (1 - shadeOf(world, settings, from, target));
  });
  const sight = { fog: 1, seen: 0, warmth: 0, pool: Math.max(0, ...pools), raised: 0 };
  for (const eye of [eyes].flat()) {
    const shape = new EyeShape().set(eye, settings);
    const from = raised(eye, settings.eyeHeight);
    const range = from.distanceTo(target);
    const seenPool = sight.pool * (1 - smoothstep(range, settings.clearRadius, settings.radius));
    const turns = Math.atan2(place.z - eye.z, place.x - eye.x) / (2 * Math.PI) - shape.facing;
    const aside = Math.abs(turns - Math.round(turns));
    const radial = Math.max(
      smoothstep(range, shape.clearRadius, shape.radius) * (1 - seenPool),
      shape.coneClear < 0.5 ? smoothstep(aside, shape.coneClear, shape.coneEnd) : 0,
    );
    if (radial === 1) continue;
    const shade = shadeOf(world, settings, from, target);
    const seen = (1 - radial) * (1 - shade);
    const falloff = Math.max(0, 1 - (range / shape.radius) ** 2);
    sight.fog = Math.min(
      sight.fog,
      Math.max(radial, settings.wallWeight * smoothstep(shade, 0, 1)),
    );
    sight.seen = Math.max(sight.seen, seen);
    sight.warmth = Math.max(sight.warmth, seen * shape.glow * falloff);
  }
  return sight;
}
