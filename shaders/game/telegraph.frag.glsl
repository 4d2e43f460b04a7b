uniform vec3 uColor;
// How far the wind-up has come. The strike lands when the fill reaches the rim.
uniform float uFill;

varying vec2 vUv;

void main() {
  float filled = 1.0 - smoothstep(uFill - 0.02, uFill, vUv.y);
  float rim = smoothstep(0.94, 0.96, vUv.y);
  gl_FragColor = vec4(uColor, max(0.24 + 0.4 * filled, 0.85 * rim));
}
