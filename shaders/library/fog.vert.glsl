// Corners in the order bottom left, bottom right, top left, top right.
uniform vec3 uCornerGround[4];
uniform vec3 uCornerRay[4];

// Ground position relative to the player, times its last component. Unlike the position itself,
// this is linear across the screen under any camera.
varying vec3 vGround;
varying vec3 vRay;

vec3 blendCorners(vec3 corners[4], vec2 at) {
  return mix(mix(corners[0], corners[1], at.x), mix(corners[2], corners[3], at.x), at.y);
}

void main() {
  vec2 at = position.xy * 0.5 + 0.5;
  vGround = blendCorners(uCornerGround, at);
  vRay = blendCorners(uCornerRay, at);
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
