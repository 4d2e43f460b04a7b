// What the game's lit materials share: the two looks, the thermal lens, and unexplored props.

// 0 lit, 1 ink and parchment, 2 thermal.
uniform int uLook;
// 0 for stone, 1 for a body.
uniform float uHeat;
uniform bool uIsScenery;
// The strength of the fog's lantern light, or 0 with the fog off.
uniform float uLantern;
uniform sampler2D uSeen;
// Texture coordinates per world unit, or 0 while nothing is hidden.
uniform vec2 uSeenScale;

const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);
const vec3 INK = vec3(0.035, 0.022, 0.014);
const vec3 PARCHMENT = vec3(0.8, 0.66, 0.41);
// The fog's lantern light yellows what is under it, so these start out bluer.
const vec3 LANTERN_PARCHMENT = vec3(0.66, 0.72, 0.72);
const vec3 LANTERN_COLD = vec3(0.6, 1.1, 1.7);

// Three flat washes and ink, with hatching on what stands upright.
vec3 inked(vec3 albedo, vec3 place, vec3 facing) {
  float tone = dot(albedo, LUMA);
  float wash = 0.16 * smoothstep(0.035, 0.045, tone);
  wash += 0.48 * smoothstep(0.115, 0.125, tone);
  wash += 0.36 * smoothstep(0.21, 0.22, tone);
  float stroke = smoothstep(0.12, 0.3, abs(fract((place.x + place.y * 0.8) * 3.5) - 0.5));
  float hatching = (1.0 - smoothstep(0.45, 0.6, facing.y)) * (1.0 - stroke);
  vec3 paper = mix(PARCHMENT, LANTERN_PARCHMENT, uLantern);
  vec3 drawn = mix(INK, paper, wash * (1.0 - 0.75 * hatching));
  // Bodies and ore keep their colour, which is how a fight is read.
  return mix(drawn, albedo * (0.7 + 0.4 * facing.y), 0.85 * step(0.01, uHeat));
}

vec3 thermal(vec3 lit) {
  float tone = sqrt(clamp(dot(lit, LUMA), 0.0, 1.0));
  vec3 cold = mix(vec3(0.004, 0.006, 0.05), vec3(0.05, 0.16, 0.52), tone);
  cold *= mix(vec3(1.0), LANTERN_COLD, uLantern);
  vec3 warm = mix(vec3(1.0, 0.16, 0.01), vec3(1.0, 0.92, 0.4), tone);
  return mix(cold, warm, uHeat);
}

// The fog's lantern light brightens what is drawn before it. Pale stone rolls off toward a ceiling
// that leaves room for that, and keeps its hue.
vec3 withHeadroom(vec3 lit) {
  const float KNEE = 0.27;
  const float CEILING = 0.48;
  float peak = max(max(lit.r, lit.g * 0.75), max(lit.b * 0.6, KNEE));
  float over = peak - KNEE;
  float rolled = KNEE + over / (1.0 + over / (CEILING - KNEE));
  return lit * mix(1.0, rolled / peak, uLantern);
}

// The overlay takes a tree for the ground behind it, so what is tall and unexplored hides itself.
float shareShown(vec3 place) {
  if (!uIsScenery || uSeenScale.x == 0.0 || place.y < 1.0) return 1.0;
  vec2 uv = place.xz * uSeenScale;
  if (uv != clamp(uv, 0.0, 1.0)) return 0.0;
  return smoothstep(0.0, 0.25, textureLod(uSeen, uv, 0.0).r);
}
