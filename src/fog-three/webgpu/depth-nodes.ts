// shaders/library/depths.glsl in TSL. The reasons are given there.
import {
  atan,
  float,
  int,
  ivec2,
  Loop,
  mix,
  select,
  smoothstep,
  step,
  vec2,
  vec4,
} from 'three/tsl';
import type { Node } from 'three/webgpu';
import { EDGE_ROW, LEVEL_ROW, SPREAD } from '../surface/depth-layout.js';
import type { Float, Inputs, Vec3Node, Vec4Node } from './inputs.js';

const TURN = 2 * Math.PI;
export const FLOOR_SKINS = 5;
const OWN_PLANE_SHARE = 0.2;

/** Runs `body` in the shader, from `start` up to but not including `end`. */
export function loop(
  name: string,
  start: Node<'int'>,
  end: Node<'int'>,
  body: (index: Node<'int'>) => void,
): void {
  // Each loop needs a name of its own, or an inner one would hide the index of an outer one.
  const range = { name, start, end, type: 'int' } as const;
  Loop(range, (indices: Record<string, Node<'int'>>) => body(indices[name]));
}

export const bearingOf = (away: Vec3Node): Float =>
  atan(away.z, select(away.x.equal(0), float(1e-9), away.x)).div(TURN);

const sharePast = (nearness: Vec4Node): Vec4Node => nearness.max(1).reciprocal().oneMinus();

export interface Probe {
  point: Vec3Node;
  normal: Vec3Node;
  height: Float;
  softness: Float;
  blur: Float;
}

export function shadeAt(inputs: Inputs, scan: Vec4Node, probe: Probe): Float {
  const { columns, skin, depthsAt } = inputs;
  const normal = probe.normal.toVar();
  const blur = probe.blur.toVar();
  const away = probe.point.sub(scan.xyz).toVar();
  const run = away.xz.length().toVar();
  const steps = run.div(SPREAD).add(away.y.abs()).max(1e-9).toVar();
  const exactRise = away.y.div(steps).add(1).mul(LEVEL_ROW);
  const rise = exactRise
    .clamp(0.51, 2 * LEVEL_ROW - 0.51)
    .add(0.5)
    .toVar();
  const row = int(scan.w).add(int(rise)).toVar();
  const offRow = rise.fract().sub(0.5).toVar();
  const outer = vec2(offRow.negate(), offRow).add(0.5).pow2().mul(0.5).toVar();
  const grazing = smoothstep(1, 2, probe.height.mul(LEVEL_ROW).div(steps)).oneMinus().toVar();
  const column = bearingOf(away).add(1).mul(columns).toVar();
  const front = away.dot(normal).negate().toVar();
  const softness = select(front.lessThan(0), skin, probe.softness);
  const gain = away
    .length()
    .div(softness)
    .max(away.y.abs().div(skin.mul(FLOOR_SKINS)))
    .toVar();
  const outward = away.xz.div(run.max(1e-9));
  const sideways = outward.x.mul(normal.z).sub(outward.y.mul(normal.x));
  const tilt = vec2(outward.dot(normal.xz), sideways).mul(run).toVar();

  const sum = vec2(0).toVar();
  const covered = float(0).toVar();
  const first = int(column.sub(blur).div(4)).toVar();
  const end = int(column.add(blur).add(1).div(4)).add(1).toVar();
  loop('texel', first, end, (texel) => {
    const x = texel.mod(int(columns.div(4))).toVar();
    const aside = vec4(0, 1, 2, 3).add(float(texel).mul(4).sub(column)).toVar();
    const edges = aside.add(depthsAt(ivec2(x, int(scan.w).add(EDGE_ROW))));
    const upTo = smoothstep(vec4(blur.negate()), vec4(blur), edges).toVar();
    const weight = upTo.sub(vec4(covered, upTo.xyz)).toVar();
    covered.assign(upTo.w);

    const [below, middle, above] = [-1, 0, 1].map((offset) =>
      depthsAt(ivec2(x, row.add(offset)))
        .mul(steps)
        .toVar(),
    );
    const between = mix(middle, mix(below, above, step(0, offRow)), offRow.abs()).toVar();
    const verdictOf = (nearness: Vec4Node) => sharePast(nearness).mul(gain).min(1);
    const blend = verdictOf(middle)
      .mul(outer.x.add(outer.y).oneMinus())
      .add(verdictOf(below).mul(outer.x))
      .add(verdictOf(above).mul(outer.y))
      .toVar();
    const shade = mix(blend, blend.min(verdictOf(between)), grazing);

    const angle = aside.mul(TURN).div(columns);
    const level = angle.cos().mul(tilt.x).add(angle.sin().mul(tilt.y));
    const hitFront = level.add(away.y.mul(normal.y)).add(between.mul(front));
    const isOwn = step(hitFront, vec4(0))
      .mul(float(front.greaterThan(0)))
      .toVar();
    weight.mulAssign(isOwn.mul(sharePast(between)).div(OWN_PLANE_SHARE).oneMinus().max(0.01));
    sum.addAssign(vec2(weight.dot(shade.mul(isOwn.oneMinus())), weight.dot(vec4(1))));
  });
  return sum.x.div(sum.y.max(1e-9));
}
