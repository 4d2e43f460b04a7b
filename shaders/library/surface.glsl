// Finds what a view ray really meets, so that a wall is fogged as a wall, and not as the ground
// behind it. Heights are relative to the player's feet.

// The highest surface (r), and the ground beneath it (g).
uniform sampler2D uHeights;
// Texture coordinates of the player (xy), and their change per world unit (zw).
uniform vec4 uHeightsPlace;
// The heights that texel values 0 and 1 stand for, the height to start from, and the cell size.
uniform vec4 uHeightsScale;

const float MAX_STEPS = 32.0;

// `run` is how far the ray moves over the ground for each unit that it rises.
// Returns the height at which it lands, and that of the ground there.
vec2 findSurface(vec2 ground, vec2 run) {
  float lowest = uHeightsScale.x;
  float span = uHeightsScale.y - lowest;
  float height = uHeightsScale.z;
  float steps = clamp(ceil(length(run) * (height - lowest) / uHeightsScale.w), 1.0, MAX_STEPS);
  float drop = (height - lowest) / steps;
  vec2 uvAtZero = uHeightsPlace.xy + ground * uHeightsPlace.zw;
  vec2 uvPerHeight = run * uHeightsPlace.zw;

  float lastClearance = 0.0;
  for (float taken = 0.0; taken <= steps; taken++) {
    vec2 surface = lowest + span * textureLod(uHeights, uvAtZero + uvPerHeight * height, 0.0).rg;
    float clearance = height - surface.x;
    if (clearance <= 0.0) {
      float overshoot = drop * clearance / min(clearance - lastClearance, -1e-6) * sign(taken);
      return vec2(height + overshoot, surface.y);
    }
    lastClearance = clearance;
    height -= drop;
  }
  return vec2(lowest);
}
