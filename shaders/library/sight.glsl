// What the eyes see, by their own light and by the lights'. src/fog-three/opacity.ts is the same
// maths on the CPU. Places are relative to the first eye.

// Each eye's place (xy), clear radius (z) and radius (w).
uniform vec4 uEyes[8];
// In turns: its facing (x), and the angles from it between which its cone fades (y, z). Its glow (w).
uniform vec4 uCones[8];
uniform int uEyeCount;
// Each light's place (xy) and radius (z).
uniform vec3 uLights[8];
uniform int uLightCount;
uniform float uRowHeight;
// How far an eye sees lit ground.
uniform float uRadius;
uniform float uClearRadius;
uniform float uWallWeight;

const float FIRST_LIGHT_ROW = 8.0;
// Half the width of a pool's edge, in world units.
const float POOL_EDGE = 0.2;

// Each is from 0 to 1.
struct Sight {
  // The share of full fog.
  float fog;
  // How much of the darkness of unexplored ground stays.
  float unlit;
  // In sight, with a wider edge than the fog's.
  float seen;
  // Lantern light.
  float warmth;
};

// 1 on ground that a light reaches.
float poolAt(vec2 offset, float reach) {
  float pool = 0.0;
  for (int index = 0; index < uLightCount; index++) {
    vec3 light = uLights[index];
    vec2 away = offset - light.xy;
    float range = length(away);
    float outer = light.z + POOL_EDGE;
    if (range < outer) {
      float row = (FIRST_LIGHT_ROW + float(index) + 0.5) * uRowHeight;
      float lit = 1.0 - shadeAt(row, outer, turnsOf(away), range - reach);
      pool = max(pool, lit * (1.0 - smoothstep(light.z - POOL_EDGE, outer, range)));
    }
  }
  return pool;
}

// Blockers are ignored from `enough` radial fog.
Sight sightOf(vec4 eye, vec4 cone, float row, vec2 offset, float reach, float pool, float enough) {
#ifdef USE_EYES
  vec2 away = offset - eye.xy;
#else
  vec2 away = offset;
#endif
  float range = length(away);
  float radial = smoothstep(eye.z, eye.w, range);
#ifdef USE_LIGHTS
  radial *= 1.0 - pool * (1.0 - smoothstep(uClearRadius, uRadius, range));
#endif
#ifdef USE_EYES
  if (cone.y < 0.5) {
    float aside = abs(fract(turnsOf(away) - cone.x + 0.5) - 0.5);
    radial = max(radial, smoothstep(cone.y, cone.z, aside));
  }
#endif
  float shade = 0.0;
  if (radial < enough) shade = shadeAt(row, max(eye.w, uRadius), turnsOf(away), range - reach);
  float wall = smoothstep(0.0, 1.0, shade);
  float seen = (1.0 - radial) * (1.0 - shade);
  float share = min(range / max(eye.w, 1e-4), 1.0);
  // Part of a wall's shade keeps the dark, or its feather would light the ground behind it.
  float unlit = max(radial, smoothstep(0.0, 0.6, shade));
  return Sight(max(radial, uWallWeight * wall), unlit, seen, seen * cone.w * (1.0 - share * share));
}

Sight sightAt(vec2 offset, float reach, float pool, float enough) {
  Sight best = sightOf(uEyes[0], uCones[0], 0.5 * uRowHeight, offset, reach, pool, enough);
#ifdef USE_EYES
  for (int index = 1; index < uEyeCount; index++) {
    float row = (float(index) + 0.5) * uRowHeight;
    Sight next = sightOf(uEyes[index], uCones[index], row, offset, reach, pool, enough);
    best.fog = min(best.fog, next.fog);
    best.unlit = min(best.unlit, next.unlit);
    best.seen = max(best.seen, next.seen);
    best.warmth = max(best.warmth, next.warmth);
  }
#endif
  return best;
}
