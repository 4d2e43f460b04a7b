// The darkness of ground that was never seen.

uniform sampler2D uExplored;
// The player's place on the map (xy), and texture coordinates per world unit (zw).
uniform vec4 uExploredPlace;
uniform vec2 uExploredSize;
// A grain's size, specks of noise per world unit, and the period of the noise in specks.
uniform vec3 uGrain;

const float NOISE = 38.0 / 255.0;

// -1 to 1. Whole numbers alone, so that every GPU gives a speck the same value.
float noiseAt(vec2 place) {
  uvec2 speck = uvec2(mod(floor(place * uGrain.y), uGrain.z));
  uint bits = speck.x * 0x9e3779b1u + speck.y * 0x85ebca6bu;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  return float((bits ^ (bits >> 13)) >> 8 & 255u) / 127.5 - 1.0;
}

// 0 on explored ground, 1 on unseen. `unlit` is 0 in present sight, which lifts the darkness.
// `mist` is how much noise the edge of present sight has, from 0 to 1.
float darknessAt(vec2 offset, float unlit, float mist) {
  vec2 place = uExploredPlace.xy + offset;
  float seen = textureLod(uExplored, place * uExploredPlace.zw, 0.0).r;
  float noise = 4.0 * NOISE * noiseAt(place);
  seen += noise * seen * (1.0 - seen);
  unlit -= noise * mist * unlit * (1.0 - unlit);
  vec2 toEdge = min(place, uExploredSize - place);
  float onMap = smoothstep(0.0, 2.0 * uGrain.x, min(toEdge.x, toEdge.y));
  return 1.0 - onMap * (1.0 - unlit * (1.0 - smoothstep(0.0, 1.0, seen)));
}
