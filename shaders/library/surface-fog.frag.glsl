// Shades or hides a fragment, for SurfaceFog. src/fog-three/webgpu/fog-nodes.ts is the same in TSL.

// 0 while the fog is off.
uniform float uStrength;
// In sRGB.
uniform vec3 uColor;
uniform float uMaxOpacity;

// The place (xyz), and the height of its object's origin (w).
varying vec4 vPlace;

// Ground that only the team sees has this share of a lantern's warmth.
const float TEAM_WARMTH = 0.4;
// A wall takes its team light and its darkness from the ground this many skins in front of it.
const float FRONT_SKINS = 6.0;

// What becomes of a colour in sRGB: it is multiplied by `scale`, and then `offset` is added.
struct Grade {
  vec3 scale;
  vec3 offset;
};

vec3 faceNormal() {
#ifdef HAS_FACES
  vec3 across = dFdx(vPlace.xyz);
  vec3 up = dFdy(vPlace.xyz);
  vec3 normal = cross(across / max(length(across), 1e-12), up / max(length(up), 1e-12));
  return normal / max(length(normal), 1e-12);
#else
  return vec3(0.0);
#endif
}

#ifdef USE_EXPLORED
uniform sampler2D uExplored;
// These are as in explored.glsl, whose noise would run down a wall in stripes.
uniform vec4 uExploredPlace;
uniform vec2 uExploredSize;
uniform vec3 uGrain;

float darknessAt(vec2 offset, float unlit) {
  vec2 place = uExploredPlace.xy + offset;
  float seen = textureLod(uExplored, place * uExploredPlace.zw, 0.0).r;
  vec2 toEdge = min(place, uExploredSize - place);
  float onMap = smoothstep(0.0, 2.0 * uGrain.x, min(toEdge.x, toEdge.y));
  return 1.0 - onMap * (1.0 - unlit * (1.0 - smoothstep(0.0, 1.0, seen)));
}
#endif

bool isHidden(bool isInstance) {
  vec3 normal = faceNormal();
  if (uStrength == 0.0) return false;
  Surface surface = Surface(vPlace.xyz, isInstance ? vec3(0.0, 1.0, 0.0) : normal, float(isInstance), isInstance ? vPlace.y : vPlace.w, true);
  float seen = sightOn(surface, poolOn(surface)).seen;
#ifdef USE_TEAM
  seen = max(seen, teamLightAt(vPlace.xz));
#endif
  return seen < 0.5;
}

Grade gradeHere() {
  vec3 normal = faceNormal();
  if (uStrength == 0.0) return Grade(vec3(1.0), vec3(0.0));
  Surface surface = Surface(vPlace.xyz, normal, smoothstep(0.2, 0.4, normal.y), 1e9, false);
  float pool = poolOn(surface);
  Sight sight = sightOn(surface, pool);
  vec2 inFront = vPlace.xz + normal.xz * (1.0 - surface.ground) * FRONT_SKINS * uSkin;
#ifdef USE_TEAM
  float teamLight = teamLightAt(inFront);
  sight.fog *= 1.0 - teamLight;
  sight.unlit *= 1.0 - teamLight;
  sight.seen = mix(sight.seen, 1.0, teamLight);
  sight.warmth = mix(sight.warmth, 1.0, TEAM_WARMTH * teamLight);
#endif
  float light = 1.0;
#ifdef USE_EXPLORED
  light -= darknessAt(inFront, sight.unlit);
#endif
  float alpha = uMaxOpacity * sight.fog;
  vec3 tint = lanternTint(sight, pool, 1.0 - surface.ground, uColor, 0.0);
#ifdef IS_GLOW
  return Grade(light * (1.0 - alpha) * tint, vec3(0.0));
#else
  return Grade(light * (1.0 - alpha) * tint, light * alpha * uColor);
#endif
}

// It grades in sRGB wherever it is drawn, which gives the fog one strength everywhere.
vec3 gradedLight(vec3 light, Grade grade) {
  vec3 color = max(light, 0.0);
  color = mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, step(color, vec3(0.0031308)));
  color = color * grade.scale + grade.offset;
  return mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, step(color, vec3(0.04045)));
}

// For a colour that is already in the colour space of the output.
vec3 gradedOutput(vec3 color, Grade grade) {
  bool isLinear = linearToOutputTexel(vec4(0.5)).g < 0.6;
  return isLinear ? gradedLight(color, grade) : color * grade.scale + grade.offset;
}
