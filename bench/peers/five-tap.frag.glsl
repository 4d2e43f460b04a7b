// The usual recipe: five spaced taps of the lookup, at every fragment.
uniform sampler2D uLookup;
uniform vec3 uColor;
uniform float uRays;
uniform float uRadius;
uniform float uClearRadius;
uniform float uMaxOpacity;
uniform float uWallWeight;
uniform float uWallSoftness;

varying vec3 vGround;

float shadeAt(float u, float range) {
  float reach = texture2D(uLookup, vec2(u, 0.5)).r * uRadius;
  return smoothstep(reach, reach + uWallSoftness, range);
}

void main() {
  vec2 offset = vGround.xy / vGround.z;
  float range = length(offset);
  float u = atan(offset.y, offset.x) / 6.2831853;
  float spacing = 1.5 / uRays;
  float wall = 0.3 * shadeAt(u, range);
  wall += 0.22 * (shadeAt(u - spacing, range) + shadeAt(u + spacing, range));
  wall += 0.13 * (shadeAt(u - 2.0 * spacing, range) + shadeAt(u + 2.0 * spacing, range));
  float radial = smoothstep(uClearRadius, uRadius, range);
  gl_FragColor = vec4(uColor, uMaxOpacity * max(radial, uWallWeight * wall));
}
