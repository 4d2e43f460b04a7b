// What the lantern multiplies the scene by, in sRGB. src/fog-three/lantern.ts is the same maths on
// the CPU.

uniform float uLantern;

const vec3 OUT_OF_SIGHT = vec3(0.72, 0.78, 1.02);
// Full fog takes this much more, so that it differs from a blocker's shade without colour too.
const float FULL_FOG_DIMMING = 0.17;
const vec3 IN_SIGHT = vec3(0.95, 0.94, 0.94);
const vec3 LANTERN_LIGHT = vec3(1.38, 1.15, 0.8);
const vec3 FIRELIGHT = vec3(1.36, 1.08, 0.66);
// How much brighter the edge of a pool is, so that it shows in lantern light too.
const vec3 POOL_RIM = vec3(0.14, 0.2, 0.12);
// The tone on which multiplying gives the same colour as mixing the fog in.
const float MID_GREY = 0.5;

// `raised` is 0 on the ground, and 1 from eye height up.
vec3 lanternTint(Sight sight, float pool, float raised, vec3 fogColor, float alpha) {
  vec3 tint = mix(OUT_OF_SIGHT, IN_SIGHT, sight.seen) + (LANTERN_LIGHT - IN_SIGHT) * sight.warmth;
  tint *= 1.0 - FULL_FOG_DIMMING * sight.fog * sight.fog * sight.fog;
  tint = mix(tint, FIRELIGHT, pool * sight.seen);
  tint += POOL_RIM * 4.0 * pool * (1.0 - pool) * sight.seen * (1.0 - raised);
  return mix(mix(vec3(1.0), tint, uLantern), fogColor / MID_GREY, alpha);
}
