uniform vec3 uColor;
uniform float uMaxOpacity;
uniform float uEyeHeight;
// How far sight reaches into a blocker's face (x), and how much further over its top (y).
uniform vec2 uReach;

varying vec3 vGround;
varying vec3 vRay;

void main() {
  vec2 fog = vec2(1.0);
  float darkness = 1.0;
  float unshared = 1.0;
  // At and above the horizon there is no ground to see.
  if (vGround.z > 0.0) {
    vec2 offset = vGround.xy / vGround.z;
    float reach = uReach.x;
#ifdef USE_HEIGHTS
    vec2 run = vRay.xz / vRay.y;
    vec2 surface = findSurface(offset, run);
    offset += run * surface.x;
    // Measured from the ground beneath, since a terrace's top is not seen from below.
    reach += uReach.y * clamp((surface.x - surface.y) / uEyeHeight, 0.0, 1.0);
#endif
#ifdef USE_TEAM
    unshared = 1.0 - teamLightAt(offset);
#endif
#ifdef USE_EXPLORED
    fog = sightFog(offset, reach, 1.0);
    // Half a wall's shade is enough, or its feather would light the ground behind it.
    darkness = darknessAt(offset, unshared * max(fog.x, smoothstep(0.0, 0.5, fog.y)));
#else
    // Past the wall weight, wall fog could not be the darker of the two.
    fog = sightFog(offset, reach, uWallWeight);
#endif
  }
  // A product, where the lesser of the two would leave a crease between their edges.
  float alpha = uMaxOpacity * max(fog.x, uWallWeight * fog.y) * unshared;
#ifdef USE_EXPLORED
  // Black over the fog, as one layer.
  float both = mix(alpha, 1.0, darkness);
  gl_FragColor = vec4(uColor * alpha * (1.0 - darkness) / max(both, 1e-6), both);
#else
  gl_FragColor = vec4(uColor, alpha);
#endif
}
