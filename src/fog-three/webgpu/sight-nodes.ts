// shaders/library/surface-sight.glsl in TSL. The reasons are given there.
import { float, If, int, mix, select, smoothstep, step, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';
import { POOL_EDGE } from '../opacity.js';
import { MAX_EYES } from '../sources.js';
import { bearingOf, FLOOR_SKINS, loop, shadeAt } from './depth-nodes.js';
import type { Float, Inputs, Vec3Node } from './inputs.js';

const HARD_BLUR = 0.01;
const LEAST_SLOPE = 0.008;

export interface Surface {
  place: Vec3Node;
  normal: Vec3Node;
  ground: Float;
  base: Float;
  isHard: boolean;
}

export type Sight = Record<'fog' | 'unlit' | 'seen' | 'warmth', Float>;

const raised = (place: Vec3Node, lift: Float) => place.add(vec3(0, lift, 0));

function liftOf(inputs: Inputs, source: Node<'int'>, surface: Surface): Float {
  const { targetHeight, skin } = inputs;
  const height = surface.place.y;
  const feet = inputs.sources.element(source).y.sub(inputs.eyeHeight).toVar();
  const top = feet.min(surface.base).add(targetHeight).toVar();
  if (!surface.isHard) {
    const isBelow = height.lessThan(feet.sub(skin)).or(surface.normal.y.lessThan(-0.5));
    top.assign(select(isBelow, feet.sub(skin.mul(FLOOR_SKINS)), top));
  }
  return top.sub(height).clamp(0, targetHeight).toVar();
}

function awayFrom(inputs: Inputs, source: Node<'int'>, surface: Surface): Vec3Node {
  const lift = mix(liftOf(inputs, source, surface), inputs.targetHeight, surface.ground);
  return raised(surface.place, lift).sub(inputs.sources.element(source).xyz).toVar();
}

function shadeOn(inputs: Inputs, source: Node<'int'>, surface: Surface): Float {
  const { skin, targetHeight } = inputs;
  const { place, normal, ground, isHard } = surface;
  const scan = inputs.scans.element(source).toVar();
  const gap = inputs.padding.add(skin).toVar();
  const softness = isHard ? skin : inputs.wallSoftness;
  const blur = isHard ? float(HARD_BLUR) : inputs.angularSmoothing;
  const shade = float(1).toVar();
  If(ground.greaterThan(0), () => {
    const height = targetHeight.max(place.distance(scan.xyz).mul(LEAST_SLOPE).add(gap)).toVar();
    const target = { point: raised(place, height), normal: vec3(0), height, softness, blur };
    shade.subAssign(ground.mul(shadeAt(inputs, scan, target).oneMinus()));
  });
  const lift = liftOf(inputs, source, surface);
  const isTarget = ground.equal(1).and(lift.greaterThan(targetHeight.sub(gap)));
  If(shade.greaterThan(0).and(isTarget.not()), () => {
    const itself = {
      point: raised(place, lift).add(normal.mul(gap)),
      normal: normal.mul(float(ground.lessThan(1))),
      height: float(0),
      softness: mix(softness, skin, ground),
      blur,
    };
    shade.assign(shade.min(shadeAt(inputs, scan, itself)));
  });
  return shade;
}

export function poolOn(inputs: Inputs, surface: Surface): Float {
  const pool = float(0).toVar();
  loop('light', int(MAX_EYES), int(inputs.lightCount).add(MAX_EYES), (source) => {
    const outside = awayFrom(inputs, source, surface)
      .length()
      .sub(inputs.sources.element(source).w);
    const lit = smoothstep(-POOL_EDGE, POOL_EDGE, outside).oneMinus().toVar();
    If(lit.greaterThan(0), () => {
      pool.assign(pool.max(lit.mul(shadeOn(inputs, source, surface).oneMinus())));
    });
  });
  return pool;
}

export function sightOn(inputs: Inputs, surface: Surface, pool: Float): Sight {
  const fadeOf = (range: Float, radius: Float): Float => {
    const share = range.div(radius.max(1e-9));
    return surface.isHard ? step(1, share) : smoothstep(inputs.clearShare, 1, share);
  };
  const [fog, unlit, seen, warmth] = [1, 1, 0, 0].map((start) => float(start).toVar());
  loop('eye', int(0), int(inputs.eyeCount), (eye) => {
    const away = awayFrom(inputs, eye, surface);
    const range = away.length().toVar();
    const radius = inputs.sources.element(eye).w.toVar();
    const cone = inputs.cones.element(eye).toVar();
    const seenPool = pool.mul(fadeOf(range, inputs.radius).oneMinus());
    const radial = fadeOf(range, radius).mul(seenPool.oneMinus()).toVar();
    If(cone.y.lessThan(0.5), () => {
      const aside = bearingOf(away).sub(cone.x).add(0.5).fract().sub(0.5).abs();
      radial.assign(radial.max(smoothstep(cone.y, cone.z, aside)));
    });
    If(radial.lessThan(1), () => {
      const shade = shadeOn(inputs, eye, surface);
      const own = radial.oneMinus().mul(shade.oneMinus()).toVar();
      const share = range.div(radius.max(1e-9)).min(1);
      fog.assign(fog.min(radial.max(inputs.wallWeight.mul(smoothstep(0, 1, shade)))));
      unlit.assign(unlit.min(radial.max(smoothstep(0, 0.6, shade))));
      seen.assign(seen.max(own));
      warmth.assign(warmth.max(own.mul(cone.w).mul(share.mul(share).oneMinus())));
    });
  });
  return { fog, unlit, seen, warmth };
}
