// The colours of the lab's ground and blockers, before lighting. All go by the place in the world,
// so blockers that touch look like one mass, and art lies on whatever is there.

// Each place holds the x and z of a texture's corner, and its share that one unit takes along each.
uniform sampler2D uWhole;
uniform vec4 uWholePlace;
uniform sampler2D uCloseUp;
uniform vec4 uCloseUpPlace;
// Red where a tall blocker stands.
uniform sampler2D uMass;
uniform vec4 uMassPlace;

varying vec3 vPlace;
// How much the face looks up (x), and how far up its blocker the point is, from 0 to 1 (y).
varying vec2 vFace;
// Where on its face the point is, from 0 to 1 each way.
varying vec2 vOnFace;

// World units.
const float SQUARE = 2.0;
const float COPING = 0.55;
const vec3 CORE = vec3(0.045, 0.05, 0.075);

vec2 uvIn(vec4 place, vec2 point) {
  return (point - place.xy) * place.zw;
}

bool isWithin(vec2 uv) {
  return all(greaterThan(uv, vec2(0.0))) && all(lessThan(uv, vec2(1.0)));
}

// Its alpha is 0 where there is no art. A texture that is not there has a place of zeros.
vec4 artAt(vec2 point) {
  if (uWholePlace.z + uCloseUpPlace.z == 0.0) return vec4(0.0);
  vec2 far = uvIn(uWholePlace, point);
  vec2 near = uvIn(uCloseUpPlace, point);
  vec4 whole = vec4(texture2D(uWhole, far).rgb, isWithin(far));
  vec4 closeUp = texture2D(uCloseUp, near);
  return isWithin(near) ? closeUp : whole;
}

float massAt(vec2 point) {
  return textureLod(uMass, uvIn(uMassPlace, point), 0.0).r;
}

// 1 on lines one unit of `along` apart. They fade out before they are too fine to draw.
float lines(float along, float width) {
  float pixel = fwidth(along);
  float line = 1.0 - smoothstep(width - pixel, width + pixel, 0.5 - abs(fract(along) - 0.5));
  return line * (1.0 - smoothstep(0.15, 0.4, pixel));
}

vec3 groundColor(vec3 plain) {
  vec2 square = floor(vPlace.xz / SQUARE);
  vec4 art = artAt(vPlace.xz);
  vec3 color = mix(plain * mix(1.0, 0.855, mod(square.x + square.y, 2.0)), art.rgb * 1.15, art.a);
  // The sun is in the south-west, so a wall's shade falls to its east.
  float shade = max(massAt(vPlace.xz + vec2(-0.3, 0.0)), massAt(vPlace.xz + vec2(-0.1, -0.15)));
  // A ramp has steps, which level ground does not, and each terrace has a line round it.
  float steps = lines(vPlace.y * 4.0, 0.1) * step(vFace.x, 0.9999);
  vec2 pixelsToEdge = (0.5 - abs(vOnFace - 0.5)) / fwidth(vOnFace);
  float edge = step(min(pixelsToEdge.x, pixelsToEdge.y), 1.5);
  float darkness = max(max(0.4 * shade, 0.35 * steps), 0.6 * edge);
  return color * (1.0 - darkness) * (vFace.x > 0.2 ? 1.0 : 0.6);
}

// 1 where the mass goes on for the coping's width on every side.
float coreAt(vec2 point) {
  float least = 1.0;
  for (int corner = 0; corner < 4; corner++) {
    vec2 way = vec2(corner < 2 ? 1.0 : -1.0, corner % 2 == 0 ? 1.0 : -1.0);
    least = min(least, massAt(point + COPING * way));
    least = min(least, massAt(point + COPING * 0.5 * vec2(way.x + way.y, way.x - way.y)));
  }
  return smoothstep(0.4, 0.6, least);
}

// `kind` is the colour that tells a wall from a gate, low cover or an arch.
vec3 blockerColor(vec3 kind) {
  vec4 art = artAt(vPlace.xz);
  float joints = max(lines(vPlace.x + 0.5, 0.015), lines(vPlace.z + 0.5, 0.015));
  float hatch = lines((vPlace.x + vPlace.z) * 1.5, 0.08);
  float courses = lines(vPlace.y * 1.25, 0.05);
  if (vFace.x < 0.5) {
    vec3 side = mix(kind * vec3(0.62, 0.62, 0.72), art.rgb * 0.7 + kind * 0.14, art.a);
    return side * mix(0.5, 1.0, vFace.y) * (1.0 - 0.25 * courses);
  }
  float core = coreAt(vPlace.xz);
  vec3 stone = mix(kind * (1.0 - 0.2 * joints), CORE * (1.0 + 0.9 * hatch), core);
  // A gate, low cover and an arch keep more of their colour than a wall, which is nearly grey.
  float colorful = smoothstep(0.25, 0.4, distance(kind, vec3(kind.g)));
  vec3 painted = mix(art.rgb * 1.15, kind, mix(0.1 * (1.0 - core), 0.5, colorful));
  return mix(stone, painted, art.a);
}
