uniform vec3 uColor;
uniform float uMaxOpacity;
uniform float uEyeHeight;
// How far sight reaches into a blocker's face (x), and how much further over its top (y).
uniform vec2 uReach;

varying vec3 vGround;
varying vec3 vRay;

void main() {
  float fog = 1.0;
  // At and above the horizon there is no ground to see.
  if (vGround.z > 0.0) {
    vec2 offset = vGround.xy / vGround.z;
    float reach = uReach.x;
#ifdef USE_HEIGHTS
    vec2 run = vRay.xz / vRay.y;
    float height = surfaceHeight(offset, run);
    offset += run * height;
    reach += uReach.y * clamp(height / uEyeHeight, 0.0, 1.0);
#endif
    fog = sightFog(offset, reach);
  }
  gl_FragColor = vec4(uColor, uMaxOpacity * fog);
}
