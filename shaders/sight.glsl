// Radial and wall fog. src/fog-three/opacity.ts is the same maths on the CPU.

// One row: each ray's length over the radius.
uniform sampler2D uLookup;
// Row 0: the four finer rays round each ray. Row 1: the shortest and longest in its six taps.
uniform sampler2D uDetail;
uniform float uRays;
uniform float uRadius;
uniform float uClearRadius;
uniform float uWallWeight;
uniform float uWallSoftness;
uniform float uAngularSmoothing;

// Turns from +X toward +Z, in (-0.5, 0.5]. Unlike atan, it is defined on the axes and at zero.
float turnsOf(vec2 offset) {
  vec2 size = abs(offset);
  float slope = min(size.x, size.y) / max(max(size.x, size.y), 1e-9);
  float square = slope * slope;
  // Within 0.0001 radians of the arc tangent.
  float turns = slope * (0.1590298 + square * (-0.0511167 + square * (0.0232787 - square * 0.0062049)));
  turns = size.y > size.x ? 0.25 - turns : turns;
  turns = offset.x < 0.0 ? 0.5 - turns : turns;
  return offset.y < 0.0 ? -turns : turns;
}

// Judges one ray and the finer rays round it. Returns (weighted shade, weight).
vec2 tap(float ray, float position, float past, float perLength) {
  float u = (ray + 0.5) / uRays;
  float own = textureLod(uLookup, vec2(u, 0.5), 0.0).r;
  vec4 finer = textureLod(uDetail, vec2(u, 0.25), 0.0);
  float shade = clamp(past - own * perLength, 0.0, 1.0);
  shade += dot(clamp(past - finer * perLength, 0.0, 1.0), vec4(1.0));

  float away = (ray - position) / uAngularSmoothing;
  float weight = max(1.0 - away * away, 0.0);
  return vec2(shade * 0.2, 1.0) * weight * weight;
}

// `depth` is the distance from the eye, less how far sight reaches into a blocker.
float wallFog(vec2 offset, float depth) {
  float position = turnsOf(offset) * uRays;
  float ray = floor(position);
  // In units of the feather, so that a ray's verdict is one subtraction.
  float past = depth / uWallSoftness;
  float perLength = uRadius / uWallSoftness;

  // Most fragments are wholly lit or wholly shaded, which one sample shows.
  vec2 bounds = textureLod(uDetail, vec2((ray + 0.5) / uRays, 0.75), 0.0).rg * perLength;
  float shade = step(bounds.y + 1.0, past);
  if (past > bounds.x && shade == 0.0) {
    vec2 sum = vec2(0.0);
    for (float side = -2.0; side <= 3.0; side++) sum += tap(ray + side, position, past, perLength);
    shade = smoothstep(0.0, 1.0, sum.x / sum.y);
  }
  return shade;
}

// 0 where the player sees clearly, 1 beyond the radius.
float sightFog(vec2 offset, float reach) {
  float range = length(offset);
  float fog = smoothstep(uClearRadius, uRadius, range);
  // Past this, wall fog could not be the darker of the two.
  if (fog < uWallWeight) fog = max(fog, uWallWeight * wallFog(offset, range - reach));
  return fog;
}
