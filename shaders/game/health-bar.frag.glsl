uniform vec3 uColor;
uniform float uFill;

varying vec2 vUv;

void main() {
  // 0 to 1 inside the dark border.
  vec2 inner = (vUv - 0.5) * vec2(1.07, 1.7) + 0.5;
  bool isInside = all(greaterThan(inner, vec2(0.0))) && all(lessThan(inner, vec2(uFill, 1.0)));
  gl_FragColor = isInside ? vec4(uColor + 0.2 * inner.y, 1.0) : vec4(0.04, 0.06, 0.1, 0.85);
}
