// Eyes and lights with their rays cast, for the overlay's pure functions.
import { POOL_EDGE } from '../../../src/fog-three/opacity.js';
import { RayLookup } from '../../../src/fog-three/ray-lookup.js';
import { SightWorld } from '../../../src/fog/index.js';

export function castSources(blockers, settings, eyes, lights = []) {
  const world = new SightWorld();
  for (const blocker of blockers) world.add(blocker);
  const withRays = (source, length) => {
    const lookup = new RayLookup(settings.rays);
    lookup.refresh(world, { ...source, y: source.y + settings.eyeHeight }, length);
    return { ...source, fine: lookup.fine[0] };
  };
  return {
    eyes: eyes.map((eye) => withRays(eye, Math.max(eye.radius ?? 0, settings.radius))),
    lights: lights.map((light) => withRays(light, light.radius + POOL_EDGE)),
  };
}
