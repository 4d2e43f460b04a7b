// shaders/library/surface-fog.frag.glsl in TSL. The reasons are given there.
import {
  float,
  Fn,
  If,
  mix,
  smoothstep,
  sRGBTransferEOTF,
  sRGBTransferOETF,
  vec3,
  vec4,
} from 'three/tsl';
import type { Node, Object3D } from 'three/webgpu';
import type { Inputs, Vec3Node, Vec4Node } from './inputs.js';
import { lanternTint, lightAt, teamLightAt } from './layer-nodes.js';
import { faceNormal, fragmentPlace, instancePlace, objectPlace } from './place-nodes.js';
import { poolOn, sightOn, type Surface } from './sight-nodes.js';

const TEAM_WARMTH = 0.4;
const FRONT_SKINS = 6;

function hiddenSurface(inputs: Inputs, object: Object3D): Surface {
  const base = objectPlace(inputs).y;
  const instance = instancePlace(inputs, object);
  if (instance) {
    return {
      place: instance,
      normal: vec3(0, 1, 0),
      ground: float(1),
      base: instance.y,
      isHard: true,
    };
  }
  // A sprite with a count is a cloud of particles, each of which has its own place.
  const isOneSprite = 'isSprite' in object && Reflect.get(object, 'count') === 1;
  const place = isOneSprite ? objectPlace(inputs) : fragmentPlace(inputs);
  return { place, normal: faceNormal(object, place), ground: float(0), base, isHard: true };
}

/** A mask that is false out of sight. */
export function shownNode(inputs: Inputs): Node<'bool'> {
  return Fn(({ object }) => {
    const surface = hiddenSurface(inputs, object);
    const seen = float(1).toVar();
    If(inputs.strength.greaterThan(0), () => {
      seen.assign(sightOn(inputs, surface, poolOn(inputs, surface)).seen);
      if (inputs.team) seen.assign(seen.max(teamLightAt(inputs.team, surface.place.xz)));
    });
    return seen.greaterThanEqual(0.5);
  })();
}

function graded(inputs: Inputs, surface: Surface, color: Vec3Node, isGlow: boolean): Vec3Node {
  const { place, normal, ground } = surface;
  const pool = poolOn(inputs, surface);
  const sight = sightOn(inputs, surface, pool);
  const inFront = place.xz.add(normal.xz.mul(ground.oneMinus().mul(inputs.skin).mul(FRONT_SKINS)));
  if (inputs.team) {
    const teamLight = teamLightAt(inputs.team, inFront);
    sight.fog = sight.fog.mul(teamLight.oneMinus());
    sight.unlit = sight.unlit.mul(teamLight.oneMinus());
    sight.seen = mix(sight.seen, 1, teamLight);
    sight.warmth = mix(sight.warmth, 1, teamLight.mul(TEAM_WARMTH));
  }
  const tinted = color.mul(lanternTint(inputs.lantern, sight, pool, ground));
  const fogged = mix(tinted, isGlow ? vec3(0) : inputs.color.rgb, inputs.maxOpacity.mul(sight.fog));
  return inputs.explored ? fogged.mul(lightAt(inputs.explored, inFront, sight.unlit)) : fogged;
}

/** `output` is in linear light, and not premultiplied. */
export function shadedNode(inputs: Inputs, output: Vec4Node, isGlow: boolean): Vec4Node {
  return Fn(({ object }) => {
    const result = vec4(output).toVar();
    const place = fragmentPlace(inputs);
    const normal = faceNormal(object, place);
    const ground = smoothstep(0.2, 0.4, normal.y).toVar();
    If(inputs.strength.greaterThan(0), () => {
      const surface = { place, normal, ground, base: float(1e9), isHard: false };
      const color = sRGBTransferOETF(result.rgb.max(0)) as Vec3Node;
      result.rgb.assign(sRGBTransferEOTF(graded(inputs, surface, color, isGlow)) as Vec3Node);
    });
    return result;
  })();
}
