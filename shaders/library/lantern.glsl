// What the lantern multiplies the scene by, in sRGB. src/fog-three/lantern.ts is the same maths on
// the CPU.

uniform float uLantern;

const vec3 OUT_OF_SIGHT = vec3(0.62, 0.73, 0.96);
const vec3 IN_SIGHT = vec3(0.98, 0.98, 0.98);
const vec3 LANTERN_LIGHT = vec3(1.3, 1.14, 0.88);
const vec3 FIRELIGHT = vec3(1.46, 1.14, 0.7);
// How much brighter the edge of a pool is, so that it shows in lantern light too.
const float POOL_RIM = 0.14;
// The tone on which multiplying gives the same colour as mixing the fog in.
const float MID_GREY = 0.5;

vec3 lanternTint(Sight sight, float pool, vec3 fogColor, float alpha) {
  vec3 tint = mix(OUT_OF_SIGHT, IN_SIGHT, sight.seen) + (LANTERN_LIGHT - IN_SIGHT) * sight.warmth;
  tint = mix(tint, FIRELIGHT, pool * sight.seen);
  tint *= 1.0 + POOL_RIM * 4.0 * pool * (1.0 - pool) * sight.seen;
  return mix(mix(vec3(1.0), tint, uLantern), fogColor / MID_GREY, alpha);
}
