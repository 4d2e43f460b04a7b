// The marks of enemies that are not seen. src/view/stealth/marks.ts places them.

// From -1 to 1 across the mark, with y up.
varying vec2 vPoint;
// 0 for a ripple, 1 for a gauge or 2 for one with an arrow; its age or how full it is; and an angle.
varying vec3 vValues;

const vec3 NIGHT = vec3(0.043, 0.067, 0.11);
const vec3 PALE = vec3(0.95, 0.93, 0.89);
const vec3 ALARM = vec3(1.0, 0.74, 0.16);
const float RADIUS = 0.56;

// 1 where a signed distance is negative, with an edge one pixel wide.
float inside(float signedDistance) {
  return clamp(0.5 - signedDistance / fwidth(vPoint.x), 0.0, 1.0);
}

// An uneven, broken ring, since the place is only rough. Its dark edge shows on parchment.
vec4 ripple(float age, float turn) {
  vec2 onGround = vPoint / vec2(1.0, 0.85);
  float angle = atan(onGround.y, onGround.x) + turn;
  float radius = (0.15 + 0.7 * sqrt(age)) * (1.0 + 0.06 * sin(5.0 * angle) + 0.04 * sin(8.0 * angle));
  float offset = abs(length(onGround) - radius) + 0.09 * smoothstep(0.4, 1.0, sin(6.0 * angle));
  return vec4(mix(NIGHT, PALE, inside(offset - 0.03)), inside(offset - 0.055) * 0.85 * (1.0 - age * age));
}

// An eye in a disc that fills from the bottom.
vec4 gauge(float fill, float bearing, bool hasArrow) {
  float disc = length(vPoint) - RADIUS;
  float filled = inside(vPoint.y - RADIUS * (2.0 * fill - 1.0));
  float lids = length(vec2(vPoint.x, abs(vPoint.y) + 0.26)) - 0.47;
  float eye = max(inside(abs(lids) - 0.035), inside(length(vPoint) - 0.11));
  vec3 face = mix(mix(NIGHT, ALARM, filled), mix(PALE, NIGHT, filled), eye);

  vec2 toward = vec2(cos(bearing), sin(bearing));
  float along = dot(vPoint, toward);
  float across = abs(dot(vPoint, vec2(-toward.y, toward.x)));
  float arrow = hasArrow ? max(0.7 * (along + across - 0.86), 0.4 - along) : 1.0;
  float shape = min(disc, arrow);
  vec3 color = mix(NIGHT, mix(ALARM, face, inside(disc + 0.06)), inside(shape));
  return vec4(color, inside(shape - 0.06));
}

void main() {
  // Both are worked out, because derivatives need every pixel to take the same path.
  vec4 heard = ripple(vValues.y, vValues.z);
  vec4 noticing = gauge(vValues.y, vValues.z, vValues.x > 1.5);
  gl_FragColor = vValues.x < 0.5 ? heard : noticing;
}
