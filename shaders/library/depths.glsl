// The shade behind blockers in three dimensions, for SurfaceFog. The texture is described in
// src/fog-three/surface/depth-layout.ts, and webgpu/depth-nodes.ts is the same maths in TSL.

uniform highp sampler2D uDepths;
uniform float uColumns;
// The smallest length that matters, in world units.
uniform float uSkin;

const float SPREAD = 2.0;
const float LEVEL_ROW = 63.0;
const int EDGE_ROW = 127;
const float TURN = 6.2831853;
// Shade is full this many skins above or below a blocker, so that no light soaks through a floor.
const float FLOOR_SKINS = 5.0;
// A ray that meets the point's own plane has no say if it does so this share of the way early.
const float OWN_PLANE_SHARE = 0.2;

float bearingOf(vec3 away) {
  return atan(away.z, away.x == 0.0 ? 1e-9 : away.x) / TURN;
}

// The share of the way to the point that lies past a blocker.
vec4 sharePast(vec4 nearness) {
  return 1.0 - 1.0 / max(nearness, 1.0);
}

vec4 verdictOf(vec4 nearness, float gain) {
  return min(sharePast(nearness) * gain, 1.0);
}

// 0 before a blocker and 1 behind it. `scan` is the eye (xyz) and its first row (w). `normal` is
// that of the wall on which the point lies, or zero. `height` is the point's above its surface, and
// `blur` is half an edge's width in columns.
float shadeAt(vec4 scan, vec3 point, vec3 normal, float height, float softness, float blur) {
  vec3 away = point - scan.xyz;
  float run = length(away.xz);
  float steps = max(run / SPREAD + abs(away.y), 1e-9);
  float rise = clamp((away.y / steps + 1.0) * LEVEL_ROW, 0.51, 2.0 * LEVEL_ROW - 0.51);
  int row = int(scan.w) + int(rise + 0.5);
  float offRow = fract(rise + 0.5) - 0.5;
  // A quadratic B-spline over three rows.
  vec2 outer = vec2(0.5 - offRow, 0.5 + offRow);
  outer *= 0.5 * outer;
  // Within a row or two of its surface, a point would be shaded by it.
  float grazing = 1.0 - smoothstep(1.0, 2.0, height * LEVEL_ROW / steps);
  float column = (bearingOf(away) + 1.0) * uColumns;
  // How far the eye is in front of the surface. A face that is turned away takes no soft light.
  float front = -dot(away, normal);
  float gain = max(length(away) / (front < 0.0 ? uSkin : softness), abs(away.y) / (FLOOR_SKINS * uSkin));
  vec2 outward = away.xz / max(run, 1e-9);
  vec2 tilt = run * vec2(dot(outward, normal.xz), outward.x * normal.z - outward.y * normal.x);

  vec2 sum = vec2(0.0);
  float covered = 0.0;
  for (int texel = int(column - blur) / 4; texel <= int(column + blur + 1.0) / 4; texel++) {
    int x = texel % (int(uColumns) / 4);
    vec4 aside = float(4 * texel) - column + vec4(0.0, 1.0, 2.0, 3.0);
    vec4 edges = aside + texelFetch(uDepths, ivec2(x, int(scan.w) + EDGE_ROW), 0);
    vec4 upTo = smoothstep(-blur, blur, edges);
    vec4 weight = upTo - vec4(covered, upTo.xyz);
    covered = upTo.w;

    vec4 below = steps * texelFetch(uDepths, ivec2(x, row - 1), 0);
    vec4 middle = steps * texelFetch(uDepths, ivec2(x, row), 0);
    vec4 above = steps * texelFetch(uDepths, ivec2(x, row + 1), 0);
    vec4 between = mix(middle, offRow < 0.0 ? below : above, abs(offRow));
    // A blend of verdicts is right across a blocker's edge, and one of depths along a surface.
    vec4 shade = outer.x * verdictOf(below, gain) + outer.y * verdictOf(above, gain);
    shade += (1.0 - outer.x - outer.y) * verdictOf(middle, gain);
    shade = mix(shade, min(shade, verdictOf(between, gain)), grazing);

    // A wall that is seen at a glancing angle must not shade itself.
    vec4 angle = aside * TURN / uColumns;
    vec4 hitFront = tilt.x * cos(angle) + tilt.y * sin(angle) + away.y * normal.y + front * between;
    vec4 isOwn = front > 0.0 ? step(hitFront, vec4(0.0)) : vec4(0.0);
    weight *= max(1.0 - isOwn * sharePast(between) / OWN_PLANE_SHARE, 0.01);
    sum += vec2(dot(weight, shade * (1.0 - isOwn)), dot(weight, vec4(1.0)));
  }
  return sum.x / max(sum.y, 1e-9);
}
