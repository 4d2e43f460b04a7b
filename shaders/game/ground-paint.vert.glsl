attribute vec4 tint;
attribute vec4 pattern;
varying vec2 vPlace;
varying vec4 vTint;
varying vec4 vPattern;

void main() {
  vPlace = position.xz;
  vTint = tint;
  vPattern = pattern;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
}
