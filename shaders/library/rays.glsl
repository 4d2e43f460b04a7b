// The shade behind blockers. Each texture has a row for each eye and light.

// Each ray's length, as a share of the length that was cast.
uniform sampler2D uLookup;
// The four finer rays round each ray.
uniform sampler2D uDetail;
// For each fine ray: the nearest and farthest blocker in its taps, and the shade past them all,
// here and at the next fine ray.
uniform sampler2D uSummary;
uniform float uRays;
uniform float uWallSoftness;
uniform float uAngularSmoothing;

const float FINE_RAYS = 5.0;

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
vec2 tap(float row, float ray, float position, float past, float perLength) {
  float u = (ray + 0.5) / uRays;
  float own = textureLod(uLookup, vec2(u, row), 0.0).r;
  vec4 finer = textureLod(uDetail, vec2(u, row), 0.0);
  float shade = clamp(past - own * perLength, 0.0, 1.0);
  shade += dot(clamp(past - finer * perLength, 0.0, 1.0), vec4(1.0));

  float away = (ray - position) / uAngularSmoothing;
  float weight = max(1.0 - away * away, 0.0);
  return vec2(shade / FINE_RAYS, 1.0) * weight * weight;
}

// 0 before a blocker and 1 behind it. `row` is a texture coordinate, `castLength` is that row's, and
// `depth` is the distance from the eye, less how far sight reaches into a blocker.
float shadeAt(float row, float castLength, float turns, float depth) {
  float position = turns * uRays;
  float ray = floor(position);
  // In units of the feather, so that a ray's verdict is one subtraction.
  float past = depth / uWallSoftness;
  float perLength = castLength / uWallSoftness;

  // Only a fragment at about a blocker's distance needs the taps.
  float fine = position * FINE_RAYS;
  vec4 summary = textureLod(uSummary, vec2((floor(fine) + 0.5) / (uRays * FINE_RAYS), row), 0.0);
  bool isLit = past <= summary.r * perLength;
  float shade = isLit ? 0.0 : mix(summary.b, summary.a, fract(fine));
  if (!isLit && past < summary.g * perLength + 1.0) {
    vec2 sum = vec2(0.0);
    for (float side = -2.0; side <= 3.0; side++) sum += tap(row, ray + side, position, past, perLength);
    shade = sum.x / sum.y;
  }
  return shade;
}
