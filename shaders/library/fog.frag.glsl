uniform vec3 uColor;
uniform float uMaxOpacity;
uniform float uEyeHeight;
// How far sight reaches into a blocker's face (x), and how much further over its top (y).
uniform vec2 uReach;
// Drawing into a render target, which holds linear light.
uniform bool uIsLinear;

varying vec3 vGround;
varying vec3 vRay;

// Ground that only the team sees has this share of a lantern's warmth.
const float TEAM_WARMTH = 0.4;

#ifdef USE_LINEAR
vec3 linearOf(vec3 srgb) {
  return mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, step(srgb, vec3(0.04045)));
}

// The layer that does in linear light what `fog` does in sRGB: exactly over mid grey and, for a
// dark fog, over black, and nearly over other tones.
vec4 inLinearLight(vec4 fog) {
  vec3 grey = linearOf(vec3(0.5));
  vec3 overGrey = linearOf(mix(vec3(0.5), fog.rgb, fog.a));
  vec3 slope = (overGrey - linearOf(fog.rgb * fog.a)) / grey;
  float kept = min(1.0 - fog.a, min(slope.r, min(slope.g, slope.b)));
  return vec4((overGrey - kept * grey) / max(1.0 - kept, 1e-6), 1.0 - kept);
}
#endif

void main() {
  Sight sight = Sight(1.0, 1.0, 0.0, 0.0);
  float pool = 0.0;
  float raised = 0.0;
  float darkness = 0.0;
#ifdef USE_EXPLORED
  darkness = 1.0;
#endif
#if defined(USE_EXPLORED) || defined(USE_LANTERN)
  float enough = 1.0;
#else
  // Past the wall weight, wall fog could not be the darker of the two.
  float enough = uWallWeight;
#endif
  // At and above the horizon there is no ground to see.
  if (vGround.z > 0.0) {
    vec2 offset = vGround.xy / vGround.z;
    float reach = uReach.x;
#ifdef USE_HEIGHTS
    vec2 run = vRay.xz / vRay.y;
    vec2 surface = findSurface(offset, run);
    offset += run * surface.x;
    // Measured from the ground beneath, since a terrace's top is not seen from below.
    raised = clamp((surface.x - surface.y) / uEyeHeight, 0.0, 1.0);
    reach += uReach.y * raised;
#endif
#ifdef USE_LIGHTS
    pool = poolAt(offset, uReach.x);
#endif
    sight = sightAt(offset, reach, pool, enough);
#ifdef USE_TEAM
    // Products, where the lesser of the two would leave a crease between their edges.
    float teamLight = teamLightAt(offset);
    sight.fog *= 1.0 - teamLight;
    sight.unlit *= 1.0 - teamLight;
    sight.seen = mix(sight.seen, 1.0, teamLight);
    sight.warmth = mix(sight.warmth, 1.0, TEAM_WARMTH * teamLight);
#endif
#ifdef USE_EXPLORED
    darkness = darknessAt(offset, sight.unlit, uLantern);
#endif
  }
  float alpha = uMaxOpacity * sight.fog;
#ifdef USE_EXPLORED
  // Black over the fog, as one layer.
  float both = mix(alpha, 1.0, darkness);
  gl_FragColor = vec4(uColor * alpha * (1.0 - darkness) / max(both, 1e-6), both);
#else
  gl_FragColor = vec4(uColor, alpha);
#endif
#ifdef USE_LINEAR
  if (uIsLinear && uLantern == 0.0) gl_FragColor = inLinearLight(gl_FragColor);
#endif
#ifdef USE_LANTERN
  if (uLantern > 0.0) {
    vec3 tint = lanternTint(sight, pool, raised, uColor, alpha) * (1.0 - darkness);
    // The blend doubles it. A square is near enough to the sRGB curve.
    gl_FragColor.rgb = 0.5 * (uIsLinear ? tint * tint : tint);
  }
#endif
}
