// What the player's team sees.

uniform sampler2D uTeam;
// The player's place in cells (xy), and cells per world unit (z).
uniform vec4 uTeamPlace;
// Columns and rows, and their reciprocals.
uniform vec4 uTeamSize;

// 1 where the team sees. A cubic B-spline in four filtered taps, so that no cell's edge shows.
float teamLightAt(vec2 offset) {
  vec2 place = uTeamPlace.xy + offset * uTeamPlace.z;
  vec2 cell = floor(place - 0.5);
  vec2 past = place - 0.5 - cell;
  vec2 before = 1.0 - past;
  vec2 first = before * before * before / 6.0;
  vec2 last = past * past * past / 6.0;
  vec2 low = first + 2.0 / 3.0 - past * past + 3.0 * last;
  vec2 high = 1.0 - low;
  vec2 lowAt = (cell + 0.5 - first / low) * uTeamSize.zw;
  vec2 highAt = (cell + 1.5 + last / high) * uTeamSize.zw;
  float north = mix(textureLod(uTeam, lowAt, 0.0).r, textureLod(uTeam, vec2(highAt.x, lowAt.y), 0.0).r, high.x);
  float south = mix(textureLod(uTeam, vec2(lowAt.x, highAt.y), 0.0).r, textureLod(uTeam, highAt, 0.0).r, high.x);

  vec2 toEdge = min(place, uTeamSize.xy - place);
  float onMap = clamp(min(toEdge.x, toEdge.y) + 1.0, 0.0, 1.0);
  // Above the quarter that the blur lays on the cell behind a thin wall.
  return smoothstep(0.25, 0.95, mix(north, south, high.y) * onMap);
}
