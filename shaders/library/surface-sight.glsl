// What the eyes see of a surface, for SurfaceFog. Places are relative to the first eye's feet.
// src/fog-three/webgpu/sight-nodes.ts is the same maths in TSL.

// Eight eyes and then eight lights: the place (xyz) and the radius (w).
uniform vec4 uSources[16];
// Where the depths of each were last scanned from (xyz), and their first row (w).
uniform vec4 uScans[16];
// In turns: an eye's facing (x), and the angles between which its cone fades (y, z). Its glow (w).
uniform vec4 uCones[8];
uniform int uEyeCount;
uniform int uLightCount;
uniform float uPadding;
uniform float uEyeHeight;
uniform float uTargetHeight;
// How far an eye sees lit ground.
uniform float uRadius;
uniform float uClearShare;
uniform float uWallWeight;
uniform float uWallSoftness;
uniform float uAngularSmoothing;

const int FIRST_LIGHT = 8;
// Half the width of a pool's edge, in world units.
const float POOL_EDGE = 0.2;
// Half the width of a hard edge, in columns.
const float HARD_BLUR = 0.01;
// A lower target than this, for each unit of range, would be speckled by the ground under it.
const float LEAST_SLOPE = 0.008;

struct Surface {
  vec3 place;
  // Zero for a sprite, a point or a line.
  vec3 normal;
  // 1 where something could stand.
  float ground;
  // No part is judged as if its owner stood higher than this.
  float base;
  // For hiding, every edge is hard, and lies where `perceive` puts it.
  bool isHard;
};

// Each is from 0 to 1, as in sight.glsl.
struct Sight {
  float fog;
  float unlit;
  float seen;
  float warmth;
};

// What lies lower than a target on the eye's own ground is judged at the height of that target.
float liftOf(int source, Surface surface) {
  float feet = uSources[source].y - uEyeHeight;
  float top = min(feet, surface.base) + uTargetHeight;
  // The walls and the ceiling of the storey below must not be lifted through the eye's floor.
  bool isBelow = surface.place.y < feet - uSkin || surface.normal.y < -0.5;
  if (isBelow && !surface.isHard) top = feet - FLOOR_SKINS * uSkin;
  return clamp(top - surface.place.y, 0.0, uTargetHeight);
}

vec3 awayFrom(int source, Surface surface) {
  float lift = mix(liftOf(source, surface), uTargetHeight, surface.ground);
  return surface.place + vec3(0.0, lift, 0.0) - uSources[source].xyz;
}

// Ground is judged by the target above it. Any surface is also clear where it is itself in sight.
float shadeOn(int source, Surface surface) {
  float gap = uPadding + uSkin;
  float softness = surface.isHard ? uSkin : uWallSoftness;
  float blur = surface.isHard ? HARD_BLUR : uAngularSmoothing;
  float shade = 1.0;
  if (surface.ground > 0.0) {
    float least = gap + LEAST_SLOPE * distance(surface.place, uScans[source].xyz);
    float height = max(uTargetHeight, least);
    vec3 target = surface.place + vec3(0.0, height, 0.0);
    shade -= surface.ground * (1.0 - shadeAt(uScans[source], target, vec3(0.0), height, softness, blur));
  }
  float lift = liftOf(source, surface);
  bool isTarget = surface.ground == 1.0 && lift > uTargetHeight - gap;
  if (shade > 0.0 && !isTarget) {
    vec3 point = surface.place + vec3(0.0, lift, 0.0) + gap * surface.normal;
    vec3 normal = surface.ground == 1.0 ? vec3(0.0) : surface.normal;
    shade = min(shade, shadeAt(uScans[source], point, normal, 0.0, mix(softness, uSkin, surface.ground), blur));
  }
  return shade;
}

// 1 on a surface that a light reaches.
float poolOn(Surface surface) {
  float pool = 0.0;
  for (int source = FIRST_LIGHT; source < FIRST_LIGHT + uLightCount; source++) {
    float lit = 1.0 - smoothstep(-POOL_EDGE, POOL_EDGE, length(awayFrom(source, surface)) - uSources[source].w);
    if (lit > 0.0) pool = max(pool, lit * (1.0 - shadeOn(source, surface)));
  }
  return pool;
}

// 0 well inside a radius, and 1 outside it.
float fadeOf(float range, float radius, bool isHard) {
  float share = range / max(radius, 1e-9);
  return isHard ? step(1.0, share) : smoothstep(uClearShare, 1.0, share);
}

Sight sightOn(Surface surface, float pool) {
  Sight best = Sight(1.0, 1.0, 0.0, 0.0);
  for (int eye = 0; eye < uEyeCount; eye++) {
    vec3 away = awayFrom(eye, surface);
    float range = length(away);
    float radius = uSources[eye].w;
    vec4 cone = uCones[eye];
    float radial = fadeOf(range, radius, surface.isHard);
    radial *= 1.0 - pool * (1.0 - fadeOf(range, uRadius, surface.isHard));
    if (cone.y < 0.5) {
      float aside = abs(fract(bearingOf(away) - cone.x + 0.5) - 0.5);
      radial = max(radial, smoothstep(cone.y, cone.z, aside));
    }
    if (radial < 1.0) {
      float shade = shadeOn(eye, surface);
      float seen = (1.0 - radial) * (1.0 - shade);
      float share = min(range / max(radius, 1e-9), 1.0);
      best.fog = min(best.fog, max(radial, uWallWeight * smoothstep(0.0, 1.0, shade)));
      best.unlit = min(best.unlit, max(radial, smoothstep(0.0, 0.6, shade)));
      best.seen = max(best.seen, seen);
      best.warmth = max(best.warmth, seen * cone.w * (1.0 - share * share));
    }
  }
  return best;
}
