uniform vec3 uColor;
// The share of the ring that is won, clockwise from the top.
uniform float uFill;
varying vec2 vUv;

void main() {
  vec2 offset = vUv * 2.0 - 1.0;
  float turn = fract(atan(offset.x, offset.y) / 6.283185);
  float dash = step(0.45, fract(turn * 28.0)) * step(0.96, length(offset));
  gl_FragColor = turn < uFill ? vec4(uColor, 0.85) : vec4(vec3(0.95), 0.12 + 0.55 * dash);
}
