varying vec2 vPoint;
varying vec3 vValues;

void main() {
  vPoint = uv * 2.0 - 1.0;
  vValues = instanceColor;
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
}
