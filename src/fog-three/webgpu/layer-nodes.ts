// shaders/library/team.glsl and lantern.glsl, and the darkness of unexplored ground, in TSL.
import { float, mix, smoothstep, texture, vec2, vec3 } from 'three/tsl';
import type { Texture } from 'three/webgpu';
import {
  FIRELIGHT,
  FULL_FOG_DIMMING,
  IN_SIGHT,
  LANTERN_LIGHT,
  OUT_OF_SIGHT,
  POOL_RIM,
} from '../lantern.js';
import type { Float, Inputs, Vec2Node, Vec3Node } from './inputs.js';
import type { Sight } from './sight-nodes.js';

const redAt = (map: Texture, uv: Vec2Node): Float => texture(map, uv, float(0)).r;
const tone = ([red, green, blue]: number[]) => vec3(red, green, blue);

/** How far a place is inside a rectangle that starts at zero. */
function insetOf(place: Vec2Node, size: Vec2Node): Float {
  const toEdge = place.min(size.sub(place));
  return toEdge.x.min(toEdge.y);
}

export function teamLightAt(team: NonNullable<Inputs['team']>, offset: Vec2Node): Float {
  const place = team.place.xy.add(offset.mul(team.place.z)).toVar();
  const cell = place.sub(0.5).floor().toVar();
  const past = place.sub(0.5).sub(cell).toVar();
  const first = past.oneMinus().pow3().div(6);
  const last = past.pow3().div(6);
  const low = first
    .add(2 / 3)
    .sub(past.mul(past))
    .add(last.mul(3))
    .toVar();
  const high = low.oneMinus().toVar();
  const lowAt = cell.add(0.5).sub(first.div(low)).mul(team.size.zw).toVar();
  const highAt = cell.add(1.5).add(last.div(high)).mul(team.size.zw).toVar();
  const [north, south] = [lowAt.y, highAt.y].map((y) =>
    mix(redAt(team.texture, vec2(lowAt.x, y)), redAt(team.texture, vec2(highAt.x, y)), high.x),
  );
  const onMap = insetOf(place, team.size.xy).add(1).saturate();
  return smoothstep(0.25, 0.95, mix(north, south, high.y).mul(onMap)).toVar();
}

/** 1 on explored ground, and 0 on unseen. */
export function lightAt(
  explored: NonNullable<Inputs['explored']>,
  offset: Vec2Node,
  unlit: Float,
): Float {
  const place = explored.place.xy.add(offset).toVar();
  const seen = smoothstep(0, 1, redAt(explored.texture, place.mul(explored.place.zw)));
  const onMap = smoothstep(0, 2 * explored.grain, insetOf(place, explored.size));
  return onMap.mul(unlit.mul(seen.oneMinus()).oneMinus());
}

export function lanternTint(lantern: Float, sight: Sight, pool: Float, ground: Float): Vec3Node {
  const { fog, seen, warmth } = sight;
  const glow = tone(LANTERN_LIGHT).sub(tone(IN_SIGHT)).mul(warmth);
  const lit = mix(tone(OUT_OF_SIGHT), tone(IN_SIGHT), seen).add(glow);
  const dimmed = lit.mul(fog.pow3().mul(FULL_FOG_DIMMING).oneMinus());
  const rim = pool.mul(pool.oneMinus()).mul(4).mul(seen).mul(ground);
  const tint = mix(dimmed, tone(FIRELIGHT), pool.mul(seen)).add(tone(POOL_RIM).mul(rim));
  return mix(vec3(1), tint, lantern);
}
