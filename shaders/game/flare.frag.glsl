uniform vec3 uColor;
// How far the wind-up has come, and what is left of the flash that ends it.
uniform float uFill;
uniform float uFlash;
varying vec2 vUv;

void main() {
  float filled = 1.0 - smoothstep(uFill - 0.01, uFill, vUv.y);
  // Rings, so that the burning ground differs from the safe by more than its colour.
  float ring = smoothstep(0.36, 0.44, abs(fract(vUv.y * 14.0 - uFill * 3.0) - 0.5));
  float warning = (0.12 + 0.16 * filled + 0.22 * ring) * (1.0 - smoothstep(0.94, 1.0, vUv.y));
  gl_FragColor = uFlash > 0.0 ? vec4(1.0, 0.9, 0.75, 0.6 * uFlash) : vec4(uColor, warning);
}
