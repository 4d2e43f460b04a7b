// Cones and noise rings. src/view/stealth/ground-painter.ts lays them on the ground.

// 1 is the ink look, on whose parchment pale lines would be lost.
uniform int uLook;
uniform sampler2D uSeen;
// Texture coordinates per world unit, or 0 while nothing is hidden.
uniform vec2 uSeenScale;
varying vec2 vPlace;
varying vec4 vTint;
// The origin's x and z, the distance of the front, and 0 for solid, 1 for a gaze or 2 for a wave.
varying vec4 vPattern;

const vec3 ALARM = vec3(1.0, 0.74, 0.16);
const float LINES_PER_UNIT = 1.1;

// 1 within `halfWidth` of 0, with an edge one pixel wide.
float band(float offset, float halfWidth, float pixel) {
  return clamp((halfWidth - abs(offset)) / pixel + 0.5, 0.0, 1.0);
}

// The lines are fixed to the world, so cones that overlap share them, and a cone that turns is calm.
float hatching(float along, float pixel) {
  return band(fract(along * LINES_PER_UNIT) - 0.5, 0.05, 1.5 * pixel * LINES_PER_UNIT);
}

void main() {
  float pixel = fwidth(vPlace.y);
  float away = distance(vPlace, vPattern.xy);
  float behindFront = vPattern.z - away;
  vec4 paint = vTint;

  if (vPattern.w > 1.5) {
    paint.a *= step(0.0, behindFront) * (1.0 - smoothstep(0.0, 1.2, behindFront));
  } else if (vPattern.w > 0.5) {
    float lines = hatching(vPlace.x + vPlace.y, pixel);
    if (behindFront > 0.0) {
      // The filled part is cross-hatched, and ends in a bright line.
      lines = max(lines, hatching(vPlace.x - vPlace.y, pixel));
      paint = vec4(ALARM, paint.a * max(0.22 + 0.3 * lines, 0.95 * band(behindFront, 0.16, pixel)));
    } else {
      // Each pale line has a dark one beside it, which shows on snow and in firelight.
      float shade = uLook == 1 ? 0.0 : hatching(vPlace.x + vPlace.y - 0.11, pixel);
      paint = vec4(paint.rgb * (1.0 - shade), paint.a * (0.05 + 0.24 * max(lines, shade)));
    }
  }

  if (uLook == 1) paint = vec4(paint.rgb * paint.rgb * 0.14, min(1.0, paint.a * 1.4));
  if (uSeenScale.x > 0.0) paint.a *= smoothstep(0.25, 0.6, textureLod(uSeen, vPlace * uSeenScale, 0.0).r);
  gl_FragColor = paint;
}
